//! The commands that a comparison page offers give the steps and the status that it shows.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::PROGRAM;

struct Folder(TempDir);

impl Folder {
    /// With these files in it.
    fn new(files: &[(&str, &[u8])]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files
            .iter()
            .for_each(|(name, bytes)| std::fs::write(folder.0.path().join(name), bytes).unwrap());
        folder
    }

    /// Runs `command` as a reader who pasted it would, and returns the file `name` that it writes.
    fn paste(&self, command: &str, name: &str) -> String {
        let (path, script) =
            (self.0.path().join(name), format!("wordsearch() {{ \"$0\" \"$@\"; }}; {command}"));
        _ = std::fs::remove_file(&path);
        let output =
            Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(&self.0).output();
        std::fs::read_to_string(path).unwrap_or_else(|_| panic!("{command}: {output:?}"))
    }

    /// Runs every command that the page of this race offers. Returns the statuses that it shows.
    fn repeat_all(&self, race: &str) -> Vec<String> {
        let page = self.paste(&format!("{race} --html race.html"), "race.html");
        let data = page.split_once(r#"id="data">"#).unwrap().1.split_once("</script>").unwrap().0;
        let data: Value = serde_json::from_str(data).unwrap();
        let mut statuses = Vec::new();
        for case in data["cases"].as_array().unwrap() {
            let results =
                case["results"].as_array().unwrap().iter().zip(data["solvers"].as_array().unwrap());
            let with_misses = results.flat_map(|(result, solver)| {
                let misses = result["misses"].as_array().into_iter().flatten();
                [result].into_iter().chain(misses).map(move |result| (result, solver))
            });
            for (result, solver) in with_misses {
                let [commands, arguments] =
                    [0, 1].map(|it| result["repeat"][it].as_u64().unwrap() as usize);
                let command = |kind: &str| {
                    let pieces = [
                        &case["commands"][commands]["feed"],
                        &case["commands"][commands][kind],
                        &data["arguments"][arguments],
                    ];
                    pieces.map(|it| it.as_str().unwrap()).concat()
                };
                let saved =
                    self.paste(&(command("compare") + " --save again.jsonl"), "again.jsonl");
                let [_, again] = saved.lines().collect::<Vec<_>>()[..] else { panic!("{saved}") };
                let again: Value = serde_json::from_str(again).unwrap();
                assert_eq!(again["status"], result["status"], "{}", command("compare"));
                if result["status"] != "timed-out" {
                    assert_eq!(again["steps"], result["steps"], "{}", command("compare"));
                }
                if solver["isOutside"] == false && result["status"] == "answered" {
                    let replay = self.paste(&command("trace"), "replay.html");
                    // A replay is of the board as given, and of one path.
                    if race.contains("--as-given") && again["question"] == "find" {
                        assert!(
                            replay.contains(&format!(r#""steps":{}"#, result["steps"])),
                            "{}",
                            command("trace")
                        );
                    }
                }
                if solver["isOutside"] == false && result["status"] == "timed-out" {
                    let replay = self.paste(&command("trace"), "replay.html");
                    assert!(replay.contains("No answer from"), "{}", command("trace"));
                }
                assert_eq!(again["entrant"]["from_text"], !race.contains("--prepared"));
                statuses.push(result["status"].as_str().unwrap().to_owned());
            }
        }
        statuses
    }
}

const RACE: &str = "wordsearch compare --timeout 60";
const SMALL: &str = r#"{"board":["xaab","aaaa","abaa","aaab"],"word":"aaaaaabaaaab"}"#;

/// Too large for results to keep, so that the commands must name its file. Its word is at the end.
fn large(id: Option<&str>, ending: &str, word: &str) -> String {
    json!({"id": id, "board": ["x".repeat(17_000) + ending], "word": word}).to_string()
}

#[test]
fn options_that_change_a_solver_are_repeated() {
    let folder = Folder::new(&[
        ("cases", SMALL.as_bytes()),
        ("no.sh", br#"while read -r l; do echo '{"answer":false}'; done"#),
    ]);
    for options in [
        "--solver iterative --prepared",
        "--solver iterative,walk-repair --as-given --seed 5",
        "--solver walk-repair:seed=7,constraint:without=all,auto:threads=2:timeout=50 --as-given",
        "--solver constraint --without regions,pieces --threads 2",
    ] {
        assert!(
            folder.repeat_all(&format!("{RACE} cases {options}")).iter().all(|it| it == "answered")
        );
    }
    let outside = format!("{RACE} cases --solver trie --with \"it's=sh no.sh\" --startup 60");
    assert_eq!(folder.repeat_all(&outside), ["answered", "wrong"]);
    let endless =
        format!("echo '{}' | {RACE} --solver recursive:timeout=0.01", crate::endless_case());
    assert_eq!(folder.repeat_all(&endless), ["timed-out"]);
}

#[test]
fn a_miss_is_repeated_with_its_own_orientation_and_seed() {
    // As given, the word starts at the first cell.
    let lucky = r#"{"board":["abaa","aaaa","aaaa","aaaa"],"word":"ab"}"#;
    let planted =
        crate::run("generate --family planted --size 9x9 --letters 2 --length 60", "").out;
    let folder = Folder::new(&[("lucky", lucky.as_bytes()), ("planted", planted.as_bytes())]);
    assert_eq!(
        folder.repeat_all("wordsearch compare lucky --solver iterative --max-steps 3"),
        ["timed-out"]
    );

    // A limit that all seeds but the slowest keep to.
    let race = "wordsearch compare planted --as-given --solver walk:seed=1..9";
    let saved = folder.paste(&format!("{race} --timeout 60 --save all"), "all");
    let steps = saved
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).unwrap()["steps"].as_u64());
    let limit = steps.max().unwrap() - 1;
    assert_eq!(
        folder.repeat_all(&format!("{race} --max-steps {limit}")),
        ["answered", "timed-out"]
    );
}

#[test]
fn options_that_change_a_case_are_repeated() {
    let awkward_id = format!("-it's \x1b[2J $(a) {}", "long".repeat(80));
    let many =
        [large(None, "a", "b"), large(None, "ab", "ab"), large(Some(&awkward_id), "AB", "ab")]
            .join("\n");
    let latin = large(None, "a@", "ae").replace('@', "\u{7f}").into_bytes().into_iter();
    let latin: Vec<u8> = latin.map(|byte| if byte == 0x7f { 0xe9 } else { byte }).collect();
    let folder = Folder::new(&[
        ("my cases", many.as_bytes()),
        ("latin", &latin),
        ("list", b"tea\neat\ncaf\xe9\n"),
    ]);
    for options in [
        "'my cases' --ignore-case",
        "'my cases' --shard 2/3 --diagonal",
        "latin --encoding latin1 --ignore-accents",
        "ab --board Ax/xB --diagonal --ignore-case",
        "--family text --seed 3 --shard 1/99",
        "--family lists --dict list --dict-encoding latin1 --shard 1/99",
    ] {
        let statuses =
            folder.repeat_all(&format!("{RACE} --solver iterative --as-given {options}"));
        assert!(!statuses.is_empty() && statuses.iter().all(|it| it == "answered"), "{options}");
    }
}

#[test]
fn joined_runs_are_each_repeated_under_their_own_conditions() {
    let folder = Folder::new(&[("cases", SMALL.as_bytes())]);
    let runs = format!(
        "{RACE} cases --solver walk-repair --seed 4 --as-given --save a; {RACE} cases --solver iterative --save b"
    );
    folder.paste(&runs, "b");
    assert_eq!(folder.repeat_all("wordsearch compare --load a b").len(), 2);
}
