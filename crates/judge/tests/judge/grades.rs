//! `wrong` and `failed` mean that the file is at fault in LeetCode's own environment.

use std::fs;
use std::path::Path;

use wordsearch_formats::Case;
use wordsearch_judge::{Check, CheckReport, OutsideSolver, is_solution_file};

use crate::{AMPLE, assert_has, fixture, folder_of, lacks};

/// No random cases, so that no grade depends on a seed.
fn check(path: &Path) -> CheckReport {
    let check = Check::new().with_leetcode_limits(true).with_random_cases(Some(0));
    check.with_timeout(Some(AMPLE)).run_file(path, |_| {})
}

/// The file loads, and rightly answers a list, or a word if it takes no list.
#[track_caller]
fn assert_answers(path: &Path) {
    let mut solver = OutsideSolver::new([path]).unwrap();
    let lines = [
        r#"{"board":["oaan","etae"],"words":["oat","pea","eat"],"expected":["eat","oat"]}"#,
        r#"{"board":["oaan","etae"],"word":"eat","expected":true}"#,
    ];
    let mut cases = lines.iter().map(|line| Case::from_line(line).unwrap());
    let answers =
        cases.find_map(|it| Some((solver.ask(&it.problem, AMPLE).ok()?.answer, it.expected?)));
    let (given, right) = answers.unwrap_or_else(|| panic!("{}", check(path)));
    assert_eq!(given, right, "{path:?}");
}

#[test]
#[ignore = "slow"]
fn real_faults_are_found() {
    for (tool, file, problem, wanted) in [
        ("node", "enclosed_end.js", 79, "wrong: the solver answered false"),
        ("cc", "small_buffer.c", 212, "failed: the solver crashed"),
        ("cc", "inline.c", 79, "heap-buffer-overflow"),
        ("python3", "trie_exist.py", 212, "wrong: the solver left out"),
        ("python3", "name_error.py", 79, "failed: the solver crashed: NameError on line 4"),
    ] {
        if !lacks(tool) {
            let report = check(&fixture("graded").join(file));
            assert_has(&report.to_string(), wanted);
            assert_eq!(report.problem(), Some(problem), "{file}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn right_files_are_not_broken_on_the_way() {
    for (tool, file) in [
        ("cc", "signed212.c"),
        ("c++", "pmr.cpp"),
        ("c++", "with-include/problems/79.cpp"),
        ("go", "dot.go"),
        ("python3", "py2map.py"),
        ("python3", "shebang.py"),
    ] {
        if !lacks(tool) {
            assert_answers(&fixture("graded").join(file));
        }
    }
}

#[test]
#[ignore = "slow"]
fn valid_code_keeps_its_meaning() {
    for (tool, file, text) in [
        ("python3", "a.py", "def exist(b, w):\n  for i in xrange(1): return len(w) / 2 == 1"),
        (
            "cc",
            "a.c",
            "extern inline int f(char *w) { return *w && f(w + 1) + f(w + 1) || *w == 't'; }\nbool exist(char **b, int h, int *n, char *w) { int (*volatile g)(char *) = f; return g(w); }",
        ),
        ("python3", "c.py", "def exist(b, w):\n  n = len(xrange(3)); n /= 2.0; return n == 1.5"),
        ("python3", "d.py", "def exist(b, w): return not filter(str.isupper, w)"),
        ("python3", "b.py", "# xrange(1)\ndef exist(b, w): return len(w) / 2 == 1.5"),
        (
            "node",
            "a.js",
            "const s = `\nexport default 1`;\nconst exist = (b, w) => s[1] == 'e' && s[7] == ' ';",
        ),
        (
            "go",
            "a.go",
            "import _ \"embed\"\nvar n int\nfunc init() { n++ }\nfunc exist(b [][]byte, w string) bool { return n == 2 }\nfunc init() { n++ }",
        ),
        (
            "javac",
            "a.java",
            "@Retention(RetentionPolicy.RUNTIME) @interface Mark {}\n@Mark class A { boolean exist(char[][] b, String w) { return A.class.isAnnotationPresent(Mark.class); } }",
        ),
    ] {
        if !lacks(tool) {
            let import = if tool == "javac" { "import java.lang.annotation.*;" } else { "" };
            assert_answers(&folder_of(&[(file, &format!("{import}{text}"))]).path().join(file));
        }
    }
}

#[test]
fn a_helper_is_not_taken_for_the_other_problem() {
    if lacks("node") {
        return;
    }
    let helper = fs::read_to_string(fixture("graded/exist_helper.js")).unwrap();
    for (text, problem) in [
        (helper.replace("s.length - 1", "0"), 212),
        (helper.replace("s.length - 1", "0").replace("exist(g, s) {", "exist(board, s) { const g = board;"), 212),
        ("function exist(board, word) { return findWords(board, word) }\nfunction findWords(board, word) { return true }".into(), 79),
    ] {
        let report = check(&folder_of(&[("a.js", &text)]).path().join("a.js"));
        assert_eq!((report.label(), report.problem()), ("wrong", Some(problem)), "{report}");
        assert_has(&report.to_json("a.js"), &format!(r#""problem":{problem}"#));
    }
}

#[test]
#[ignore = "slow"]
fn what_is_lacking_here_is_not_the_files_fault() {
    let web_spaces = fs::read_to_string(fixture("graded/web_spaces.c")).unwrap();
    let containers = fs::read_to_string(fixture("graded/containers.rb")).unwrap();
    for (tool, file, text, wanted) in [
        ("cc", "a.c", &*web_spaces, "the invisible character U+"),
        ("cc", "a.c", "#include \"lost.h\"\nLost x;", "the header lost.h is not here"),
        (
            "go",
            "a.go",
            "import \"github.com/emirpasic/gods/sets/hashset\"\nvar s = hashset.New()",
            "emirpasic/gods",
        ),
        (
            "python3",
            "a.py",
            "class Solution(object):\n def exist(self, b, w): string.lowercase",
            "Python 2",
        ),
        // Names that no installed library has, so that the result does not depend on what is.
        (
            "ruby",
            "a.rb",
            &containers.replace("::Trie", "::Lost"),
            "uninitialized constant Containers",
        ),
        ("python3", "a.py", "def exist(b, w): return SortedLost()", "SortedLost"),
        (
            "python3",
            "a.py",
            "class Solution(object):\n def exist(self, b, w): return b[0/1]",
            "it is Python 2",
        ),
        ("node", "a.js", "const exist = (b, w) => ({}).toSorted();", "needs Node.js 22"),
    ] {
        if !lacks(tool) {
            let report = check(&folder_of(&[(file, text)]).path().join(file));
            assert_eq!(report.label(), "unloadable", "{report}");
            assert_has(&report.to_string(), wanted);
        }
    }
}

#[test]
#[ignore = "slow"]
fn an_older_go_does_not_make_a_right_closure_wrong() {
    if lacks("go") {
        return;
    }
    let text = "func exist(b [][]byte, w string) (ok bool) {\n\
        for i := range w { defer func() { ok = ok || i == 0 }() }\nreturn }";
    let folder = folder_of(&[("a.go", text)]);
    match OutsideSolver::new([folder.path().join("a.go")]) {
        Ok(_) => assert_answers(&folder.path().join("a.go")),
        Err(error) => assert_has(&error.to_string(), "needs Go 1.22"),
    }
}

#[test]
fn a_script_that_writes_answer_lines_is_a_program() {
    let program = "#!/usr/bin/env python3\ndef exist(b, w): pass\nfor line in sys.stdin: print(json.dumps({'answer': 1}))";
    assert!(!is_solution_file(&folder_of(&[("a.py", program)]).path().join("a.py")));
    assert!(is_solution_file(&fixture("graded/shebang.py")));
}
