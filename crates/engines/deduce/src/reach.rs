//! The neighbour rule for layers that would not fit in memory: one pass, keeping one layer.

use wordsearch_core::{Meter, Reason, Stop, Symbol, Word};

use crate::grid::Grid;

/// The steps for the pass, for each cell and letter. A layer that stays wider refutes nothing.
const STEPS_PER_INPUT: u64 = 32;

/// Finds a letter of the word that no walk from its first letter reaches, even reusing cells.
pub(crate) fn refute(
    grid: &Grid,
    symbols: &[Symbol],
    word: Word<'_>,
    meter: &mut Meter,
) -> Result<Option<Reason>, Stop> {
    let steps = STEPS_PER_INPUT * (grid.spot_limit() + word.len()) as u64;
    let position = meter.ration(steps, |meter| first_unreached(grid, symbols, &word, meter))?;
    Ok(position.flatten().map(|position| Reason::NoCellLeft {
        position,
        letter: word.text_of(word[position]).to_owned(),
    }))
}

fn first_unreached(
    grid: &Grid,
    symbols: &[Symbol],
    word: &[Symbol],
    meter: &mut Meter,
) -> Result<Option<usize>, Stop> {
    let mut layer = grid.spots_where(|spot| symbols[spot.index()] == word[0], meter)?;
    let mut next = Vec::new();
    // The last position whose layer each spot has joined.
    let mut joined = vec![0; grid.spot_limit()];
    for (position, &letter) in word.iter().enumerate().skip(1) {
        for spot in layer.drain(..) {
            meter.spend(grid.directions() as u64)?;
            for neighbour in grid.around(spot).filter(|spot| symbols[spot.index()] == letter) {
                if std::mem::replace(&mut joined[neighbour.index()], position) != position {
                    next.push(neighbour);
                }
            }
        }
        if next.is_empty() {
            return Ok(Some(position));
        }
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use wordsearch_core::{Adjacency, Board, Budget, Outcome, SolverExt};
    use wordsearch_families::oracle;

    use super::*;
    use crate::{Deduce, Rule, Rules};

    #[test]
    fn with_no_room_for_layers_it_refutes_some_words_and_never_a_present_one() {
        let solver = Deduce::with_rules(Rules::none().with(Rule::Neighbours));
        for adjacency in [Adjacency::Orthogonal, Adjacency::King] {
            let board =
                Board::from_rows(["aabc", "abcc", "bbac"]).unwrap().with_adjacency(adjacency);
            let mut refuted = 0;
            for number in 0..4_usize.pow(5) {
                let word: String =
                    (0..5).map(|at| ['a', 'b', 'c', 'd'][number >> (2 * at) & 3]).collect();
                let outcome =
                    solver.find(&board, &word, &mut Budget::unlimited().with_memory(0).start());
                if let Outcome::Absent(reason) = outcome {
                    assert!(matches!(reason, Reason::NoCellLeft { .. }), "{word}: {reason}");
                    assert_eq!(oracle::first_path(&board, &word), None, "{word}");
                    refuted += 1;
                }
            }
            assert!(refuted > 0);
        }
    }
}
