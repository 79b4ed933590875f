//! A sign of life for work that takes over a second.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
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
pub(crate) struct Progress {
    bar: ProgressBar,
    /// Dropping the sender ends the thread that draws.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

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
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style)
            .with_message(message);
        let painter = io::stderr().is_terminal().then(|| paint(bar.clone())).flatten();
        Self { bar, painter }
    }

    /// The bar, to advance it, or to `suspend` it while something else is printed.
    pub(crate) fn bar(&self) -> &ProgressBar {
        &self.bar
    }
}

fn paint(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let (sender, receiver) = mpsc::channel();
    let goes_on = move |wait| receiver.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    let thread = thread::Builder::new().spawn(move || {
        while goes_on(DELAY) {
            if !IS_USER_TYPING.load(Ordering::Relaxed) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on(TICK) {
                    bar.tick();
                }
            }
        }
    });
    Some((sender, thread.ok()?))
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.painter.take() {
            drop(sender);
            _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
