//! What follows from a path having no short loop: narrower layers, and the states.

use std::sync::Arc;

use wordsearch_core::*;
use wordsearch_deduce::tables::{Layers, States, Walks, layers_of};
use wordsearch_deduce::{Deduction, Rules, deduce};
use wordsearch_families::{Size, family, oracle};

/// Only a solver is handed a [`Word`].
struct Inspector<F>(F);

impl<F: Fn(&Layers, &mut Meter) + Send + Sync> Solver for Inspector<F> {
    fn search(
        &self,
        board: &Board,
        word: Word,
        meter: &mut Meter,
        _: &mut OnPath,
    ) -> Result<(), Stop> {
        let Deduction::Open(candidates) = deduce(board, word, Rules::none(), meter)? else {
            panic!("no rule is on")
        };
        self.0(&layers_of(&candidates).unwrap()[0], meter);
        Ok(())
    }
}

/// Calls `check` with layers that hold every cell with the right letter.
fn inspect(board: &Board, word: &str, check: impl Fn(&Layers, &mut Meter) + Send + Sync) {
    let outcome = Inspector(check).find(board, word, &mut Budget::unlimited().start());
    assert_eq!(outcome, Outcome::Absent(Reason::Exhausted), "the check has run");
}

/// Words that fill nearly all of a small board. Some have two letters swapped.
fn tight_words() -> impl Iterator<Item = (Board, String)> {
    (0..480).map(|seed| {
        let (rows, columns) = [(4, 4), (3, 5), (2, 6), (1, 9), (5, 3)][seed % 5];
        let adjacency = [Adjacency::Orthogonal, Adjacency::King][seed / 20 % 2];
        let size = Size::new(rows, columns, rows * columns - seed % 3).with_adjacency(adjacency);
        let case = family("few-letters").unwrap().generate(size, seed as u64, &Arc::default());
        let Question::Find(word) = case.problem.question() else { panic!("it is one word") };
        let mut letters: Vec<char> = word.chars().collect();
        letters.swap(seed % 6, seed % 6 + seed % 2);
        (case.problem.board().clone(), letters.into_iter().collect())
    })
}

fn is_a_walk(path: &[Cell], states: &States, layers: &Layers) -> bool {
    let is_on_path = |position: usize, state: usize| {
        let part = &states.parts[position];
        let cell = usize::from(states.cell_of[part.states.start + state]);
        layers.grid().cell(states.spots[part.cells.start + cell]) == path[position]
    };
    let mut reached: Vec<usize> = (0..states.parts[0].states.len()).collect();
    for (position, part) in states.parts[..path.len() - 1].iter().enumerate() {
        reached.retain(|&state| is_on_path(position, state));
        let links = states.links[part.links.clone()].iter();
        let leaving = links.filter(|link| reached.contains(&link.from.into()));
        reached = leaving.map(|link| link.to.into()).collect();
    }
    reached.into_iter().any(|state| is_on_path(path.len() - 1, state))
}

#[test]
fn a_cell_that_needs_itself_again_is_struck_out() {
    inspect(&Board::from_rows(["baxbaaab", "aaxxxxxx"]).unwrap(), "baaab", |layers, meter| {
        let narrowed = layers.without_loops(meter).unwrap().unwrap();
        let cells = narrowed.spots(0).map(|spot| layers.grid().cell(spot));
        assert_eq!(Vec::from_iter(cells), [3, 7].map(Cell::new));
    });
}

#[test]
fn a_loop_is_seen_by_a_memory_of_its_length_and_by_no_shorter_one() {
    for (rows, word, length) in [
        (&["ba", "aa"][..], "baaab", 4),
        (&["bcd", "gfe"], "bcdefgb", 6),
        (&["bcd", "ixe", "hgf"], "bcdefghib", 8),
    ] {
        inspect(&Board::from_rows(rows).unwrap(), word, |layers, meter| {
            let mut walks = |memory| Walks::of(layers, memory, usize::MAX, meter).unwrap();
            assert!(matches!(walks(length), Walks::Impossible), "{word}");
            assert!(matches!(walks(length - 1), Walks::Through(_)), "{word}");
            assert!(layers.without_loops(meter).unwrap().is_none(), "{word}");
        });
    }
}

#[test]
fn too_many_states_prove_nothing() {
    inspect(&Board::from_rows(["aaaaa"; 5]).unwrap(), &"a".repeat(20), |layers, meter| {
        assert!(matches!(Walks::of(layers, 8, 1000, meter).unwrap(), Walks::TooMany));
    });
}

#[test]
fn no_path_is_lost_when_the_word_only_just_fits() {
    for (board, word) in tight_words() {
        let paths = oracle::paths(&board, &word);
        let longest_memory = if board.adjacency().has_diagonals() { 5 } else { 8 };
        inspect(&board, &word, |layers, meter| {
            let narrowed = layers.without_loops(meter).unwrap();
            for (position, cell) in paths.iter().flat_map(|path| path.iter().enumerate()) {
                let mut spots = narrowed.iter().flat_map(|layers| layers.spots(position));
                assert!(spots.any(|spot| layers.grid().cell(spot) == *cell), "{board} {word}");
            }
            for memory in [2, 4, longest_memory] {
                let walks = Walks::of(layers, memory, usize::MAX, meter).unwrap();
                let holds = |path: &Vec<Cell>| matches!(&walks, Walks::Through(states) if is_a_walk(path, states, layers));
                assert!(paths.iter().take(20).all(holds), "{board} {word}, memory {memory}");
            }
        });
    }
}
