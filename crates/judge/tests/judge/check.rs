//! `Check` against one right solver and a faulty copy of it for each well-known mistake.

use std::time::Duration;

use wordsearch::Adjacency;
use wordsearch_families::oracle;
use wordsearch_formats::Case;
use wordsearch_judge::{Check, CheckReport, Grade, OutsideSolver, is_within_leetcode_limits};

use crate::{AMPLE, assert_has, lacks};

const STEPS: &str = "(row, column - 1)]";
const DIAGONALS: &str =
    "(row, column - 1), *product((row - 1, row + 1), (column - 1, column + 1))]";
const RECURSION: &str = "            found = any(search(*step, index + 1) for step in steps)";

/// Gives `Solution.py`, which a check otherwise finds without it, its `findWords`.
const FOR_LISTS: (&str, &str) = ("def unused", "def findWords");

/// Checks `Solution.py` after replacing text in it, or says that Python is missing.
fn check_edited(check: Check, edits: &[(&str, &str)]) -> Option<CheckReport> {
    if lacks("python3") {
        return None;
    }
    let mut source = include_str!("solutions/Solution.py").replace(FOR_LISTS.1, FOR_LISTS.0);
    for (old, new) in edits {
        assert_has(&source, old);
        source = source.replace(old, new);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Solution.py");
    std::fs::write(&path, source).unwrap();
    let solver = OutsideSolver::new([path]).unwrap().with_startup(AMPLE);
    Some(check.run(solver, |_| {}))
}

fn patient() -> Check {
    Check::new().with_timeout(Some(AMPLE)).with_random_cases(Some(5000))
}

/// Asserts that the check finds a wrong answer on at most `most_cells`, and prints a true case.
#[track_caller]
fn assert_caught(check: Check, edits: &[(&str, &str)], most_cells: usize, wanted: &str) {
    let Some(report) = check_edited(check, edits) else { return };
    let text = report.to_string();
    assert_eq!(report.grade(), Grade::Wrong, "{text}");
    assert_has(&text, wanted);
    let fields: serde_json::Value = serde_json::from_str(&report.to_json("mine")).unwrap();
    let case = Case::from_line(&fields["case"].to_string()).unwrap();
    let before_cautions = text.split("\ncaution: ").next().unwrap();
    assert!(before_cautions.trim_end().ends_with(case.to_judge_lines().trim_end()), "{text}");
    assert!(!text.contains("board ="), "{text}");
    assert_eq!(case.expected, Some(oracle::solve(&case.problem)), "{text}");
    assert!(case.problem.board().cell_count() <= most_cells, "{text}");
}

#[test]
fn marks_never_cleared() {
    let edit = ("            board[row][column] = letter\n", "");
    assert_caught(patient(), &[edit], 6, "is on the board");
}

#[test]
fn failures_cached_by_cell_and_position() {
    let cached = "            found = (row, column, index) not in failed and \
        any(search(*step, index + 1) for step in steps)\n            failed.add((row, column, index))";
    assert_caught(patient(), &[(RECURSION, cached)], 12, "answered false");
}

#[test]
fn wrap_at_the_edge() {
    let edit = ("0 <= column < columns", "-1 <= column < columns");
    assert_caught(patient(), &[edit], 4, "is not on the board");
}

#[test]
fn diagonal_steps() {
    assert_caught(patient(), &[(STEPS, DIAGONALS)], 4, "answered true");
}

#[test]
fn folded_case() {
    let edit =
        ("board[row][column] != word[index]", "board[row][column].lower() != word[index].lower()");
    assert_caught(patient(), &[edit], 1, "answered true");
}

#[test]
#[ignore = "slow"]
fn marking_by_arithmetic() {
    for change in ["^ 32", "^ 45", "+ 42", "+ 57"] {
        let mark = format!("chr(ord(board[row][column]) {change})");
        assert_caught(patient(), &[("\"#\"", &mark)], 5, "answered true");
    }
}

#[test]
fn a_set_of_cells_that_is_too_small() {
    let bit = "(row * columns + column) % 32";
    let unless_used = format!("if {bit} in failed or not (0 <= row");
    let marking = format!("            failed.add({bit})\n{RECURSION}; failed.remove({bit})");
    let check = patient().with_leetcode_limits(true).with_random_cases(Some(0));
    let edits = [("if not (0 <= row", &*unless_used), (RECURSION, &marking)];
    assert_caught(check, &edits, 36, "is on the board");
}

#[test]
#[ignore = "slow"]
fn only_the_last_cells_of_the_path_remembered() {
    let edits = [
        ("column, index):", "column, index, path=()):"),
        ("if not (0 <= row", "if (row, column) in path[-13:] or not (0 <= row"),
        ("\"#\"", "board[row][column]"),
        ("index + 1)", "index + 1, (*path, (row, column)))"),
    ];
    let check = patient().with_leetcode_limits(true).with_random_cases(Some(0));
    assert_caught(check, &edits, 25, "is not on the board");
}

#[test]
fn a_fault_in_find_words_beside_a_right_exist() {
    let edits = [FOR_LISTS, ("reversed(words) if self.exist(board, word)", "words[1:] if False")];
    let check = Check::new().with_leetcode_limits(true).with_random_cases(Some(0));
    assert_caught(check, &edits, 1, "left out");
}

#[test]
fn only_the_first_matching_neighbour() {
    let first = "            steps = [(r, c) for r, c in steps \
        if 0 <= r < rows and 0 <= c < columns and board[r][c] == word[index + 1]][:1]\n";
    assert_caught(patient(), &[(RECURSION, &format!("{first}{RECURSION}"))], 6, "answered false");
}

#[test]
#[ignore = "slow"]
fn state_that_leaks_into_the_next_call() {
    let edits = [
        ("class Solution:", "class Solution:\n    found = False"),
        (
            "                return True",
            "                Solution.found = True\n                return True",
        ),
        ("        return any(search(row", "        return Solution.found or any(search(row"),
    ];
    assert_caught(patient(), &edits, 1, "after 1 earlier case, so state leaks");
}

#[test]
fn a_word_listed_once_for_each_path() {
    let edit = ("if self.exist(board, word)]", "if self.exist(board, word)] * 2");
    assert_caught(patient().with_lists(true), &[FOR_LISTS, edit], 1, "twice");
}

#[test]
fn four_neighbours_where_eight_are_wanted() {
    assert_caught(patient().with_adjacency(Adjacency::King), &[], 4, "is on the board");
}

#[test]
fn a_crash_is_shrunk_and_shows_the_error() {
    let edit = ("0 <= row < rows", "0 <= row <= rows");
    assert_caught(patient(), &[edit], 2, "IndexError");
}

#[test]
#[ignore = "slow"]
fn a_right_textbook_solver_is_slow_and_not_wrong() {
    let check =
        Check::new().with_timeout(Some(Duration::from_secs(2))).with_random_cases(Some(300));
    let king_lists = check.clone().with_lists(true).with_adjacency(Adjacency::King);
    for (check, edits) in [(check, &[][..]), (king_lists, &[FOR_LISTS, (STEPS, DIAGONALS)])] {
        let Some(report) = check_edited(check, edits) else { return };
        assert_eq!(report.grade(), Grade::Slow, "{report}");
        assert!(report.to_string().starts_with("slow: the solver took over"), "{report}");
        assert_has(&report.to_string(), "To get further, ");
    }
}

#[test]
#[ignore = "slow"]
fn the_suggested_trick_gets_a_solver_further_up_the_ladder() {
    // The solver stalls after a number of calls, so that the machine's speed does not choose the rung.
    let stalls = (
        "        def search(row, column, index):\n",
        "        calls = iter(range(100_000))
        def search(row, column, index):
            if next(calls, None) is None: __import__('time').sleep(1000)\n",
    );
    let counts_letters =
        ("failed = set()", "if Counter(word) - Counter(chain(*board)): return False");
    let check = Check::new().with_timeout(Some(Duration::from_secs(3))).with_random_cases(Some(10));
    for (edits, wanted) in [
        (&[stalls][..], "passed 1 of the ladder's 13 rungs. To get further, count"),
        (&[stalls, counts_letters], "passed 4 of the ladder's 13 rungs. To get further, search"),
    ] {
        let Some(report) = check_edited(check.clone(), edits) else { return };
        assert_has(&report.to_string(), wanted);
    }
}

#[test]
#[ignore = "slow"]
fn a_solver_that_is_slow_to_call_is_asked_fewer_small_cases() {
    if lacks("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sleepy.py");
    let source = include_str!("solutions/Solution.py")
        .replace("findWords", "unused")
        .replace("failed = set()", "__import__('time').sleep(0.3)");
    std::fs::write(&path, source).unwrap();
    let mut stages = Vec::new();
    let check = Check::new().with_timeout(Some(Duration::from_secs(2))).with_random_cases(Some(0));
    check.with_leetcode_limits(true).run_file(&path, |line| stages.push(line.to_owned()));
    assert_has(&stages[2], "no time for more");
}

#[test]
#[ignore = "slow"]
fn a_solution_that_relies_on_the_judges_limits_is_told_so() {
    let edit = (
        "        def search(",
        "        assert max(len(board), len(board[0])) <= 6\n        def search(",
    );
    assert_caught(patient(), &[edit], 7, "outside LeetCode's limits of 6×6");
    let check = Check::new().with_random_cases(Some(300)).with_leetcode_limits(true);
    let Some(report) = check_edited(check, &[edit]) else { return };
    assert_ne!(report.grade(), Grade::Wrong, "{report}");
}

#[test]
fn a_solution_to_the_list_problem_is_asked_for_lists() {
    let edits = [FOR_LISTS, ("exist", "has"), ("reversed(words)", "words[1:]")];
    assert_caught(patient(), &edits, 1, "left out");
}

#[test]
fn the_judges_limits_differ_for_one_word_and_for_lists() {
    for (line, is_within) in [
        (r#"{"board":["abcdeF"],"word":"aaaaaaaaaaaaaaa"}"#, true),
        (r#"{"board":["abcdefg"],"word":"a"}"#, false),
        (r#"{"board":["abcdefg"],"words":["a"]}"#, true),
        (r#"{"board":["a"],"words":["A"]}"#, false),
        (r#"{"board":["a"],"words":["aaaaaaaaaaa"]}"#, false),
        (r#"{"board":["a1"],"word":"a"}"#, false),
        (r#"{"board":["a"],"word":"a","count":true}"#, false),
        (r#"{"board":["a"],"word":"a","adjacency":"king"}"#, false),
    ] {
        let problem = Case::from_line(line).unwrap().problem;
        assert_eq!(is_within_leetcode_limits(&problem), is_within, "{line}");
    }
}
