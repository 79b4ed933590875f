//! A whole count, in pieces that fit the processor's cache and can go to different threads.
//!
//! Sweeping a cell can change any slot's mate, but whether a slot holds a loose end changes only
//! at that cell and its neighbours. So during a *stage*, a stretch of cells that leaves half the
//! slots alone, cuts that differ in that respect never merge. They are dealt into *shards*, and
//! each shard goes through the whole stage by itself. The idea is Iwan Jensen's.

use std::{iter, panic, thread};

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
    let mut stages = stages(traversal).peekable();
    while let Some(Stage { steps, .. }) = stages.next() {
        let bytes: usize = shards.iter().map(bytes_of).sum();
        let resting = stages.peek().map_or(&[][..], |next| &next.resting);
        let next_shards =
            (bytes / SHARD_BYTES).clamp(1, MOST_SHARDS.min(1 << resting.len().min(16)));
        let threads = meter.threads().get().min(shards.len());
        let spare = meter.memory_limit().saturating_sub(traversal.bytes() + bytes) / threads;
        let job = Job { traversal, steps, resting, next_shards, spare };

        workers.resize_with(threads, Worker::new);
        // The largest first, each to the worker with the least, which shares them out evenly.
        shards.sort_by_cached_key(|shard| std::cmp::Reverse(bytes_of(shard)));
        for shard in shards.drain(..) {
            let worker = workers.iter_mut().min_by_key(|worker| worker.bytes);
            worker.expect("there is a worker if there is a shard").take(shard);
        }
        let ending = work_together(&mut workers, &job, meter);

        shards.resize_with(next_shards, Vec::new);
        for worker in &mut workers {
            *total += std::mem::take(&mut worker.completed);
            worker.dealt.drain(..).for_each(|(shard, piece)| shards[shard].push(piece));
            worker.bytes = 0;
        }
        meter.set_paths_reached(total.to_u64().unwrap_or(u64::MAX).max(meter.paths_reached()));
        ending?;
        shards.retain(|shard| !shard.is_empty());
        if shards.is_empty() {
            break;
        }
    }
    Ok(())
}

fn bytes_of<C: Cut>(shard: &Shard<C>) -> usize {
    shard.iter().map(Table::bytes).sum()
}

struct Stage<'a> {
    steps: &'a [Step],
    /// The slots that neither those cells nor their later neighbours hold.
    resting: Vec<Slot>,
}

fn stages(traversal: &Traversal) -> impl Iterator<Item = Stage<'_>> {
    let fewest_resting =
        if traversal.width < LEAST_WIDTH_TO_SHARD { 0 } else { traversal.width / 2 };
    let mut rest = &traversal.steps[..];
    iter::from_fn(move || {
        let mut resting: Vec<Slot> = (0..traversal.width).collect();
        let mut length = 0;
        for step in rest.iter().take(LONGEST_STAGE) {
            let still_resting = resting.iter().filter(|&&slot| !step.touches(slot)).count();
            if length > 0 && still_resting < usize::from(fewest_resting) {
                break;
            }
            resting.retain(|&slot| !step.touches(slot));
            length += 1;
        }
        let steps = rest.split_off(..length).filter(|steps| !steps.is_empty())?;
        Some(Stage { steps, resting })
    })
}

/// What every worker does in one stage.
struct Job<'a> {
    traversal: &'a Traversal,
    steps: &'a [Step],
    /// The slots that rest in the next stage, and the number of shards that it has.
    resting: &'a [Slot],
    next_shards: usize,
    /// The bytes that a worker may use beyond what its shards came with.
    spare: usize,
}

impl Job<'_> {
    #[inline]
    fn next_shard(&self, cut: &impl Cut) -> usize {
        let loose = self.resting.iter().map(|&slot| u64::from(cut.is_loose(slot)));
        let pattern = loose.fold(0, |pattern: u64, bit| pattern.rotate_left(1) ^ bit);
        (((mix(0, pattern) >> 32) * self.next_shards as u64) >> 32) as usize
    }
}

struct Worker<C> {
    shards: Vec<Shard<C>>,
    /// The size of the shards still to do, and of the pieces dealt.
    bytes: usize,
    /// Pieces for the next stage, each with the number of its shard.
    dealt: Vec<(usize, Table<C>)>,
    completed: Count,
    workspace: Workspace<C>,
}

impl<C: Cut> Worker<C> {
    fn new() -> Self {
        let (shards, dealt) = (Vec::new(), Vec::new());
        Self { shards, bytes: 0, dealt, completed: Count::ZERO, workspace: Workspace::new() }
    }

    fn take(&mut self, shard: Shard<C>) {
        self.bytes += bytes_of(&shard);
        self.shards.push(shard);
    }

    fn work(&mut self, job: &Job<'_>, meter: &mut Meter) -> Result<(), Stop> {
        let limit = self.bytes + job.spare;
        for shard in self.shards.drain(..) {
            self.bytes -= bytes_of(&shard);
            let room = limit.saturating_sub(self.bytes);
            let mut table = Table::join(shard, meter)?;
            for step in job.steps {
                table.sweep(
                    (job.traversal, step),
                    &mut self.completed,
                    &mut self.workspace,
                    room,
                    meter,
                )?;
            }
            let pieces = if job.next_shards == 1 {
                vec![table]
            } else {
                check_memory(2 * table.bytes(), room, meter)?;
                table.split(job.next_shards, |cut| job.next_shard(cut), meter)?
            };
            self.bytes += pieces.iter().map(Table::bytes).sum::<usize>();
            self.dealt
                .extend(pieces.into_iter().enumerate().filter(|(_, piece)| !piece.is_empty()));
        }
        Ok(())
    }
}

/// The first worker stays on the caller's thread, and each other gets a thread of its own.
fn work_together<C: Cut>(
    workers: &mut [Worker<C>],
    job: &Job<'_>,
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
                _ = worker.work(job, &mut part);
                part
            };
            threads.extend(thread::Builder::new().spawn_scoped(scope, work));
        }
        ending = first.work(job, meter);
        for thread in threads {
            let part = thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            if ending.is_ok() {
                ending = meter.join(part);
            }
        }
    });
    ending?;
    // A worker has shards left only if the system refused it a thread.
    others.iter_mut().try_for_each(|worker| worker.work(job, meter))
}
