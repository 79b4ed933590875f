//! The order in which the rules are applied.

use wordsearch_core::{Board, Meter, Narrowing, Reason, Stop, Word};

use crate::candidates::{Candidates, Deduction};
use crate::grid::Grid;
use crate::layers::Layers;
use crate::rules::{Rule, Rules};
use crate::supply::LetterSupply;
use crate::{doors, pieces, reach, regions};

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
    let mut small_regions = Vec::new();
    if rules.has(Rule::Regions)
        && let Some(reason) = regions::refute(&grid, &symbols, word, &mut small_regions, meter)?
    {
        return Ok(Deduction::Absent(reason));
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
    let mut stages = vec![("letters", count([&layers]))];
    small_regions.iter().try_for_each(|regions| regions.narrow(&mut layers, word, meter))?;
    stages.push(("regions", count([&layers])));
    let mut survivors = settled(layers, word, meter)?;
    stages.push(("propagation", count(survivors.iter().flatten())));
    if rules.has(Rule::Doors)
        && let Ok(sets) = &mut survivors
    {
        let (mut layers, inputs) = (sets.remove(0), (board.cell_count() + word.len()) as u64);
        let narrow = |meter: &mut Meter| doors::narrow(board, word, &mut layers, meter);
        survivors = match meter.ration(DOOR_STEPS + DOOR_STEPS_PER_INPUT * inputs, narrow)? {
            Some(Some(reason)) => Err(reason),
            _ => settled(layers, word, meter)?,
        };
        stages.push(("doors", count(survivors.iter().flatten())));
    }
    if rules.has(Rule::Colours)
        && !board.adjacency().has_diagonals()
        && let Ok(sets) = &mut survivors
    {
        survivors = split_by_colour(sets.remove(0), word, meter)?;
        stages.push(("colours", count(survivors.iter().flatten())));
    }
    if meter.trace().is_some() {
        // This charges no steps, so that a trace has the same steps as a plain search.
        let mut narrowing = Narrowing::default();
        (narrowing.stages, narrowing.candidates_by_cell) = (stages, vec![0; board.cell_count()]);
        for layers in survivors.iter().flatten() {
            for spot in (0..layers.length()).flat_map(|position| layers.spots(position)) {
                narrowing.candidates_by_cell[grid.cell(spot).index()] += 1;
            }
        }
        meter.show_narrowing(narrowing);
    }
    Ok(survivors.map_or_else(Deduction::Absent, |sets| open(Some(sets))))
}

fn count<'a>(sets: impl IntoIterator<Item = &'a Layers>) -> u64 {
    sets.into_iter().map(|layers| layers.candidate_count() as u64).sum()
}

fn settled(mut layers: Layers, word: Word<'_>, meter: &mut Meter) -> Result<Survivors, Stop> {
    Ok(layers.settle(meter)?.map_or(Ok(vec![layers]), |conflict| Err(conflict.reason(word))))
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
