//! The order in which the rules are applied.

use wordsearch_core::{Board, Meter, Reason, Stop, Word};

use crate::narrowing_log::NarrowingLog;
use crate::regions::Regions;
use crate::{Grid, Layers, LetterSupply, Rule, Rules, doors, pieces, reach};

/// The steps for doors, and more for each cell and letter: enough for the few largest rooms.
const DOOR_STEPS: u64 = 20_000;
const DOOR_STEPS_PER_INPUT: u64 = 64;

/// What the rules conclude.
pub(crate) enum Conclusion {
    /// The word is not on the board.
    Absent(Reason),
    /// Every path lies in exactly one of these sets of layers. There are two when the word may
    /// start on either colour of the chessboard.
    Layers(Vec<Layers>),
    /// No rule refuted the word, and its layers would not fit the memory limit.
    TooLarge,
}

/// Applies `rules` to the word, the cheapest first.
pub(crate) fn apply_rules(
    board: &Board,
    word: Word<'_>,
    rules: Rules,
    meter: &mut Meter,
) -> Result<Conclusion, Stop> {
    meter.spend((board.cell_count() + word.len()) as u64 / 4)?;
    let supply = LetterSupply::new(board);
    if rules.has(Rule::Letters)
        && let Some(reason) = supply.shortage(word)
    {
        return Ok(Conclusion::Absent(reason));
    }

    let grid = Grid::new(board);
    let symbols = grid.spread(board, meter)?;
    let mut regions = Regions::default();
    if rules.has(Rule::Regions) {
        regions = Regions::measure(&grid, &symbols, word, meter)?;
        if let Some(reason) = regions.refutation(word) {
            return Ok(Conclusion::Absent(reason));
        }
    }
    if rules.has(Rule::Pieces)
        && let Some(reason) = pieces::refute(&grid, &symbols, word, &supply, meter)?
    {
        return Ok(Conclusion::Absent(reason));
    }

    if !Layers::would_fit(board, word, meter) {
        let reason =
            rules.has(Rule::Neighbours).then(|| reach::refute(&grid, &symbols, word, meter));
        return Ok(reason.transpose()?.flatten().map_or(Conclusion::TooLarge, Conclusion::Absent));
    }
    let mut layers = Layers::new(grid, &symbols, word, rules, meter)?;
    let mut log = NarrowingLog::new(board, meter);
    log.count("letters", [&layers]);
    regions.narrow(&mut layers, word, meter)?;
    log.count("regions", [&layers]);
    let mut conclusion = match layers.settle(meter)? {
        Some(conflict) => Conclusion::Absent(conflict.reason(word)),
        None => Conclusion::Layers(vec![layers]),
    };
    log.count("propagation", conclusion.layers());
    if rules.has(Rule::Doors)
        && let Conclusion::Layers(candidates) = &mut conclusion
    {
        if let Some(reason) = pass_doors(board, word, &mut candidates[0], meter)? {
            conclusion = Conclusion::Absent(reason);
        }
        log.count("doors", conclusion.layers());
    }
    if rules.has(Rule::Colours)
        && !board.adjacency().has_diagonals()
        && let Conclusion::Layers(candidates) = &mut conclusion
    {
        conclusion = split_by_colour(candidates.remove(0), word, meter)?;
        log.count("colours", conclusion.layers());
    }
    log.record(conclusion.layers(), meter);
    Ok(conclusion)
}

impl Conclusion {
    fn layers(&self) -> &[Layers] {
        match self {
            Self::Layers(layers) => layers,
            Self::Absent(_) | Self::TooLarge => &[],
        }
    }
}

fn pass_doors(
    board: &Board,
    word: Word<'_>,
    layers: &mut Layers,
    meter: &mut Meter,
) -> Result<Option<Reason>, Stop> {
    let steps = DOOR_STEPS + DOOR_STEPS_PER_INPUT * (board.cell_count() + word.len()) as u64;
    match meter.ration(steps, |meter| doors::narrow(board, word, layers, meter))? {
        Some(Some(reason)) => Ok(Some(reason)),
        _ => Ok(layers.settle(meter)?.map(|conflict| conflict.reason(word))),
    }
}

fn split_by_colour(layers: Layers, word: Word<'_>, meter: &mut Meter) -> Result<Conclusion, Stop> {
    let (mut survivors, mut reasons) = (Vec::new(), Vec::new());
    for (first_colour, mut layers) in [layers.clone(), layers].into_iter().enumerate() {
        layers.start_on_colour(first_colour, meter)?;
        match layers.settle(meter)? {
            Some(conflict) => reasons.push(conflict.reason(word)),
            None => survivors.push(layers),
        }
    }
    Ok(match reasons.try_into() {
        Ok(both) => Conclusion::Absent(Reason::EitherColour(both)),
        Err(_) => Conclusion::Layers(survivors),
    })
}
