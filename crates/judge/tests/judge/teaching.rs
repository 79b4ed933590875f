//! What a check says beyond right and wrong: cautions, limits on size, tricks and missing tools.

use std::fs;
use std::path::Path;

use wordsearch_judge::{Check, CheckReport, Grade};

use crate::{assert_has, fixture, folder_of, lacks};

fn few_cases() -> Check {
    Check::new().with_random_cases(Some(0))
}

/// Checks a copy of a file in which each first text has become the second.
fn check_edited(check: &Check, path: &Path, edits: &[(&str, &str)]) -> CheckReport {
    let mut source = fs::read_to_string(path).unwrap();
    for (old, new) in edits {
        assert_has(&source, old);
        source = source.replace(old, new);
    }
    let name = path.file_name().unwrap().to_str().unwrap();
    check.run_file(&folder_of(&[(name, &source)]).path().join(name), |_| {})
}

#[track_caller]
fn assert_cautions(file: &str, edits: &[(&str, &str)], wanted: &[&str]) -> String {
    let report = check_edited(&few_cases().with_leetcode_limits(true), &fixture(file), edits);
    assert!(report.grade() <= Grade::Slow, "{file}: {report}");
    assert_eq!(report.cautions(), wanted, "{file}: {report}");
    assert_has(&report.to_json(file), &format!(r#""cautions":{wanted:?}"#).replace(' ', ""));
    let text = report.to_string();
    assert_eq!(text.matches("Second call: ").count(), wanted.len(), "{file}: {text}");
    text
}

const ONLY_EXIST: (&str, &str) = ("findWords", "unused");

#[test]
fn python_gets_both_cautions_with_their_calls() {
    if lacks("python3") {
        return;
    }
    let edits = [
        ONLY_EXIST,
        ("class Solution:", "class Solution:\n    hit = False"),
        (
            "        failed = set()",
            "        if self.hit or Counter(word) - Counter(chain(*board)): return self.hit",
        ),
        (
            "                return True",
            "                self.hit, board[row][column] = True, None\n                return True",
        ),
    ];
    let text = assert_cautions("Solution.py", &edits, &["changes-board", "keeps-state"]);
    assert_has(
        &text,
        "with the same board\nThen the solver answered false, and the answer is true.",
    );
    assert_has(
        &text,
        "on the same object\nThen the solver answered true, and the answer is false.",
    );
}

#[test]
#[ignore = "slow"]
fn the_two_classic_faults_get_their_cautions() {
    if !lacks("javac") && !lacks("c++") {
        assert_cautions("graded/keeps_flag.java", &[], &["keeps-state"]);
        assert_cautions("graded/leaves_marks.cpp", &[], &["changes-board"]);
    }
}

#[test]
#[ignore = "slow"]
fn marks_left_after_a_hit_get_a_caution_in_every_language() {
    let restores = "board[row][column] = letter";
    let (unless_found, plain) = (format!("if (!found) {restores}"), ("find_words", "unused"));
    for (tool, file, edits) in [
        ("cc", "Solution.c", &[ONLY_EXIST, (restores, &*unless_found)][..]),
        ("go", "Solution.go", &[ONLY_EXIST, (restores, &format!("if !found {{ {restores} }}"))]),
        ("javac", "Solution.java", &[ONLY_EXIST, (restores, &unless_found)]),
        ("node", "Solution.js", &[ONLY_EXIST, (restores, &unless_found)]),
        ("ruby", "Solution.rb", &[plain, (restores, &format!("{restores} unless found"))]),
        ("tsc", "Solution.ts", &[ONLY_EXIST, (restores, &unless_found)]),
        (
            "rustc",
            "Solution.rs",
            &[
                plain,
                (restores, &format!("if !found {{ {restores} }}")),
                ("exist(mut board: Vec", "exist(mut board: &mut Vec"),
                ("exist(board.clone()", "exist(&mut board.clone()"),
            ],
        ),
    ] {
        if !lacks(tool) {
            assert_cautions(file, edits, &["changes-board"]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn state_in_an_object_gets_a_caution_in_every_language_that_has_objects() {
    let in_go = "type Solution struct{ hit bool }\n\
        func (s *Solution) exist(board [][]byte, word string) bool {\n\
        s.hit = s.hit || has(board, word); return s.hit }\nfunc main(";
    let in_ruby =
        "class Solution\ndef exist(board, word)\n@hit ||= has(board, word)\nend\nend\nputs";
    let in_script = "export class Solution { hit = false;\n\
        exist(board, word) { return this.hit ||= has(board, word); } }\nconsole.log";
    let to_has = ("exist", "has");
    for (tool, file, edits) in [
        ("go", "Solution.go", &[ONLY_EXIST, to_has, ("func main(", in_go)][..]),
        ("ruby", "Solution.rb", &[("find_words", "unused"), to_has, ("puts", in_ruby)]),
        ("node", "Solution.js", &[ONLY_EXIST, to_has, ("console.log", in_script)]),
        // A list of results that is never emptied.
        (
            "c++",
            "Solution.cpp",
            &[("        vector<string> found;", ""), ("public:", "public: vector<string> found;")],
        ),
    ] {
        if !lacks(tool) {
            assert_cautions(file, edits, &["keeps-state"]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_right_solution_gets_no_caution_in_any_language() {
    let tools = ["cc", "c++", "go", "javac", "node", "python3", "ruby", "rustc", "tsc"];
    for (tool, end) in tools.iter().zip(["c", "cpp", "go", "java", "js", "py", "rb", "rs", "ts"]) {
        if !lacks(tool) {
            let lists = if ["rb", "rs"].contains(&end) { "find_words" } else { "findWords" };
            assert_cautions(&format!("Solution.{end}"), &[(lists, "unused")], &[]);
        }
    }
}

#[track_caller]
fn assert_wrong_beyond_the_limits(file: &str, edits: &[(&str, &str)]) {
    let report = check_edited(&few_cases(), &fixture(file), edits);
    assert_eq!((report.grade(), report.is_beyond_leetcode()), (Grade::Wrong, true), "{report}");
    assert_eq!(report.rungs(), None, "{report}");
}

#[test]
#[ignore = "slow"]
fn a_limit_on_size_is_caught_before_the_ladder() {
    if lacks("javac") || lacks("python3") {
        return;
    }
    assert_wrong_beyond_the_limits("graded/mask64.java", &[]);
    for key in ["r*10+c", "r*100+c", "r*127+c", "c*127+r", "(r*C+c)%256", "min(r*C+c, 32767)"] {
        assert_wrong_beyond_the_limits("graded/key_times_ten.py", &[("r*10+c", key)]);
    }
}

#[test]
#[ignore = "slow"]
fn no_earlier_trick_passes_a_rung() {
    if lacks("c++") || lacks("python3") {
        return;
    }
    let stopped_at = |report: CheckReport, trick: &str, rung: &str| {
        assert_eq!(report.label(), "slow", "{report}");
        assert_has(report.trick().unwrap(), trick);
        assert_has(&report.to_string(), rung);
    };
    // A short timeout, so that a quicker machine than today's is stopped as well.
    let check = few_cases().with_timeout(Some(std::time::Duration::from_millis(300)));
    let within = check.clone().with_leetcode_limits(true);
    let file = fixture("graded/count_filter.cpp");
    stopped_at(check_edited(&within, &file, &[]), "with a trie", "they start alike");

    let from_rarer_end = (
        "        for (auto& w : words) {",
        "for (auto& word : words) { string w = word;
            if (stock[w.back()] < stock[w[0]]) reverse(w.begin(), w.end());",
    );
    let edits = [from_rarer_end, ("push_back(w)", "push_back(word)")];
    stopped_at(check_edited(&within, &file, &edits), "with a trie", "they start alike");

    let in_place =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/solutions/python/in_place.py");
    let also_on_a_tie = ("stock[word[-1]] < stock", "stock[word[-1]] <= stock");
    let report = check_edited(&few_cases(), &in_place, &[also_on_a_tie]);
    stopped_at(report, "each two neighbours", "\"abbaaaa");
}

#[test]
#[ignore = "slow"]
fn a_file_for_newer_tools_gets_a_grade_or_the_name_of_what_it_needs() {
    let go = ("sort.Strings(found)", "clear(words[:0])");
    let java = ("found.add(0, word)", "found.addFirst(word)");
    let python = ("type Cell = tuple[int, int]", "def same[T](x: T): return x");
    let rand = ("use itertools::Itertools;", "use rand::Rng; fn f() { rand::rng(); }");
    for (tool, file, edits, need) in [
        ("c++", "graded/explicit_this.cpp", &[][..], "GCC 14 or Clang 18"),
        ("python3", "graded/type_statement.py", &[], "needs Python 3.12"),
        ("python3", "graded/type_statement.py", &[python], "needs Python 3.12"),
        ("rustc", "graded/uses_itertools.rs", &[], "needs the crate itertools"),
        ("rustc", "graded/uses_itertools.rs", &[rand], "needs the crate rand"),
        ("go", "Solution.go", &[go], "needs Go 1.21"),
        ("javac", "Solution.java", &[java], "needs Java 21"),
    ] {
        if !lacks(tool) {
            let report =
                check_edited(&few_cases().with_leetcode_limits(true), &fixture(file), edits);
            if report.grade() > Grade::Slow {
                assert_eq!(report.grade(), Grade::Unloadable, "{report}");
                assert_has(&report.brief_cause(file), need);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_fault_under_gcc_says_so() {
    if !lacks("c++") {
        let check = few_cases().with_leetcode_limits(true);
        let report = check.run_file(&fixture("graded/argument_order.cpp"), |_| {});
        if report.grade() > Grade::Slow {
            assert_has(&report.to_json("a"), "(compiled with GCC)");
            assert_has(&report.to_string(), "LeetCode compiles C++ with Clang");
        }
    }
}
