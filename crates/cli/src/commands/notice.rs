//! `wordsearch notice`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use crate::status::Status;

/// Print the credits and terms of the built-in English list
#[derive(Args)]
#[command(after_help = "Example:\n  wordsearch notice")]
pub(crate) struct Notice;

impl Notice {
    pub(crate) fn run(self) -> Result<Status> {
        io::stdout().write_all(wordsearch_english::NOTICE.as_bytes())?;
        Ok(Status::Success)
    }
}
