//! Who searches a board whose tiles can split the word in more than one way.
//!
//! A solver takes one split at a time, and each `th` in a word can double their number. So the
//! splits that the board cannot walk are struck out first, which on ordinary text leaves about
//! one. If many remain, a search over the tiles themselves covers them all at once.

use super::lattice::Lattice;
use super::splits::Splits;
use super::tile_search::TileSearch;
use crate::{Board, Cell, Meter, Reason, Stop, Verdict, Word};

/// Up to this many splits are left to the solver alone, to count or list.
const FEW_SPLITS: usize = 4;

/// The most splits that a solver is given to find a path in. They share its steps.
const MOST_SPLITS_TRIED: usize = 32;

/// The steps for the first turn, beside some for each cell and letter.
const FIRST_TURN: u64 = 4096;

/// A solver starts afresh in each turn, so turns grow fast enough to make that cheap.
const TURN_GROWTH: u64 = 4;

/// Some of a word's paths.
pub(crate) enum Portion<'a> {
    /// All those along these tiles, which are for a solver to find.
    Split(Word<'a>),
    /// Just this one.
    Path(&'a [Cell]),
}

type SearchFirst<'a> = dyn FnMut(Word<'_>, &mut Meter) -> Result<Verdict, Stop> + 'a;
type Take<'a> = dyn FnMut(Portion<'_>, &mut Meter) -> Result<(), Stop> + 'a;

pub(super) fn find(
    board: &Board,
    text: &str,
    meter: &mut Meter,
    search_first: &mut SearchFirst<'_>,
) -> Result<Verdict, Stop> {
    let Some(lattice) = Lattice::new(board, text, meter)? else {
        return Ok(Verdict::Absent(Reason::NoSpelling));
    };
    let Splits { mut list, is_complete } = Splits::first(MOST_SPLITS_TRIED, &lattice, meter)?;
    match &list[..] {
        [] if is_complete && !lattice.is_ambiguous() => {
            return Ok(Verdict::Absent(Reason::NoSpelling));
        }
        [symbols] if is_complete => {
            return Ok(match search_first(Word::of_tiles(board, symbols), meter)? {
                // The reason against one split says nothing of those that were struck out.
                Verdict::Absent(_) if lattice.is_ambiguous() => Verdict::Absent(Reason::Exhausted),
                verdict => verdict,
            });
        }
        _ => {}
    }

    let mut searches = [TileSearch::exhaustive(&lattice), TileSearch::retreating(&lattice)];
    let mut turn = FIRST_TURN + 4 * (board.cell_count() + lattice.letter_count()) as u64;
    loop {
        let ration = turn.saturating_mul(2) / list.len().max(1) as u64;
        for split in std::mem::take(&mut list) {
            // A solver may take time in proportion to the board before its first step.
            meter.poll()?;
            let word = Word::of_tiles(board, &split);
            match meter.ration(ration, |meter| search_first(word, meter))? {
                Some(Verdict::Absent(_)) => {}
                Some(found) => return Ok(found),
                None => list.push(split),
            }
        }
        if list.is_empty() && is_complete {
            return Ok(Verdict::Absent(Reason::Exhausted));
        }
        meter.set_method(TileSearch::METHOD);
        for search in &mut searches {
            match meter.ration(turn, |meter| search.advance(meter))? {
                Some(true) => return Ok(Verdict::Found(search.path().to_vec())),
                Some(false) => return Ok(Verdict::Absent(Reason::Exhausted)),
                None => {}
            }
        }
        turn = turn.saturating_mul(TURN_GROWTH);
    }
}

pub(super) fn for_each(
    board: &Board,
    text: &str,
    meter: &mut Meter,
    take: &mut Take<'_>,
) -> Result<(), Stop> {
    let Some(lattice) = Lattice::new(board, text, meter)? else { return Ok(()) };
    let splits = Splits::first(FEW_SPLITS, &lattice, meter)?;
    if splits.is_complete {
        return splits.list.iter().try_for_each(|symbols| {
            meter.poll()?;
            take(Portion::Split(Word::of_tiles(board, symbols)), meter)
        });
    }
    meter.set_method(TileSearch::METHOD);
    let mut search = TileSearch::exhaustive(&lattice);
    while search.advance(meter)? {
        take(Portion::Path(search.path()), meter)?;
    }
    Ok(())
}
