//! A sign of life for work that takes over a second.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

static IS_USER_TYPING: AtomicBool = AtomicBool::new(false);

/// Holds progress back while the keyboard is being read, since it would overwrite the typing.
pub(crate) fn set_typing(is_typing: bool) {
    IS_USER_TYPING.store(is_typing, Ordering::Relaxed);
}

/// Shows on standard error after a second, if that is a terminal, and is wiped when dropped.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    /// For one search: `message` and the time so far.
    pub(crate) fn spinner(message: &'static str) -> Self {
        Self::new(message, None, "{spinner} {msg}, {elapsed}")
    }

    /// For many `things`: how many are done, with a bar if their `total` is known.
    pub(crate) fn counter(things: &'static str, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{bar:30} {human_pos}/{human_len} {msg}, {eta} left",
            None => "{spinner} {human_pos} {msg}, {elapsed}",
        };
        Self::new(things, total, template)
    }

    /// Any indicatif `template`, with `message` as its `{msg}`.
    pub(crate) fn new(message: &'static str, total: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style).with_message(message);
        if io::stderr().is_terminal() {
            let bar = bar.clone();
            _ = thread::Builder::new().spawn(move || paint(&bar));
        }
        Self(bar)
    }

    /// The bar, to advance it, or to `suspend` it while something else is printed.
    pub(crate) fn bar(&self) -> &ProgressBar {
        &self.0
    }
}

/// A bar that is finished draws nothing, so nobody need wait for this to end.
fn paint(bar: &ProgressBar) {
    thread::sleep(DELAY);
    while IS_USER_TYPING.load(Ordering::Relaxed) {
        thread::sleep(DELAY);
    }
    bar.set_draw_target(ProgressDrawTarget::stderr());
    while !bar.is_finished() {
        bar.tick();
        thread::sleep(TICK);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
