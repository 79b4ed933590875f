//! Keeping a solution file, and the tools that read it, away from the user's files and network.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux.rs"]
mod system;

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod system {
    /// What this system cannot keep a solution file from doing, as a sentence for the user.
    pub fn confinement_gap() -> Option<&'static str> {
        Some("this system cannot confine solution files, so they run with all your rights")
    }

    pub(super) fn restrict_thread(_: &std::path::Path, _: bool) -> Result<(), String> {
        Ok(())
    }
}

use std::path::PathBuf;
use std::{io, thread};

pub use self::system::confinement_gap;

/// What the help of a command that runs solution files says about their rights.
pub const CONFINEMENT_HELP: &str = "\
On Linux with Landlock, a solution file can write only in a folder of its own, and cannot use the
network. On other systems it runs with all your rights, and a note says so before it starts.";

/// The rights of a process.
#[derive(Clone, Debug)]
pub(super) struct Confinement {
    /// Where it starts, and the only place where it may write.
    pub(super) folder: PathBuf,
    /// A linker must make its output executable. That right cannot be kept to one folder.
    pub(super) may_set_modes: bool,
}

impl Confinement {
    /// Confines the processes that `start` starts. They inherit the rights of the thread that runs
    /// it, so that is a new one, and the rest of this program keeps its own.
    pub(super) fn around<T: Send>(
        &self,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let confined = || {
            let cannot = |cause| io::Error::other(format!("it cannot be confined: {cause}"));
            system::restrict_thread(&self.folder, self.may_set_modes).map_err(cannot)?;
            start()
        };
        thread::scope(|scope| scope.spawn(confined).join().expect("a start does not panic"))
    }
}
