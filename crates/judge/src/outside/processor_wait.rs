//! The time that a busy machine takes from a process, which is not the process's fault.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::time::Duration;

/// Watches how long a process's threads wait for a processor. Only Linux tells, so elsewhere the
/// time lost is always zero.
pub(super) struct ProcessorWait {
    process: u32,
    /// Each thread's nanoseconds of waiting when it was first seen.
    first_seen: HashMap<OsString, u64>,
    lost: Duration,
}

impl ProcessorWait {
    pub(super) fn new(process: u32) -> Self {
        Self { process, first_seen: HashMap::new(), lost: Duration::ZERO }
    }

    /// Looks again, and returns the most that a thread has waited since the first look.
    pub(super) fn update(&mut self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process));
        for thread in threads.into_iter().flatten().flatten() {
            let figures = fs::read_to_string(thread.path().join("schedstat")).unwrap_or_default();
            let Some(Ok(waited)) = figures.split(' ').nth(1).map(str::parse) else { continue };
            let before = *self.first_seen.entry(thread.file_name()).or_insert(waited);
            self.lost = self.lost.max(Duration::from_nanos(waited.saturating_sub(before)));
        }
        self.lost
    }
}
