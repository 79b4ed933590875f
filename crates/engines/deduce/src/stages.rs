//! The order in which the rules are applied.

use wordsearch_core::{Board, Meter, Reason, Stop, Word};

use crate::candidates::{Candidates, Deduction};
use crate::grid::Grid;
use crate::layers::Layers;
use crate::narrowing_log::NarrowingLog;
use crate::regions::Regions;
use crate::rules::{Rule, Rules};
use crate::supply::LetterSupply;
use crate::{doors, pieces, reach};

/// The steps for doors, and more for each cell and letter: enough for the few largest rooms.
const DOOR_STEPS: u64 = 20_000;
const DOOR_STEPS_PER_INPUT: u64 = 64;

/// The sets of layers that are left, or why there are none.
type Survivors = Result<Vec<Layers>, Reason>;

/// Applies `rules` to the word, the cheapest first.
pub fn deduce<'a>(
    board: &'a Board,
    word: Word<'a>,
    rules: Rules,
    meter: &mut Meter,
) -> Result<Deduction<'a>, Stop> {
    let open = |layers| Deduction::Open(Candidates { board, word, layers });
    meter.spend((board.cell_count() + word.len()) as u64 / 4)?;
    let supply = LetterSupply::new(board);
    if rules.has(Rule::Letters)
        && let Some(reason) = supply.shortage(word)
    {
        return Ok(Deduction::Absent(reason));
    }

    let grid = Grid::new(board);
    let symbols = grid.spread(board, meter)?;
    let mut regions = Regions::default();
    if rules.has(Rule::Regions) {
        regions = Regions::measure(&grid, &symbols, word, meter)?;
        if let Some(reason) = regions.refutation(word) {
            return Ok(Deduction::Absent(reason));
        }
    }
    if rules.has(Rule::Pieces)
        && let Some(reason) = pieces::refute(&grid, &symbols, word, &supply, meter)?
    {
        return Ok(Deduction::Absent(reason));
    }

    if !Layers::would_fit(board, word, meter) {
        let reason =
            rules.has(Rule::Neighbours).then(|| reach::refute(&grid, &symbols, word, meter));
        return Ok(reason.transpose()?.flatten().map_or(open(None), Deduction::Absent));
    }
    let mut layers = Layers::new(grid, &symbols, word, rules, meter)?;
    let mut log = NarrowingLog::new(board, meter);
    log.count("letters", [&layers]);
    regions.narrow(&mut layers, word, meter)?;
    log.count("regions", [&layers]);
    let mut survivors = settled(layers, word, meter)?;
    log.count("propagation", survivors.iter().flatten());
    if rules.has(Rule::Doors)
        && let Ok(sets) = &mut survivors
    {
        survivors = pass_doors(board, word, sets.remove(0), meter)?;
        log.count("doors", survivors.iter().flatten());
    }
    if rules.has(Rule::Colours)
        && !board.adjacency().has_diagonals()
        && let Ok(sets) = &mut survivors
    {
        survivors = split_by_colour(sets.remove(0), word, meter)?;
        log.count("colours", survivors.iter().flatten());
    }
    log.record(survivors.as_deref().unwrap_or_default(), meter);
    Ok(survivors.map_or_else(Deduction::Absent, |sets| open(Some(sets))))
}

fn settled(mut layers: Layers, word: Word<'_>, meter: &mut Meter) -> Result<Survivors, Stop> {
    Ok(layers.settle(meter)?.map_or(Ok(vec![layers]), |conflict| Err(conflict.reason(word))))
}

fn pass_doors(
    board: &Board,
    word: Word<'_>,
    mut layers: Layers,
    meter: &mut Meter,
) -> Result<Survivors, Stop> {
    let steps = DOOR_STEPS + DOOR_STEPS_PER_INPUT * (board.cell_count() + word.len()) as u64;
    match meter.ration(steps, |meter| doors::narrow(board, word, &mut layers, meter))? {
        Some(Some(reason)) => Ok(Err(reason)),
        _ => settled(layers, word, meter),
    }
}

fn split_by_colour(layers: Layers, word: Word<'_>, meter: &mut Meter) -> Result<Survivors, Stop> {
    let (mut survivors, mut reasons) = (Vec::new(), Vec::new());
    for (first_colour, mut layers) in [layers.clone(), layers].into_iter().enumerate() {
        layers.start_on_colour(first_colour, meter)?;
        match settled(layers, word, meter)? {
            Ok(sets) => survivors.extend(sets),
            Err(reason) => reasons.push(reason),
        }
    }
    Ok(reasons.try_into().map_or(Ok(survivors), |both| Err(Reason::EitherColour(both))))
}
