use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread::{self, ThreadId};
use std::time::Duration;

use super::*;
use wordsearch_core::{Budget, Cancellation, Cell};

const NEVER: u64 = u64::MAX;

/// Finds the path `[cell]` once it has worked for `needs` steps.
struct FixedCost<'a> {
    cell: usize,
    needs: u64,
    threads_seen: &'a Mutex<HashSet<ThreadId>>,
}

impl Engine for FixedCost<'_> {
    fn method(&self) -> &'static str {
        ["first", "second", "third"][self.cell]
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        self.threads_seen.lock().unwrap().insert(thread::current().id());
        // The first engine is slow by the clock, which must not cost it the race.
        if self.cell == 0 {
            thread::sleep(Duration::from_micros(500));
        }
        let steps = ration.min(self.needs);
        meter.spend(steps)?;
        self.needs -= steps;
        Ok((self.needs == 0).then(|| Verdict::Found(vec![Cell::new(self.cell)])))
    }
}

struct Calls<F>(F);

impl<F: FnMut(&mut Meter) -> Result<(), Stop> + Send> Engine for Calls<F> {
    fn method(&self) -> &'static str {
        "closure"
    }

    fn resume(&mut self, _: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        self.0(meter).map(|()| None)
    }
}

fn calls<'a>(turn: impl FnMut(&mut Meter) -> Result<(), Stop> + Send + 'a) -> Box<dyn Engine + 'a> {
    Box::new(Calls(turn))
}

fn on_threads(threads: usize) -> Budget {
    Budget::unlimited().with_threads(NonZeroUsize::new(threads).unwrap())
}

/// The winner's name, the steps, and how many threads worked.
fn race(engines: [(f64, u64); 3], budget: &Budget) -> (Result<&'static str, GaveUp>, u64, usize) {
    let (threads_seen, mut meter) = (Mutex::default(), budget.start());
    let mut schedule = Schedule::new(1000);
    for (cell, (share, needs)) in engines.into_iter().enumerate() {
        schedule.add(
            Share::even(share),
            Box::new(FixedCost { cell, needs, threads_seen: &threads_seen }),
        );
    }
    let winner = meter.supervise(|meter| schedule.run(meter)).map(|_| meter.method().unwrap());
    (winner, meter.steps(), threads_seen.into_inner().unwrap().len())
}

#[test]
fn steps_are_shared_in_proportion() {
    let engines = [(1.0, NEVER), (3.0, 90_000_000), (0.0, 1)];
    let (winner, steps, _) = race(engines, &Budget::unlimited());
    assert_eq!(winner, Ok("second"));
    assert!((118_000_000..122_000_000).contains(&steps), "{steps}");
}

#[test]
fn threads_change_neither_the_winner_nor_the_steps() {
    let engines = [(1.0, 20_000_000), (1.0, 21_000_000), (2.0, 45_000_000)];
    for (limit, expected) in [(NEVER, Ok("first")), (70_000_000, Err(GaveUp::OutOfSteps))] {
        let (winner, steps, threads) = race(engines, &on_threads(1).with_steps(limit));
        assert_eq!((winner, threads), (expected, 1));
        for threads in [2, 3, 8] {
            let parallel = race(engines, &on_threads(threads).with_steps(limit));
            assert_eq!((parallel.0, parallel.1), (winner, steps));
            assert!(parallel.2 > 1);
        }
    }
}

#[test]
fn an_easy_search_starts_no_thread() {
    assert_eq!(race([(1.0, NEVER), (1.0, 100_000), (1.0, NEVER)], &on_threads(4)).2, 1);
}

/// Runs one engine that never pauses, beside one that does `act` once threads have started.
fn beside_an_endless_turn(
    budget: Budget,
    mut act: impl FnMut(&mut Meter) -> Result<(), Stop> + Send,
) -> Result<Verdict, GaveUp> {
    // A turn that runs beside others has a meter of its own, for one thread.
    let is_on_thread = |meter: &Meter| meter.threads().get() == 1;
    let mut schedule = Schedule::new(1000);
    schedule.add(
        Share::even(1.0),
        calls(|meter| if is_on_thread(meter) { act(meter) } else { meter.spend(1000) }),
    );
    schedule.add(
        Share::even(1.0),
        calls(|meter| {
            while is_on_thread(meter) {
                meter.spend(1)?;
            }
            meter.spend(1000)
        }),
    );
    budget.start().supervise(|meter| schedule.run(meter))
}

#[test]
fn cancellation_and_the_clock_stop_every_thread() {
    let switch = Cancellation::new();
    let cancel = |_: &mut Meter| {
        switch.cancel();
        Ok(())
    };
    let ending = beside_an_endless_turn(on_threads(2).with_cancellation(switch.clone()), cancel);
    assert_eq!(ending, Err(GaveUp::Cancelled));
    let timeout = Duration::from_millis(50);
    let ending = beside_an_endless_turn(on_threads(2).with_timeout(timeout), Meter::poll);
    assert_eq!(ending, Err(GaveUp::TimedOut(timeout)));
}

#[test]
#[should_panic = "a broken engine"]
fn a_panic_reaches_the_caller() {
    _ = beside_an_endless_turn(on_threads(2), |_| panic!("a broken engine"));
}

#[test]
fn an_engine_that_gives_up_costs_only_itself() {
    let giving_up = || {
        let mut turns = 0;
        calls(move |meter| {
            turns += 1;
            if turns < 30 { meter.spend(100_000) } else { Err(meter.give_up(GaveUp::OutOfMemory)) }
        })
    };
    for threads in [1, 2] {
        let threads_seen = Mutex::default();
        let [mut alone, mut in_company] = [Schedule::new(1000), Schedule::new(1000)];
        alone.add(Share::even(1.0), giving_up());
        in_company.add(Share::even(1.0), giving_up());
        in_company.add(
            Share::even(1.0),
            Box::new(FixedCost { cell: 1, needs: 50_000_000, threads_seen: &threads_seen }),
        );
        let run = |schedule: Schedule| on_threads(threads).start().supervise(|m| schedule.run(m));
        assert_eq!(run(alone), Err(GaveUp::OutOfMemory));
        assert_eq!(run(in_company), Ok(Verdict::Found(vec![Cell::new(1)])));
    }
}
