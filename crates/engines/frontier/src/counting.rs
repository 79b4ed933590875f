//! A whole count, in pieces that fit the processor's cache and can go to different threads.
//!
//! Sweeping a cell can change any slot's mate, but whether a slot holds a loose end changes only
//! at that cell and its neighbours. So during a *stage*, a stretch of cells that leaves half the
//! slots alone, cuts that differ in that respect never merge. They are dealt into *shards*, and
//! each shard goes through the whole stage by itself. The idea is Iwan Jensen's.

use std::{mem, panic, thread};

use wordsearch_core::{Count, Meter, Stop};

use crate::cut::{Cut, Slot, mix};
use crate::limits::check_memory;
use crate::table::{Table, Workspace};
use crate::traversal::{Step, Traversal};

/// With its workspace, a shard of this size about fills a core's second-level cache.
const SHARD_BYTES: usize = 96 << 10;
/// Each shard is dealt into this many pieces at most, and more would be mostly overhead.
const MOST_SHARDS: usize = 128;
/// A frontier narrower than this has too few cuts to deal out.
const LEAST_WIDTH_TO_SHARD: Slot = 8;
/// Choosing a stage's cells cannot be stopped, so they are at most this many.
const LONGEST_STAGE: usize = 4096;

/// The pieces that were dealt to one shard.
type Shard<C> = Vec<Table<C>>;

/// Adds the paths of `traversal` to `total`.
pub(crate) fn count<C: Cut>(
    traversal: &Traversal,
    total: &mut Count,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let mut workers: Vec<Worker<C>> = Vec::new();
    let mut shards = vec![vec![Table::before_the_sweep()]];
    let (mut steps, mut later, _) = first_stage(&traversal.steps, traversal.width);
    while !steps.is_empty() && !shards.is_empty() {
        let (next_steps, still_later, resting) = first_stage(later, traversal.width);
        let bytes: usize = shards.iter().map(bytes_of).sum();
        let most_shards = if later.is_empty() { 1 } else { 1 << resting.len().min(16) };
        let next_shards = (bytes / SHARD_BYTES).clamp(1, MOST_SHARDS.min(most_shards));
        let threads = meter.threads().get().min(shards.len());
        let spare = meter.memory_limit().saturating_sub(traversal.bytes() + bytes) / threads;

        workers.resize_with(threads, Worker::default);
        // The largest first, each to the worker with the least, which shares them out evenly.
        shards.sort_by_cached_key(|shard| std::cmp::Reverse(bytes_of(shard)));
        for shard in shards.drain(..) {
            let worker = workers.iter_mut().min_by_key(|worker| worker.bytes);
            let worker = worker.expect("there is a worker if there is a shard");
            worker.bytes += bytes_of(&shard);
            worker.shards.push(shard);
        }
        let stage = Stage { steps, resting, next_shards, spare };
        let ending = work_together(&mut workers, &stage, meter);

        shards.resize_with(next_shards, Vec::new);
        for worker in &mut workers {
            *total += mem::take(&mut worker.workspace.completed);
            worker.dealt.drain(..).for_each(|(shard, piece)| shards[shard].push(piece));
            worker.bytes = 0;
        }
        meter.set_paths_reached(total.to_u64().unwrap_or(u64::MAX).max(meter.paths_reached()));
        ending?;
        shards.retain(|shard| !shard.is_empty());
        (steps, later) = (next_steps, still_later);
    }
    Ok(())
}

fn bytes_of<C: Cut>(shard: &Shard<C>) -> usize {
    shard.iter().map(Table::bytes).sum()
}

/// Splits `steps` after their first stage. Also gives the slots that rest in it: those that neither
/// its cells nor their later neighbours hold.
fn first_stage(steps: &[Step], width: Slot) -> (&[Step], &[Step], Vec<Slot>) {
    let fewest_resting = if width < LEAST_WIDTH_TO_SHARD { 0 } else { usize::from(width / 2) };
    let (mut resting, mut length) = (Vec::from_iter(0..width), 0);
    for step in steps.iter().take(LONGEST_STAGE) {
        let rests =
            |&slot: &Slot| slot != step.slot && step.onward().iter().all(|to| to.slot != slot);
        if length > 0 && resting.iter().copied().filter(rests).count() < fewest_resting {
            break;
        }
        resting.retain(rests);
        length += 1;
    }
    (&steps[..length], &steps[length..], resting)
}

/// What every worker does in one stage.
struct Stage<'a> {
    steps: &'a [Step],
    /// The slots that rest in the next stage, and the number of shards that it has.
    resting: Vec<Slot>,
    next_shards: usize,
    /// The bytes that a worker may use beyond what its shards came with.
    spare: usize,
}

#[derive(Default)]
struct Worker<C> {
    shards: Vec<Shard<C>>,
    /// The size of the shards still to do, and of the pieces dealt.
    bytes: usize,
    /// Pieces for the next stage, each with the number of its shard.
    dealt: Vec<(usize, Table<C>)>,
    workspace: Workspace<C>,
}

impl<C: Cut> Worker<C> {
    fn work(&mut self, stage: &Stage<'_>, meter: &mut Meter) -> Result<(), Stop> {
        let next_shard = |cut: &C| {
            let loose = stage.resting.iter().map(|&slot| u64::from(cut.is_loose(slot)));
            let pattern = loose.fold(0, |pattern: u64, bit| pattern.rotate_left(1) ^ bit);
            (((mix(0, pattern) >> 32) * stage.next_shards as u64) >> 32) as usize
        };
        let limit = self.bytes + stage.spare;
        for shard in self.shards.drain(..) {
            self.bytes -= bytes_of(&shard);
            let room = limit.saturating_sub(self.bytes);
            let mut table = Table::join(shard, meter)?;
            for step in stage.steps {
                table.sweep(step, &mut self.workspace, room, meter)?;
            }
            let pieces = if stage.next_shards == 1 {
                vec![table]
            } else {
                check_memory(2 * table.bytes(), room, meter)?;
                table.split(stage.next_shards, next_shard, meter)?
            };
            self.bytes += bytes_of(&pieces);
            let pieces = pieces.into_iter().enumerate();
            self.dealt.extend(pieces.filter(|(_, piece)| !piece.is_empty()));
        }
        Ok(())
    }
}

/// The first worker stays on the caller's thread, and each other gets a thread of its own.
fn work_together<C: Cut>(
    workers: &mut [Worker<C>],
    stage: &Stage<'_>,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let Some((first, others)) = workers.split_first_mut() else { return Ok(()) };
    let mut ending = Ok(());
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for worker in others.iter_mut() {
            let mut part = meter.split();
            let work = move || {
                // Why it stopped is in the meter.
                _ = worker.work(stage, &mut part);
                part
            };
            threads.extend(thread::Builder::new().spawn_scoped(scope, work));
        }
        ending = first.work(stage, meter);
        for thread in threads {
            let part = thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            if ending.is_ok() {
                ending = meter.join(part);
            }
        }
    });
    ending?;
    // A worker has shards left only if the system refused it a thread.
    others.iter_mut().try_for_each(|worker| worker.work(stage, meter))
}
