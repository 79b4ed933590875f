//! `check` on several files, and how it ends.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

use crate::PROGRAM;

fn lacks_python() -> bool {
    let is_missing = Command::new("python3").arg("--version").output().is_err();
    if is_missing {
        assert!(std::env::var_os("WORDSEARCH_NO_SKIPS").is_none(), "python3 is not installed");
        _ = writeln!(std::io::stderr(), "SKIPPED a test of check: python3 is not installed");
    }
    is_missing
}

fn check(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).arg("check").args(arguments.split(' '));
    command
}

fn status_and_text(command: &mut Command) -> (i32, String) {
    let Output { status, stdout, .. } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap())
}

#[test]
fn each_file_gets_its_own_grade_and_the_worst_status_stands() {
    if lacks_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    fs::write(class.join("a.py"), "def exist(:").unwrap();
    fs::write(class.join("b.py"), "def exist(board, word): return True").unwrap();
    fs::write(class.join("=c.py"), "def findWords(board, words): return 1 / 0").unwrap();

    let (status, text) = status_and_text(&mut check(folder.path(), "class --json --timeout 60"));
    let lines: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let grades: Vec<_> = lines.iter().map(|line| line["grade"].as_str().unwrap()).collect();
    assert_eq!((status, grades), (2, vec!["failed", "unloadable", "wrong"]));
    assert_eq!(Path::new(lines[2]["file"].as_str().unwrap()), Path::new("class/b.py"));
    assert_eq!(lines[2]["case"]["expected"], false);

    let (status, text) =
        status_and_text(&mut check(&class, "b.py =c.py --format csv --timeout 60"));
    assert_eq!(status, 1);
    assert!(
        text.starts_with(
            "file,grade,rungs_passed,rungs,cause,trick,case,problem,cautions\nb.py,wrong,"
        ),
        "{text}"
    );
    assert!(text.contains("\n'=c.py,failed,,,crashed: ZeroDivisionError on line 1"), "{text}");
}

#[test]
fn a_missing_compiler_is_named_with_what_to_install() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.go"), "func exist(a A, b B) bool {}").unwrap();
    let (status, text) = status_and_text(check(folder.path(), "a.go").env("PATH", folder.path()));
    assert_eq!(status, 2);
    assert!(text.starts_with("unloadable: a.go needs go") && text.contains("install Go"), "{text}");
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_does_not_turn_a_fault_into_success() {
    if lacks_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.py", "b.py"] {
        fs::write(folder.path().join(name), "def exist(board, word): return True").unwrap();
    }
    for arguments in ["a.py", "a.py b.py --json", "a.py b.py --format csv"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = check(folder.path(), &format!("{arguments} --timeout 60"));
        assert_eq!(status_and_text(command.stdout(writer)).0, 1, "{arguments}");
    }
}

#[cfg(unix)]
fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
    (0..3000).inspect(|_| pause()).find_map(|_| look()).expect("it happens in a minute")
}

#[cfg(unix)]
fn kill(arguments: &str) -> bool {
    Command::new("sh").args(["-c", &format!("kill {arguments}")]).output().unwrap().status.success()
}

#[cfg(unix)]
#[test]
fn nohup_protects_a_check() {
    let folder = tempfile::tempdir().unwrap();
    let hangs_up = r#"read -r case; kill -HUP $PPID; sleep 0.3; echo '{"error": "still here"}'"#;
    let mut command = Command::new("nohup");
    command.current_dir(folder.path()).args([PROGRAM, "check", "--timeout", "60", "--"]);
    let (status, text) = status_and_text(command.args(["sh", "-c", hangs_up]));
    assert!(status == 1 && text.contains("still here"), "{status}: {text}");
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_solver_and_no_folder_behind() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    if lacks_python() {
        return;
    }
    for (name, number) in [("-HUP", 1), ("-TERM", 15)] {
        crate::let_children_receive(number);
        let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        // A solution can write only in its own folder, so that is where it says who it is.
        let hang = "import os, time\ndef exist(b, w):\n  open('new', 'w').write(str(os.getpid()))\n  \
            os.rename('new', 'id'); time.sleep(60)";
        fs::write(folder.path().join("a.py"), hang).unwrap();
        let mut command = check(folder.path(), "a.py --timeout 0");
        let mut child =
            command.env("TMPDIR", temporary.path()).stdin(Stdio::null()).spawn().unwrap();
        let solver = wait_for(|| {
            let own = fs::read_dir(temporary.path()).unwrap().next()?.unwrap().path();
            fs::read_to_string(own.join("id")).ok()
        });

        assert!(kill(&format!("{name} {}", child.id())));
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert!(!kill(&format!("-0 {solver}")), "the solver outlived the check");
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}
