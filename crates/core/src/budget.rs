//! How much a search may spend.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Limits on one search. [`start`](Self::start) turns them into a running
/// [`Meter`](crate::Meter).
///
/// ```
/// use std::time::Duration;
/// use wordsearch_core::{Budget, Cancellation};
///
/// let switch = Cancellation::new();
/// let budget = Budget::unlimited().with_timeout(Duration::from_secs(1));
/// let mut meter = budget.with_cancellation(switch.clone()).start();
/// switch.cancel();
/// assert!(meter.poll().is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    pub(crate) timeout: Option<Duration>,
    pub(crate) steps: u64,
    pub(crate) memory: usize,
    pub(crate) cancellation: Option<Cancellation>,
    pub(crate) seed: u64,
    pub(crate) threads: NonZeroUsize,
}

impl Budget {
    /// The bytes that a solver may spend on optional tables unless told otherwise: 192 MiB.
    pub const DEFAULT_MEMORY: usize = 192 << 20;

    /// No limit on time or steps. Memory has its [default limit](Self::DEFAULT_MEMORY), the
    /// seed is 0, and the search stays on the caller's thread.
    #[inline]
    pub const fn unlimited() -> Self {
        Self {
            timeout: None,
            steps: u64::MAX,
            memory: Self::DEFAULT_MEMORY,
            cancellation: None,
            seed: 0,
            threads: NonZeroUsize::MIN,
        }
    }

    /// Gives up this long after [`start`](Self::start).
    ///
    /// On `wasm32-unknown-unknown`, call `set_clock` first to make the time exact.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Gives up after this many steps. Unlike a timeout, this is repeatable.
    #[must_use]
    pub fn with_steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// Caps the tables that grow with cells times letters. A method whose tables would not fit
    /// is skipped or gives up. Memory in proportion to the input itself is not counted.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Gives up once `cancellation` is cancelled.
    #[must_use]
    pub fn with_cancellation(self, cancellation: Cancellation) -> Self {
        Self { cancellation: Some(cancellation), ..self }
    }

    /// Seeds the randomised methods. Another seed may find another path, sooner or later.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets a search that has proved hard use this many threads, the caller's among them.
    ///
    /// The limits cover all the threads together. The same input, seed and thread count give
    /// the same path.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::unlimited()
    }
}

/// A switch that stops searches from another thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// A switch that is not yet thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search whose budget holds this switch.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A switch that is thrown by setting `flag`, as a signal handler can.
impl From<Arc<AtomicBool>> for Cancellation {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}
