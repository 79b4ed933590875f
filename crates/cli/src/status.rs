//! How the program ends.

use std::process::ExitCode;

use crate::{interrupt, terminal};

/// How a command went, from best to worst: the status of many cases is their `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    /// Found, or all answered.
    #[default]
    Success,
    Undecided,
    Absent,
    /// Worse than a baseline.
    Regressed,
    Wrong,
    BadInput,
}

/// Reports any error on one line, and picks the exit status.
pub(crate) fn exit_code(result: anyhow::Result<Status>) -> ExitCode {
    if interrupt::was_by_user() {
        return interrupt::die();
    }
    let result = result.inspect_err(|error| terminal::error(format_args!("{error:#}")));
    // If the rest of the work was abandoned, nobody knows how it would have gone.
    let least = if interrupt::has_happened() { Status::Undecided } else { Status::Success };
    ExitCode::from(match result.unwrap_or(Status::BadInput).max(least) {
        Status::Success => 0,
        Status::Absent | Status::Wrong => 1,
        Status::BadInput => 2,
        Status::Undecided => 3,
        Status::Regressed => 4,
    })
}
