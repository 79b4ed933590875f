//! What `compare`, `check` and `trace` share.

use std::time::Duration;

use clap::Args;
use wordsearch_formats::Case;
use wordsearch_judge::OutsideSolver;

use crate::numbers::parse_seconds;

/// `--startup SECONDS`.
#[derive(Args)]
pub(super) struct Startup {
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = format!(
        "Time for an outside solver to start, on top of the timeout [default: {}]",
        OutsideSolver::DEFAULT_STARTUP.as_secs()
    ))]
    startup: Option<Duration>,
}

impl Startup {
    /// The option as it would be given again, if it was.
    pub(super) fn option(&self) -> Option<String> {
        self.startup.map(|startup| format!("--startup={}", startup.as_secs_f64()))
    }

    pub(super) fn get(&self) -> Duration {
        self.startup.unwrap_or(OutsideSolver::DEFAULT_STARTUP)
    }
}

/// Whether reports call `case` by this `id`. One that has none is called by its `number`, from 1.
pub(super) fn has_id(case: &Case, number: usize, id: &str) -> bool {
    case.id.as_ref().map_or_else(|| id == format!("case {number}"), |own| own == id)
}
