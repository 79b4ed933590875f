//! Each rule against the oracle, on words that only just fit and on the same words one letter
//! longer, where it must be seen to fire.

mod dead_ends;
mod doors;
mod loops;

use std::cell::Cell as Counter;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use wordsearch_core::*;
use wordsearch_deduce::{Deduce, Deduction, Rule, Rules, deduce};
use wordsearch_families::oracle;

/// Lists the oracle's paths that lie in the candidates, once for each set that holds them.
struct Survivors(Rules, Vec<Vec<Cell>>);

impl Solver for Survivors {
    fn search(
        &self,
        board: &Board,
        word: Word,
        meter: &mut Meter,
        on_path: &mut OnPath,
    ) -> Result<(), Stop> {
        let Deduction::Open(candidates) = deduce(board, word, self.0, meter)? else {
            return Ok(());
        };
        for layers in wordsearch_deduce::tables::layers_of(&candidates).unwrap() {
            let holds = |(position, &cell): (usize, &Cell)| {
                layers.spots(position).any(|spot| layers.grid().cell(spot) == cell)
            };
            self.1
                .iter()
                .filter(|path| path.iter().enumerate().all(holds))
                .try_for_each(|path| on_path(path))?;
        }
        Ok(())
    }
}

fn reason(rules: Rules, board: &Board, word: &str) -> Option<Reason> {
    match Deduce::with_rules(rules).find(board, word, &mut Budget::unlimited().start()) {
        Outcome::Absent(reason) => Some(reason),
        _ => None,
    }
}

/// A board, and an absent word that is present without its last letter.
fn barely_absent() -> impl Strategy<Value = (Board, String)> {
    let bags = || select(&["ab", "aab", "aaab", "aaaabc", "a"][..]);
    let shapes = select(
        &[(4, 4, false), (3, 6, false), (5, 4, false), (1, 9, false), (3, 3, true), (2, 4, true)][..],
    );
    (shapes, bags(), bags(), vec(any::<u8>(), 20), vec(any::<u8>(), 21)).prop_map(
        |((rows, columns, is_king), board_bag, word_bag, cells, picks)| {
            let draw = |bag: &str, picks: &[u8]| -> String {
                picks
                    .iter()
                    .map(|&pick| char::from(bag.as_bytes()[usize::from(pick) % bag.len()]))
                    .collect()
            };
            let board =
                Board::from_rows(cells.chunks(columns).take(rows).map(|row| draw(board_bag, row)))
                    .unwrap();
            let board =
                board.with_adjacency(if is_king { Adjacency::King } else { Adjacency::Orthogonal });
            let word = draw(word_bag, &picks);
            let lengths: Vec<usize> = (0..=word.len()).collect();
            let length = lengths
                .partition_point(|&length| oracle::first_path(&board, &word[..length]).is_some());
            (board, word[..length].to_owned())
        },
    )
}

/// `rule` never loses a path, and refutes words that the rules it `builds_on` do not.
fn check(rule: Rule, builds_on: &[Rule]) {
    let without = builds_on.iter().fold(Rules::none(), |rules, &rule| rules.with(rule));
    let config = Config {
        cases: 500,
        rng_seed: RngSeed::Fixed(rule as u64),
        failure_persistence: None,
        ..Config::default()
    };
    let fired = Counter::new(0);
    let run = TestRunner::new(config).run(&barely_absent(), |(board, word)| {
        let fits = &word[..word.len() - 1];
        let paths = oracle::paths(&board, fits);
        for rules in
            [without.with(rule), Rules::all(), Rules::all().without(rule).with_cpu(Cpu::PORTABLE)]
        {
            let survivors = Survivors(rules, paths.clone()).count(
                &board,
                fits,
                &mut Budget::unlimited().start(),
            );
            prop_assert_eq!(survivors, Ok(paths.len() as u64));
        }
        let fires = reason(without.with(rule), &board, &word).is_some()
            && reason(without, &board, &word).is_none();
        fired.set(fired.get() + u32::from(fires));
        Ok(())
    });
    run.unwrap();
    assert!(fired.get() >= 5, "{rule:?} fired only {} times", fired.get());
}

#[test]
fn letters() {
    check(Rule::Letters, &[]);
}

#[test]
fn regions() {
    check(Rule::Regions, &[Rule::Letters]);
}

#[test]
fn pieces() {
    check(Rule::Pieces, &[Rule::Letters, Rule::Neighbours, Rule::NoReturn]);
}

#[test]
fn neighbours() {
    check(Rule::Neighbours, &[Rule::Letters]);
}

#[test]
fn no_return() {
    check(Rule::NoReturn, &[Rule::Neighbours]);
}

#[test]
fn taken() {
    check(Rule::Taken, &[Rule::Neighbours, Rule::NoReturn]);
}

#[test]
fn counting() {
    check(Rule::Counting, &[Rule::Letters, Rule::Neighbours, Rule::NoReturn, Rule::Taken]);
}

#[test]
fn colours() {
    check(Rule::Colours, &[Rule::Neighbours, Rule::NoReturn, Rule::Taken, Rule::Counting]);
}

#[test]
fn doors() {
    check(Rule::Doors, &[Rule::Letters, Rule::Neighbours, Rule::NoReturn, Rule::Taken]);
}

#[test]
fn reasons_are_sentences() {
    let say = |rules: &[Rule], rows: &str, word| {
        let rules = rules.iter().fold(Rules::none(), |rules, &rule| rules.with(rule));
        reason(rules, &Board::from_rows(rows.split('/')).unwrap(), word).unwrap().to_string()
    };
    assert_eq!(
        say(Rule::ALL, "ABCE/SFCS/ADEE", "ABCB"),
        "the word needs 2 of 'B' and the board has 1"
    );
    assert_eq!(
        say(Rule::ALL, ".a./aaa/.a.", "aaaa"),
        "the longest run of 'a' that fits is at most 3 and the word needs 4"
    );
    assert_eq!(
        say(Rule::ALL, "aaaaa/abcaa/aedaa/aaaab", "aabcdebaa"),
        "the piece 'bcdeb', from letter 3 of the word, is not on the board"
    );
    assert_eq!(
        say(&[Rule::Neighbours], "ab/cd", "ad"),
        "no 'a' can be letter 1 of the word: none joins up with the letters around it"
    );
    assert_eq!(
        say(&[Rule::Counting, Rule::Colours], "abaa/aaaa/aaab/aaaa", "aaaaaaaaaaaaaa"),
        "colour the board like a chessboard; starting on the top-left colour, 7 places in the word need 'a' and can \
         use at most 6 between them; starting on the other, 7 places in the word need 'a' and can use at most 6 between them"
    );
}

/// Lines of 63 cells and more make a move cross whole words of a layer.
#[test]
fn layers_keep_every_planted_cell_on_wide_boards() {
    for (rows, columns) in [(62, 70), (63, 63), (64, 66), (130, 127), (128, 129), (1, 300)] {
        for adjacency in [Adjacency::Orthogonal, Adjacency::King] {
            let letter =
                |row: usize, column: usize| ["a", "b", "c"][(row * 7 + column * column / 3) % 3];
            let board = Board::from_tiles(
                (0..rows).map(|row| (0..columns).map(move |column| letter(row, column))),
            )
            .unwrap();
            let board = board.with_adjacency(adjacency);
            let rim = (0..columns)
                .map(|column| (0, column))
                .chain((1..rows).map(|row| (row, columns - 1)));
            let path: Vec<Cell> =
                rim.map(|(row, column)| board.cell_at(row, column).unwrap()).collect();
            let word: String = path.iter().map(|&cell| board.tile(cell)).collect();
            for rules in [Rules::all(), Rules::all().with_cpu(Cpu::PORTABLE)] {
                let survivors = Survivors(rules, vec![path.clone()]).count(
                    &board,
                    &word,
                    &mut Budget::unlimited().start(),
                );
                assert_eq!(survivors, Ok(1), "{rows}x{columns} {adjacency:?}");
            }
        }
    }
}
