//! LeetCode solution files, really compiled and run.

use std::fs;
use std::path::Path;

use wordsearch_formats::Case;
use wordsearch_judge::reply::Miss;
use wordsearch_judge::{Check, CheckReport, Grade, OutsideSolver, solution_files};

use crate::{AMPLE, assert_has, fixture, folder_of, lacks};

const PRESENT: &str = r#"{"board":["ABCE","SFCS","ADEE"],"word":"ABCCED","expected":true}"#;
const ABSENT: &str = r#"{"board":["ABCE","SFCS","ADEE"],"word":"ABCB","expected":false}"#;

fn check(path: &Path) -> CheckReport {
    Check::new().with_timeout(Some(AMPLE)).run_file(path, |_| {})
}

#[track_caller]
fn assert_tally(path: &Path, lines: &[&str], wanted: &str) {
    let mut solver = OutsideSolver::new([path]).unwrap();
    let (mut answered, mut declined) = (0, 0);
    for case in lines.iter().map(|line| Case::from_line(line).unwrap()) {
        match solver.ask(&case.problem, AMPLE) {
            Ok(reply) => {
                assert_eq!(Some(reply.answer), case.expected, "{path:?}");
                answered += 1;
            }
            Err(Miss::Declined(_)) => declined += 1,
            Err(miss) => panic!("{path:?}: {miss:?}"),
        }
    }
    let tally = [(answered, "answered"), (declined, "declined")].into_iter().filter(|it| it.0 > 0);
    let tally: Vec<_> = tally.map(|(count, kind)| format!("{count} {kind}")).collect();
    assert_eq!(tally.join(", "), wanted, "{path:?}");
}

/// Asks the language's right solution, and checks a copy in which `old` has become `new`.
fn assert_adapts(compiler: &str, file: &str, (old, new): (&str, &str), verdict: &str) {
    if lacks(compiler) {
        return;
    }
    let long = format!(r#"{{"board":["{0}"],"word":"{0}","expected":true}}"#, "a".repeat(1500));
    let lines = [
        PRESENT,
        ABSENT,
        r#"{"board":["a]"," \""],"word":"a]\" ","expected":true}"#,
        r#"{"board":["oaan","etae"],"words":["oat","pea","eat"],"expected":["eat","oat"]}"#,
        r#"{"board":["ab"],"words":["x"],"expected":[]}"#,
        &long,
        r#"{"board":["aa"],"word":"aa","count":true}"#,
        r#"{"board":["ab","cd"],"word":"ad","adjacency":"king"}"#,
        r#"{"board":[["qu","\""]],"word":"qu"}"#,
    ];
    assert_tally(&fixture(file), &lines, "6 answered, 3 declined");

    let right = fs::read_to_string(fixture(file)).unwrap();
    assert_has(&right, old);
    let folder = folder_of(&[(file, &right.replace(old, new))]);
    let report = check(&folder.path().join(file));
    assert_eq!(report.grade(), Grade::Wrong, "{report}");
    assert_has(&report.to_string(), verdict);
}

const NEVER_RESTORES: (&str, &str) = ("board[row][column] = letter", "");
const MISSES_A_WORD: &str = "wrong: the solver left out";

#[test]
#[ignore = "slow"]
fn c() {
    let reads_past_row = ("column >= width", "column > width");
    assert_adapts("cc", "Solution.c", reads_past_row, "heap-buffer-overflow Solution.c:2");
}

#[test]
#[ignore = "slow"]
fn cpp() {
    let reads_past_row = (
        "column >= board[0].size()",
        "board[row][column] != word[index] || column >= board[0].size()",
    );
    assert_adapts("c++", "Solution.cpp", reads_past_row, "heap-buffer-overflow Solution.cpp:3");
}

#[test]
#[ignore = "slow"]
fn go() {
    assert_adapts("go", "Solution.go", ("= letter\n", "= letter - 1\n"), "wrong: the solver");
}

#[test]
#[ignore = "slow"]
fn java() {
    assert_adapts("javac", "Solution.java", NEVER_RESTORES, MISSES_A_WORD);
}

#[test]
fn javascript() {
    assert_adapts("node", "Solution.js", ("?.[", "["), "crashed: TypeError on line 4");
}

#[test]
fn python() {
    assert_adapts("python3", "Solution.py", NEVER_RESTORES, MISSES_A_WORD);
}

#[test]
#[ignore = "slow"]
fn ruby() {
    assert_adapts("ruby", "Solution.rb", NEVER_RESTORES, MISSES_A_WORD);
}

#[test]
#[ignore = "slow"]
fn rust() {
    assert_adapts("rustc", "Solution.rs", NEVER_RESTORES, MISSES_A_WORD);
}

#[test]
#[ignore = "slow"]
fn typescript() {
    assert_adapts("tsc", "Solution.ts", NEVER_RESTORES, MISSES_A_WORD);
}

#[test]
#[ignore = "slow"]
fn files_as_people_saved_them_give_right_answers() {
    for (compiler, file) in [
        ("c++", "uses_rare_headers.cpp"),
        ("javac", "GridWord.java"),
        ("javac", "Outer.java"),
        ("javac", "UsesPair.java"),
        ("javac", "methods_only.java"),
        ("javac", "with-helper/Solution.java"),
        ("node", "plain.js"),
        ("python3", "python2.py"),
        ("python3", "uses_copy.py"),
        ("python3", "uses_dataclass.py"),
        ("python3", "uses_string.py"),
    ] {
        if !lacks(compiler) {
            assert_tally(&fixture("saved").join(file), &[PRESENT, ABSENT], "2 answered");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_solution_is_found_in_any_shape_and_with_its_helpers() {
    // `LONG` is in a helper, and tells the two cases apart.
    let folder = folder_of(&[
        ("limits.py", "LONG = 6"),
        ("free.py", "from .limits import LONG\ndef exist(b, w): return len(w) == LONG\ninput()"),
        (
            "methods.py",
            "  def exist(self, b, w): return self.go(w)\n  def go(self, w): return w[4:]",
        ),
        ("nested.py", "class A:\n class B:\n  def exist(self, b, w): return w[4:]\nprint 'two'"),
        ("limits.js", "export const LONG = 6;"),
        (
            "a.mjs",
            "import {LONG as L} from './limits.js';\nexport default (function exist(b, w) { return w[L - 1]; });",
        ),
        (
            "b.js",
            "const {LONG} = require('./limits');\nexports.exist = (b, w) => w.length == LONG;",
        ),
        ("methods.js", "exist(b, w) { return this.go(w); }\ngo(w) { return w[4]; }"),
        ("twice.js", "const exist = (b, w) => w[4];\nconst exist = (b, w) => false;"),
        ("limits.go", "package a\nconst Long = 6"),
        (
            "a.go",
            "package a\ntype S struct{}\nfunc (s *S) Exist(b [][]byte, w string) bool { return len(w) == Long }",
        ),
        (
            "driven.go",
            "import (\n\t\"fmt\"\n\t\"lost/kit\"\n)\nfunc exist(b [][]byte, w string) bool {\nfor i := range len(w) { if i == 5 { return true } }\nreturn false }\nfunc Try() { fmt.Print(exist(kit.Board, lost)) }",
        ),
        (
            "driven.rs",
            "use lost::kit;\nfn exist(b: Vec<Vec<char>>, w: String) -> bool { [6].into_iter().any(|&n| n == w.len()) }\npub fn solve() { exist(kit(), lost()); }",
        ),
        ("kit/Limits.java", "package kit;\npublic class Limits { public static int LONG = 6; }"),
        (
            "java/Driven.java",
            "import kit.Limits;\nclass Driven extends Lost {\nboolean exist(char[][] b, String w) { return w.length() == Limits.LONG; }\n@TestData Lost x = lost();\n@Override void solve() { exist(lost(), null); } }",
        ),
        (
            "tested.py",
            "import pytest\ndef word_exists(board, w): return w[4:]\n@pytest.fixture\ndef f(): 0",
        ),
        ("notes.py", "It's a search.\n```python\ndef exist(b, w): return w[4:]\n```\nThe end."),
        ("limits.rs", "pub const LONG: usize = 6;"),
        (
            "a.rs",
            "mod limits;\nfn exist(b: &[Vec<char>], w: &str) -> bool { w.len() == limits::LONG }",
        ),
        ("sizes.h", "enum { LONG = 6 };"),
        (
            "old.c",
            "#include \"sizes.h\"\n#include \"lost.h\"\nstatic bool exist(char **b, int h, int n, char *w) { return n == 4 && strlen(w) == LONG; }",
        ),
    ]);
    let files = solution_files(folder.path()).unwrap();
    assert_eq!(files.len(), 15, "{files:?}");
    for file in files {
        let compiler = match file.extension().unwrap().to_str().unwrap() {
            "c" => "cc",
            "go" => "go",
            "java" => "javac",
            "py" => "python3",
            "rs" => "rustc",
            _ => "node",
        };
        if !lacks(compiler) {
            assert_tally(&file, &[PRESENT, ABSENT], "2 answered");
        }
    }
}

#[test]
#[ignore = "slow"]
fn java_may_take_its_words_as_a_list() {
    if !lacks("javac") {
        let text = "class A { List<String> wordSearchII(char[][] board, List<String> words) { return words; } }";
        let case = r#"{"board":["ab"],"words":["ba"],"expected":["ba"]}"#;
        assert_tally(&folder_of(&[("A.java", text)]).path().join("A.java"), &[case], "1 answered");
    }
}

#[test]
#[ignore = "slow"]
fn a_file_that_does_not_load_is_unloadable_with_the_users_own_line() {
    for (compiler, file, text, wanted) in [
        ("cc", "a.c", "\nint x = ;", "a.c does not compile: Solution.c:2:"),
        ("go", "a.go", "package a\nvar x = ;", "Solution.go:2:"),
        ("javac", "a.java", "package a.b;\nclass A {\n int x = ;\n}", "Solution.java:3: error"),
        ("node", "a.js", "\nlet x = ;", "SyntaxError on line 2"),
        ("node", "a.js", "require('nonesuch');\nfunction exist(a, b) {}", "module 'nonesuch'"),
        ("python3", "a.py", "\nx = ;", "SyntaxError on line 2"),
        ("python3", "a.py", "import nonesuch\ndef exist(a, b): pass", "named 'nonesuch'"),
        ("python3", "a.py", "def exist(a, b): return {}.has_key(b)", "it is Python 2"),
        ("python3", "a.py", "def other(a, b): pass", "defines neither exist"),
        ("ruby", "a.rb", "\nx = )", "a.rb:2"),
        ("rustc", "a.rs", "\nconst X: u8 = ;", "solution.rs:2:"),
        ("tsc", "a.ts", "\nlet x = ;", "a.ts(2,9): error"),
        ("cargo", "a.swift", "func exist() {}", "no adapter for Swift"),
    ] {
        if !lacks(compiler) {
            let report = check(&folder_of(&[(file, text)]).path().join(file));
            assert_eq!(report.grade(), Grade::Unloadable, "{report}");
            assert_has(&report.to_string(), wanted);
        }
    }
}

#[test]
fn a_folder_lists_broken_solutions_but_no_helpers_or_tests() {
    let folder = folder_of(&[
        ("a/Solution.java", "class Solution { Trie t; boolean exist(char[][] b, String w) {} }"),
        ("a/Trie.java", "class Trie {}"),
        ("a/Main.java", "class Main { void f() { new Solution().exist(b, w); } }"),
        ("b.kt", ""),
        ("broken.py", "class Node: pass\ndef exist(:"),
        ("c.py", "# use no broken cells\nclass Node: pass\ndef exist(b, w): pass"),
        ("test_b.py", ""),
        ("notes.md", ""),
        (".hidden/c.py", ""),
        ("node_modules/d.js", ""),
    ]);
    let wanted =
        ["a/Solution.java", "b.kt", "broken.py", "c.py"].map(|name| folder.path().join(name));
    assert_eq!(solution_files(folder.path()).unwrap(), wanted);
}
