//! What `compare`, `check` and `trace` share.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordsearch_formats::replace_file;
use wordsearch_lab::OutsideSolver;

use crate::options::parse_seconds;
use crate::terminal;

/// `--startup SECONDS`.
#[derive(Args)]
pub(super) struct Startup {
    #[arg(
        long,
        value_name = "SECONDS",
        value_parser = parse_seconds,
        help = format!(
            "Time for an outside solver to start, on top of the timeout [default: {}]",
            OutsideSolver::DEFAULT_STARTUP.as_secs()
        ),
    )]
    startup: Option<Duration>,
}

impl Startup {
    pub(super) fn get(&self) -> Duration {
        self.startup.unwrap_or(OutsideSolver::DEFAULT_STARTUP)
    }
}

/// Where a page will go. A mistyped folder is refused before the work, not after it.
pub(super) struct PageFile<'a>(&'a Path);

impl<'a> PageFile<'a> {
    pub(super) fn new(path: &'a Path) -> Result<Self> {
        let name = path.display();
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "cannot write {name}: there is no such folder");
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        Ok(Self(path))
    }

    pub(super) fn write(&self, page: &str) -> Result<()> {
        let name = self.0.display();
        replace_file(self.0, page).with_context(|| format!("cannot write {name}"))?;
        terminal::note(format_args!("wrote {name}"));
        Ok(())
    }
}
