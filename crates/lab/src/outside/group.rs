//! A process with all its children, stopped together.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};

static SURVIVES_INTERRUPTS: AtomicBool = AtomicBool::new(false);

/// Leaves it to the caller to end the process after Ctrl-C has stopped the children.
pub(crate) fn survive_interrupts() {
    SURVIVES_INTERRUPTS.store(true, Ordering::Relaxed);
}

/// A child that leads a process group. Dropping it stops the whole group.
pub(super) struct Group(pub(super) Child);

impl Group {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        platform::spawn(command).map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        platform::stop(&self.0);
        // Both fail only when the process is already gone.
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    fn running_groups() -> MutexGuard<'static, Vec<Pid>> {
        static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        static WATCH: Once = Once::new();
        WATCH.call_once(stop_all_on_interrupt);
        let mut groups = running_groups();
        let child = command.process_group(0).spawn()?;
        groups.push(Pid::from_child(&child));
        Ok(child)
    }

    pub(super) fn stop(child: &Child) {
        let group = Pid::from_child(child);
        let mut groups = running_groups();
        _ = kill_process_group(group, Signal::KILL);
        groups.retain(|&other| other != group);
    }

    /// The terminal sends Ctrl-C to our group alone, which would leave a hung solver running.
    fn stop_all_on_interrupt() {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
        std::thread::spawn(move || {
            for signal in &mut signals {
                let groups = running_groups();
                groups.iter().for_each(|&group| _ = kill_process_group(group, Signal::KILL));
                if signal != SIGINT || !super::SURVIVES_INTERRUPTS.load(super::Ordering::Relaxed) {
                    _ = emulate_default_handler(signal);
                }
            }
        });
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::process::{Child, Command};

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn stop(child: &Child) {
        _ = Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    }
}
