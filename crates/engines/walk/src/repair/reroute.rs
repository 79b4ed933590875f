//! Lifting some runs off the board and walking them again, with the rest held still.

use std::ops::Range;

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};

use super::draft::{Draft, End, Side};
use super::{detour, ends};
use crate::chance::heavy_tailed;
use crate::walker::{Stretch, Walker};

/// The chance of also lifting runs that lie beside these, and so may hold the cells they need.
const SECOND_WINDOW_CHANCE: f32 = 0.85;
/// The mean number of cells that a re-routing may lose and still be kept.
const TEMPERATURE: f32 = 2.0;
const TRIES_PER_CELL: u64 = 8;

pub(super) fn reroute(
    draft: &mut Draft,
    walker: &mut Walker,
    run: usize,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let windows = choose_windows(draft, run, rng);
    let lifted = || windows.iter().cloned().flatten();
    let acceptable_lack = draft.total_lack() as f32 - TEMPERATURE * (1.0 - rng.f32()).ln();
    let saved: Vec<_> = lifted().map(|run| draft.save(run)).collect();
    let walks = Vec::from_iter(windows.iter().map(|window| plan_walk(draft, window)));
    lifted().for_each(|run| draft.release(run));

    for ((stretch, most_tries), window) in walks.iter().zip(&windows) {
        draft.charge(draft.space.word.len() as u64 / 3 + draft.runs.len() as u64, meter)?;
        walker.set_obstacles(draft.used_spots(), true);
        let partial = walker.walk(stretch, *most_tries, rng, meter)?;
        walker.set_obstacles(draft.used_spots(), false);
        if partial.is_empty() {
            draft.restore(&saved);
            return Ok(());
        }
        draft.fill(&partial);
        // The new route is judged at its full length, or the well-worn old one would always win.
        for run in window.clone().chain(window.clone()) {
            if draft.is_short(run) {
                detour::add_detours(draft, run, false, rng, meter)?;
            }
            let end = End::either(run, rng);
            if draft.is_short(run)
                && draft.partner(end).is_none_or(|partner| window.contains(&partner.run))
            {
                ends::rework(draft, end, rng, meter)?;
            }
        }
    }
    if draft.total_lack() as f32 > acceptable_lack {
        draft.restore(&saved);
    }
    Ok(())
}

/// One or two ranges of runs, with at least one run standing between them.
fn choose_windows(draft: &Draft, run: usize, rng: &mut Rng) -> Vec<Range<usize>> {
    let first = window_around(draft, run, rng);
    let Some(other) = draft.neighbouring_run(run, rng).filter(|_| rng.f32() < SECOND_WINDOW_CHANCE)
    else {
        return vec![first];
    };
    let second = window_around(draft, other, rng);
    if second.start > first.end || first.start > second.end {
        return vec![first, second];
    }
    let merged = first.start.min(second.start)..first.end.max(second.end);
    vec![merged]
}

/// A window that reaches an end of the draft takes in all the runs not yet laid beyond it.
fn window_around(draft: &Draft, run: usize, rng: &mut Rng) -> Range<usize> {
    let last_run = draft.runs.len() - 1;
    let mut reach = || heavy_tailed(1.5, rng) - 1;
    let (first, last) = (run.saturating_sub(reach()), run.saturating_add(reach()).min(last_run));
    let is_joined = |run, side| draft.partner(End { run, side }).is_some();
    let start = if is_joined(first, Side::Front) { first } else { 0 };
    start..1 + if is_joined(last, Side::Back) { last } else { last_run }
}

fn plan_walk(draft: &Draft, window: &Range<usize>) -> (Stretch, u64) {
    let beyond =
        |run, side| draft.partner(End { run, side }).map(|partner| draft.tip_spot(partner));
    let (before, after) = (beyond(window.start, Side::Front), beyond(window.end - 1, Side::Back));
    let cells: usize = window.clone().map(|run| draft.filled(run).len()).sum();
    let (first, last) = (&draft.runs[window.start], &draft.runs[window.end - 1]);
    let positions = first.positions.start..last.positions.end;
    (Stretch { positions, before, after }, TRIES_PER_CELL * (cells as u64 + 16))
}
