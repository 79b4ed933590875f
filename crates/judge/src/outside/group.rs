//! Processes and folders that must not outlive their use, even if a signal ends this program.

use std::iter::repeat_with;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::confinement::Confinement;

type Child = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// What a signal would leave behind, since no destructor runs.
struct Cleanup {
    children: Vec<Child>,
    folders: Vec<PathBuf>,
    /// The number of [`InterruptGuard`]s.
    guards: usize,
}

fn cleanup() -> MutexGuard<'static, Cleanup> {
    static CLEANUP: Mutex<Cleanup> =
        Mutex::new(Cleanup { children: Vec::new(), folders: Vec::new(), guards: 0 });
    lock(&CLEANUP)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While one exists, Ctrl-C stops the children and leaves it to the caller to end the process.
#[derive(Debug)]
#[must_use]
pub struct InterruptGuard(());

/// Lets this process survive Ctrl-C until the guard is dropped.
pub fn survive_interrupts() -> InterruptGuard {
    cleanup().guards += 1;
    InterruptGuard(())
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        cleanup().guards -= 1;
    }
}

/// A process with all its children. Dropping it stops them all.
pub(super) struct Group(Child);

impl Group {
    pub(super) fn spawn(command: Command, confinement: Option<&Confinement>) -> io::Result<Self> {
        let start = || {
            let mut command = CommandWrap::from(command);
            #[cfg(unix)]
            command.wrap(process_wrap::std::ProcessGroup::leader());
            #[cfg(windows)]
            command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
            command.spawn()
        };
        watch_signals();
        let mut cleanup = cleanup();
        let child = Arc::new(Mutex::new(match confinement {
            Some(confinement) => confinement.around(start)?,
            None => start()?,
        }));
        cleanup.children.push(Arc::clone(&child));
        Ok(Self(child))
    }

    /// How the leader ended, if it does within `limit`.
    pub(super) fn wait(&self, limit: Duration) -> Option<ExitStatus> {
        wait_for(limit, || self.leader().try_wait().ok().flatten())
    }

    pub(super) fn leader(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        lock(&self.0)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let mut cleanup = cleanup();
        // This fails only when the processes are already gone.
        _ = self.leader().kill();
        cleanup.children.retain(|child| !Arc::ptr_eq(child, &self.0));
    }
}

/// Looks until there is something to see, or `limit` has passed.
pub(super) fn wait_for<T>(limit: Duration, look: impl Fn() -> Option<T>) -> Option<T> {
    let (start, pause) = (Instant::now(), || std::thread::sleep(Duration::from_millis(2)));
    let later = repeat_with(pause).take_while(|()| start.elapsed() < limit);
    look().or_else(|| { later }.find_map(|()| look()))
}

/// A temporary folder. Dropping it removes it.
pub(super) struct Scratch(PathBuf);

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        watch_signals();
        let mut cleanup = cleanup();
        let folder = tempfile::Builder::new().prefix("wordsearch-").tempdir()?.keep();
        cleanup.folders.push(folder.clone());
        Ok(Self(folder))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut cleanup = cleanup();
        _ = fs::remove_dir_all(&self.0);
        cleanup.folders.retain(|folder| *folder != self.0);
    }
}

/// With `KillOnDrop`, closing a Windows job stops its processes, so nothing is needed there.
#[cfg(not(unix))]
fn watch_signals() {}

/// The terminal signals our process group alone, which would leave a hung solver running.
#[cfg(unix)]
fn watch_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    static WATCH: std::sync::Once = std::sync::Once::new();
    WATCH.call_once(|| {
        // A shell cannot trap a signal that it inherits as ignored, as under `nohup`.
        let is_heard = |signal: &i32| {
            let probe = format!("trap 'exit 1' {signal}; kill -{signal} $$; :");
            let ending = Command::new("/bin/sh").args(["-c", &probe]).output();
            !ending.is_ok_and(|ending| ending.status.success())
        };
        // Only Linux tells which signals the host handles itself.
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let digits = status.lines().find_map(|line| line.strip_prefix("SigCgt:"));
        let mask = digits.and_then(|digits| u64::from_str_radix(digits.trim(), 16).ok());
        let handled = move |signal: i32| mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1);
        let watched = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(is_heard);
        let Ok(mut signals) = signal_hook::iterator::Signals::new(watched) else { return };
        std::thread::spawn(move || {
            for signal in &mut signals {
                // Held to the end, so that no other thread reports a stopped child as a crash.
                let cleanup = cleanup();
                cleanup.children.iter().for_each(|child| _ = lock(child).kill());
                if handled(signal) || signal == SIGINT && cleanup.guards > 0 {
                    continue;
                }
                cleanup.folders.iter().for_each(|folder| _ = fs::remove_dir_all(folder));
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn interrupts_are_survived_only_while_a_guard_exists() {
        let guard = survive_interrupts();
        assert_eq!(cleanup().guards, 1);
        drop(guard);
        assert_eq!(cleanup().guards, 0);
    }
}
