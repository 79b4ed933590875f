//! What `compare`, `check` and `trace` share.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordsearch_formats::{Case, replace_file};
use wordsearch_judge::OutsideSolver;

use crate::numbers::parse_seconds;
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
    /// The option as it would be given again, if it was.
    pub(super) fn option(&self) -> Option<String> {
        self.startup.map(|startup| format!("--startup={}", startup.as_secs_f64()))
    }

    pub(super) fn get(&self) -> Duration {
        self.startup.unwrap_or(OutsideSolver::DEFAULT_STARTUP)
    }
}

/// `--jobs N`, which scripts may pass to any command.
#[derive(Args)]
pub(super) struct OneJob {
    /// Has no effect: solvers run one at a time, so that they do not disturb each other
    #[arg(long, short, value_name = "N")]
    jobs: Option<u16>,
}

/// Whether reports call `case` by this `id`. One that has none is called by its `number`, from 1.
pub(super) fn has_id(case: &Case, number: usize, id: &str) -> bool {
    case.id.as_ref().map_or_else(|| id == format!("case {number}"), |own| own == id)
}

/// Where a page will go. A mistyped folder is refused before the work, not after it.
pub(super) struct PageFile<'a>(&'a Path);

impl<'a> PageFile<'a> {
    pub(super) fn new(path: &'a Path) -> Result<Self> {
        let name = path.display();
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "cannot write {name}: there is no such folder");
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        let file = Self(path);
        file.refuse_to_destroy()?;
        Ok(file)
    }

    /// A slip such as `--html cases.jsonl` must not cost the user that file.
    fn refuse_to_destroy(&self) -> Result<()> {
        let is_named_as_page = self
            .0
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
        let first_byte = || {
            let mut byte = [0];
            File::open(self.0)
                .and_then(|mut file| file.read_exact(&mut byte))
                .ok()
                .map(|()| byte[0])
        };
        let holds_other_work =
            !is_named_as_page && self.0.is_file() && first_byte().is_some_and(|byte| byte != b'<');
        ensure!(!holds_other_work, "will not replace {}, which is not a page", self.0.display());
        Ok(())
    }

    pub(super) fn write(&self, page: &str) -> Result<()> {
        // The race may have saved its results under this name since.
        self.refuse_to_destroy()?;
        let name = self.0.display();
        replace_file(self.0, page).with_context(|| format!("cannot write {name}"))?;
        terminal::note(format_args!("wrote {name}"));
        Ok(())
    }
}
