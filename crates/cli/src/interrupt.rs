//! Ctrl-C: the first stops the searches, so that finished work is kept; a second ends the program.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::SIGINT;
use signal_hook::flag;
use wordsearch::Cancellation;

use crate::status::INTERRUPTED;

static SWITCH: OnceLock<Cancellation> = OnceLock::new();
static ABANDONED: AtomicBool = AtomicBool::new(false);

/// The switch that Ctrl-C throws. Until the first call, Ctrl-C simply ends the program.
pub(crate) fn cancellation() -> Cancellation {
    let install = || {
        let pressed = Arc::new(AtomicBool::new(false));
        // If a handler cannot be installed, Ctrl-C keeps its default, which is safe.
        _ = flag::register_conditional_shutdown(SIGINT, INTERRUPTED.into(), Arc::clone(&pressed));
        _ = flag::register(SIGINT, Arc::clone(&pressed));
        Cancellation::from(pressed)
    };
    SWITCH.get_or_init(install).clone()
}

/// Whether the switch has been thrown.
pub(crate) fn has_happened() -> bool {
    SWITCH.get().is_some_and(Cancellation::is_cancelled)
}

/// Throws the switch because the work cannot be delivered.
pub(crate) fn abandon() {
    ABANDONED.store(true, Ordering::Relaxed);
    cancellation().cancel();
}

/// Whether it was Ctrl-C that threw the switch.
pub(crate) fn was_by_user() -> bool {
    has_happened() && !ABANDONED.load(Ordering::Relaxed)
}
