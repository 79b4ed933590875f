//! `wordsearch notice`.

use anyhow::Result;
use clap::Args;

use crate::status::Status;
use crate::terminal;

/// Print the credits and terms of the built-in English list
#[derive(Args)]
#[command(after_help = "Example:\n  wordsearch notice")]
pub(crate) struct Notice;

impl Notice {
    pub(crate) fn run(self) -> Result<Status> {
        terminal::print(wordsearch_english::NOTICE)?;
        Ok(Status::Success)
    }
}
