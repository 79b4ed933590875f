//! When a timeout has passed. `wasm32-unknown-unknown` has no clock but the one that it is given.

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub(crate) use self::given::Deadline;
#[cfg(any(doc, all(target_arch = "wasm32", target_os = "unknown")))]
pub use self::given::set_clock;
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub(crate) use self::system::Deadline;

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod system {
    use std::time::{Duration, Instant};

    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Deadline(Instant);

    impl Deadline {
        /// `None` if the time never comes.
        #[inline]
        pub(crate) fn after(timeout: Duration) -> Option<Self> {
            Instant::now().checked_add(timeout).map(Self)
        }

        pub(crate) fn has_passed(self, _steps: u64) -> bool {
            Instant::now() >= self.0
        }
    }
}

#[cfg(any(doc, test, all(target_arch = "wasm32", target_os = "unknown")))]
mod given {
    use std::sync::OnceLock;
    use std::time::Duration;

    const NANOSECONDS_PER_STEP: u64 = 10;

    static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

    /// On `wasm32-unknown-unknown` only: gives timeouts the host's clock, such as JavaScript's
    /// `performance.now`. `now` returns the time since any fixed moment. The first call stands.
    ///
    /// Without a clock, a timeout counts each step as 10 ns, and so is right only to within a
    /// factor of a few.
    #[cfg_attr(test, expect(unreachable_pub, reason = "only WebAssembly exports it"))]
    pub fn set_clock(now: fn() -> Duration) {
        CLOCK.get_or_init(|| now);
    }

    #[derive(Clone, Copy, Debug)]
    pub(crate) enum Deadline {
        ByClock(fn() -> Duration, Duration),
        BySteps(Duration),
    }

    impl Deadline {
        /// `None` if the time never comes.
        pub(crate) fn after(timeout: Duration) -> Option<Self> {
            let Some(&now) = CLOCK.get() else { return Some(Self::BySteps(timeout)) };
            Some(Self::ByClock(now, now().checked_add(timeout)?))
        }

        pub(crate) fn has_passed(self, steps: u64) -> bool {
            match self {
                Self::ByClock(now, end) => now() >= end,
                Self::BySteps(timeout) => {
                    Duration::from_nanos(steps.saturating_mul(NANOSECONDS_PER_STEP)) >= timeout
                }
            }
        }
    }

    #[test]
    fn steps_stand_in_for_time_until_a_clock_is_given() {
        use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
        static SECONDS: AtomicU64 = AtomicU64::new(50);

        let by_steps = Deadline::after(Duration::from_secs(1)).unwrap();
        set_clock(|| Duration::from_secs(SECONDS.load(Relaxed)));
        assert!(!by_steps.has_passed(99_999_999) && by_steps.has_passed(100_000_000));

        let by_clock = Deadline::after(Duration::from_secs(1)).unwrap();
        assert!(!by_clock.has_passed(u64::MAX));
        SECONDS.store(51, Relaxed);
        assert!(by_clock.has_passed(0));
    }
}
