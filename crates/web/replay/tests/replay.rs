//! What the page is given to show. `crates/web/tests` checks what it makes of it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use wordsearch::{
    Adjacency, Board, Budget, Folding, Meter, OnPath, Solver, SolverExt, Stop, Word, WordList,
};
use wordsearch_replay::Replay;

fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn replay(replay: &Replay, solver: &str) -> Value {
    data_of(&replay.page(&[wordsearch::solver(solver).unwrap()]).unwrap())
}

#[test]
fn a_replay_keeps_tiles_and_words_as_text() {
    let board = Board::from_tiles([["</script>", "<!--"]]).unwrap();
    let solvers: Vec<_> = wordsearch::solvers().collect();
    let page = Replay::new(&board, "</script><!--").page(&solvers).unwrap();
    assert_eq!(page.matches("</script>").count(), page.matches("<script").count());
    assert!(!page.contains("<!--"));
    assert_eq!(data_of(&page)["puzzle"]["board"]["kinds"][0]["text"], "</script>");
}

#[test]
fn a_long_replay_is_cut_off_and_its_totals_and_path_are_not() {
    let board = Board::from_rows(["aab", "aax"]).unwrap();
    let search = &replay(&Replay::new(&board, "aaaab").with_events(2), "recursive")["searches"][0];
    assert_eq!(search["visits"]["cell"], json!([0, 3]));
    assert_eq!(search["path"], json!([0, 3, 4, 1, 2]));
    assert_eq!(search["heat"], json!([1, 1, 1, 1, 1, 0]));
    assert_eq!(search["depths"], json!([1, 1, 1, 1, 1]));
}

#[test]
fn a_replay_has_the_steps_of_a_plain_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row = || (0..9).map(|_| rng.choice(['a', 'a', 'b']).unwrap()).collect::<String>();
    let rows: Vec<_> = (0..9).map(|_| row()).collect();
    let snake = |(index, row): (usize, &String)| match index % 2 {
        0 => row.clone(),
        _ => row.chars().rev().collect(),
    };
    let word: String = rows.iter().enumerate().skip(3).map(snake).collect();
    let board = Board::from_rows(&rows).unwrap();
    for solver in wordsearch::solvers().chain(wordsearch::techniques()) {
        let (name, mut meter) = (solver.about().name().to_owned(), Budget::unlimited().start());
        _ = solver.find(&board, &word, &mut meter);
        let search = &replay(&Replay::new(&board, &word).with_timeout(None), &name)["searches"][0];
        assert_eq!(search["steps"], meter.steps(), "{name}");
        assert_eq!(search["method"], json!(meter.method()), "{name}");
    }
}

#[test]
fn a_replay_shows_what_deduction_struck_out() {
    let board = Board::from_rows(["abxa", "xcxb"]).unwrap();
    let narrowing = &replay(&Replay::new(&board, "abc"), "constraint")["searches"][0]["narrowing"];
    assert_eq!(narrowing["stages"][0], json!(["letters", 5]));
    assert_eq!(narrowing["candidates"], json!([1, 1, 0, 0, 0, 1, 0, 0]));
}

/// Never ends, and counts how often it is started.
struct Endless(AtomicUsize);

impl Solver for Endless {
    fn search(
        &self,
        _: &Board,
        _: Word<'_>,
        meter: &mut Meter,
        _: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        self.0.fetch_add(1, Ordering::Relaxed);
        loop {
            meter.spend(1)?;
        }
    }
}

#[test]
fn a_solver_that_times_out_runs_once_and_is_named() {
    let (board, endless) = (Board::from_rows(["a"]).unwrap(), Endless(AtomicUsize::new(0)));
    let replay = Replay::new(&board, "a").with_timeout(Some(Duration::from_millis(5)));
    let data =
        data_of(&replay.page(&[wordsearch::solver("recursive").unwrap(), &endless]).unwrap());
    assert_eq!(endless.0.into_inner(), 1);
    assert_eq!(
        data["account"]["why"][1],
        "No answer from replay::Endless: timed out after 0.005 s."
    );
}

fn account(rows: &[&str], word: &str, solvers: &str) -> Value {
    let solvers = Vec::from_iter(solvers.split(',').map(|name| wordsearch::solver(name).unwrap()));
    let board = Board::from_rows(rows).unwrap();
    data_of(&Replay::new(&board, word).page(&solvers).unwrap())["account"]["why"].clone()
}

#[test]
fn the_account_says_why_a_search_was_shorter() {
    assert_eq!(
        account(&["ABCE", "SFES", "ADEE"], "ABCESEEEFS", "recursive,bitboard"),
        json!([
            "recursive and bitboard search the same tree of paths, and differ in the cost of a \
                step. The 13 visits of bitboard, against 15, are the luck of which neighbour is \
                tried first."
        ])
    );
    assert_eq!(
        account(&["aa", "aa"], "aab", "iterative,trie,bitboard+prune"),
        json!([
            "iterative and trie search the same tree of paths, in 12 visits each. They differ in the cost of a step.",
            "bitboard+prune only counts letters: the word needs 1 of 'b' and the board has 0.",
        ])
    );
    assert_eq!(
        account(&["aaab"], "aab", "recursive+prune")[0],
        "recursive+prune starts from the last letter, which is rarer on the board, and takes 3 steps."
    );
    let by_auto = account(&["aaab"], "aab", "auto")[0].to_string();
    assert!(by_auto.contains("by the method “scan”"), "{by_auto}");
    assert_eq!(
        account(&["aaab"], "baa", "recursive+prune")[0],
        "recursive+prune gains nothing here by counting letters, and takes 3 steps."
    );
}

#[test]
fn a_proof_marks_the_cells_that_it_is_about() {
    let board = Board::from_rows(["aaax", "xxxa"]).unwrap();
    let search = &replay(&Replay::new(&board, "aaaa"), "constraint")["searches"][0];
    assert_eq!(search["proof"]["marks"], json!([1, 3, 1, 0, 0, 0, 0, 1]));

    let board = Board::from_rows(["abbc", "bbbb"]).unwrap();
    let proof = &replay(&Replay::new(&board, "bac"), "constraint")["searches"][0]["proof"];
    assert_eq!(proof["marks"], json!([1, 0, 0, 0, 0, 0, 0, 0]));
    assert_eq!(proof["letters"], json!({"start": 1, "end": 3}));
}

#[test]
fn a_list_is_one_turn_for_the_trie_and_a_turn_a_word_for_others() {
    let board = Board::from_rows(["te", "ma"]).unwrap();
    let list = WordList::new(["TEA", "at", "team"], Folding::EXACT.ignore_case(true));
    let words = |solver| {
        let data = replay(&Replay::of_list(&board, &list), solver);
        assert_eq!(data["account"]["answer"], "The board has 2 of 3 words.");
        assert_eq!(data["searches"][0]["found"], json!([0, 2]));
        Value::from_iter(
            data["searches"][0]["turns"].as_array().unwrap().iter().map(|it| it["word"].clone()),
        )
    };
    assert_eq!((words("trie"), words("recursive")), (json!([null]), json!([0, 1, 2])));
}

#[test]
fn the_trie_starts_letter_by_letter_and_the_textbook_cell_by_cell() {
    let board = Board::from_rows(["abab"]).unwrap();
    let list = WordList::new(["aa", "bb"], Folding::EXACT);
    let starts = |solver| {
        replay(&Replay::of_list(&board, &list), solver)["searches"][0]["visits"]["cell"].clone()
    };
    assert!([json!([0, 2, 1, 3]), json!([1, 3, 0, 2])].contains(&starts("trie")));
    assert_eq!(starts("trie-textbook"), json!([0, 1, 2, 3]));
}

/// Backtracks in the order of `moves`, noting each cell that it takes, until the word is spelled.
fn backtrack(
    board: &Board,
    rest: &[u8],
    moves: &[(isize, isize)],
    path: &mut Vec<usize>,
    visits: &mut Vec<usize>,
) -> bool {
    let Some((&letter, rest)) = rest.split_first() else { return true };
    let ways: Vec<_> =
        match path.last().map(|cell| (cell / board.columns(), cell % board.columns())) {
            None => board.cells().collect(),
            Some((row, column)) => moves
                .iter()
                .filter_map(|&(down, right)| {
                    board.cell_at(row.wrapping_add_signed(down), column.wrapping_add_signed(right))
                })
                .collect(),
        };
    for cell in ways {
        if board.tile(cell).as_bytes() == [letter] && !path.contains(&cell.index()) {
            visits.push(cell.index());
            path.push(cell.index());
            if backtrack(board, rest, moves, path, visits) {
                return true;
            }
            path.pop();
        }
    }
    false
}

#[test]
fn each_strategy_really_tries_its_moves_in_the_order_that_the_page_shows() {
    let mut rng = fastrand::Rng::with_seed(2);
    // `bitboard` changes its layout after 64 cells and after 128.
    for (rows, columns) in [(3, 4), (1, 9), (8, 8), (8, 16), (3, 43), (14, 14)] {
        for adjacency in [Adjacency::Orthogonal, Adjacency::King] {
            let mut text = |length| {
                String::from_iter((0..length).map(|_| rng.choice(['a', 'b', 'c']).unwrap()))
            };
            let board = Board::from_rows((0..rows).map(|_| text(columns)))
                .unwrap()
                .with_adjacency(adjacency);
            for word in [text(7), text(4) + "z"] {
                for name in [
                    "recursive",
                    "recursive-inplace",
                    "iterative",
                    "bitboard",
                    "trie",
                    "trie-textbook",
                ] {
                    let search = &replay(&Replay::new(&board, &word), name)["searches"][0];
                    let moves: Vec<_> =
                        serde_json::from_value(search["strategy"]["moves"].clone()).unwrap();
                    let mut visits = Vec::new();
                    backtrack(&board, word.as_bytes(), &moves, &mut Vec::new(), &mut visits);
                    assert_eq!(
                        search["visits"]["cell"],
                        json!(visits),
                        "{name}, {rows}x{columns}, {word}"
                    );
                }
            }
        }
    }
}

#[test]
fn no_state_is_shown_where_a_word_splits_into_tiles_in_several_ways() {
    let strategy = |tiles| {
        let board = Board::from_tiles([tiles]).unwrap();
        replay(&Replay::new(&board, "qui"), "iterative")["searches"][0]["strategy"]["kind"].clone()
    };
    assert_eq!(
        (strategy(["qu", "i", "u"]), strategy(["qu", "i", "q"])),
        (json!("stack"), json!(null))
    );
}

#[test]
fn a_huge_board_is_cut_down_to_the_part_around_the_path() {
    let mut rows = vec!["x".repeat(500); 500];
    rows[499].replace_range(250..252, "ab");
    let board = Board::from_rows(&rows).unwrap();
    let data = replay(&Replay::new(&board, "ab"), "recursive");
    let window = json!({"top": 100, "left": 50, "rows": 400, "columns": 400});
    assert_eq!(data["puzzle"]["board"]["window"], window);
    assert_eq!(data["searches"][0]["heat"][399 * 400 + 200], 1);
}

#[test]
fn a_board_of_long_tiles_is_cut_down_too() {
    let row = |row| (0..40).map(move |column| format!("{:01000}", row * 40 + column));
    let board = Board::from_tiles((0..40).map(row)).unwrap();
    let window = &replay(&Replay::new(&board, "x"), "recursive")["puzzle"]["board"]["window"];
    assert_eq!([&window["rows"], &window["columns"]], [32, 32]);
}
