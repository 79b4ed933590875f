//! Running a search without the interpreter's lock, so that Ctrl-C can stop it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;
use wordsearch::{Budget, Cancellation, GaveUp, Meter};

/// About a millisecond, beside which starting a thread costs little.
const STEPS_ON_THE_CALLERS_THREAD: u64 = 200_000;
pub(crate) const TIME_BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);

/// What a call may spend. Python runs signal handlers only between its own instructions, so work
/// that proves long in a first try starts again on a new thread, while the caller's watches for them.
#[derive(Default)]
pub(crate) struct Limits {
    pub(crate) budget: Budget,
    pub(crate) max_steps: Option<u64>,
}

impl Limits {
    /// Gives the result of `work` and the meter that it ran against, or what Ctrl-C raised.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        mut work: impl FnMut(&mut Meter) -> T + Send,
    ) -> PyResult<(T, Meter)> {
        py.detach(|| {
            if let Some(ended) = self.first_try(&mut work) {
                return Ok(ended);
            }
            let switch = Cancellation::new();
            let mut meter = self.start(&switch);
            thread::scope(|scope| {
                let (running, ended) = mpsc::channel::<()>();
                let worker = thread::Builder::new().spawn_scoped(scope, move || {
                    let _running = running;
                    (work(&mut meter), meter)
                })?;
                let is_running = Err(RecvTimeoutError::Timeout);
                watch_while(|| ended.recv_timeout(TIME_BETWEEN_SIGNAL_CHECKS) == is_running)
                    .inspect_err(|_| switch.cancel())?;
                Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
            })
        })
    }

    /// `None` if the work needs more steps, and may have them.
    pub(crate) fn first_try<T>(&self, work: impl FnOnce(&mut Meter) -> T) -> Option<(T, Meter)> {
        let steps = self.max_steps.unwrap_or(u64::MAX).min(STEPS_ON_THE_CALLERS_THREAD);
        let mut meter = self.budget.clone().with_steps(steps).start();
        let result = work(&mut meter);
        let is_final = meter.gave_up() != Some(GaveUp::OutOfSteps) || self.max_steps == Some(steps);
        is_final.then_some((result, meter))
    }

    pub(crate) fn start(&self, switch: &Cancellation) -> Meter {
        let budget = self.budget.clone().with_steps(self.max_steps.unwrap_or(u64::MAX));
        budget.with_cancellation(switch.clone()).start()
    }
}

/// Looks for Ctrl-C each time that `waited_in_vain` returns true. The lock must not be held.
pub(crate) fn watch_while(mut waited_in_vain: impl FnMut() -> bool) -> PyResult<()> {
    let mut watch = None;
    while waited_in_vain() {
        let look = |py: Python<'_>| {
            py.check_signals()?;
            if watch.is_none() {
                watch = Some(py.import("wordsearch._ctrl_c")?.call_method0("watch")?.unbind());
            }
            watch.iter().try_for_each(|look| look.call0(py).map(drop))
        };
        Python::try_attach(look).transpose()?;
    }
    Ok(())
}

/// A number that grows with each Ctrl-C after the first call. Python's own handler still runs.
#[pyfunction]
pub(crate) fn _count_ctrl_c() -> u64 {
    static PRESSED: OnceLock<Arc<AtomicBool>> = OnceLock::new();
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let pressed = PRESSED.get_or_init(|| {
        let pressed = Arc::default();
        _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&pressed));
        pressed
    });
    COUNT.fetch_add(pressed.swap(false, Relaxed).into(), Relaxed);
    COUNT.load(Relaxed)
}
