//! What a solution file can and cannot do to the test's own files and listeners.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::path::Path;

use wordsearch::{Answer, Board, Problem, Question};
use wordsearch_judge::{OutsideSolver, confinement_gap};

use crate::{AMPLE, assert_has, fixture, folder_of, lacks, skips};

fn cannot_confine() -> bool {
    confinement_gap().inspect(|gap| skips(gap)).is_some()
}

fn says_yes(solver: &mut OutsideSolver, word: &str) -> bool {
    let problem = Problem::new(Board::from_rows(["a"]).unwrap(), Question::Find(word.into()));
    solver.ask(&problem, AMPLE).unwrap().answer == Answer::Present(true)
}

/// Runs its word as a statement, and answers whether the system allowed that.
const OBEYS: &str = "
import json, os, socket, sys, tempfile
def exist(board, word):
    try:
        exec(word)
        return True
    except OSError:
        return False
if __name__ == '__main__':
    for line in sys.stdin:
        print(json.dumps({'answer': exist([], json.loads(line)['word'])}), flush=True)
";

#[test]
fn a_solution_is_refused_what_the_same_code_may_do_as_a_program() {
    if cannot_confine() || lacks("python3") {
        return;
    }
    let folder = folder_of(&[("obeys.py", OBEYS), ("mine", "my text")]);
    let [script, mine, new, socket] =
        ["obeys.py", "mine", "new", "socket"].map(|name| folder.path().join(name));
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixDatagram::bind(&socket).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|own| own.unwrap().port());
    let statements = [
        format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', {socket:?})"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {socket:?})"),
        format!("open({mine:?}, 'a').write('x')"),
        format!("os.truncate({mine:?}, 0)"),
        format!("os.chmod({mine:?}, 0o400)"),
        format!("os.utime({mine:?}, (0, 0))"),
        format!("os.mkdir({new:?}); os.rmdir({new:?})"),
        format!("os.system('echo > {}') and open('')", new.display()),
        // The judge writes in the solution's folder, and would follow a link.
        format!("os.symlink({mine:?}, tempfile.mkdtemp(dir=HERE) + '/link')"),
        format!("os.link({mine:?}, tempfile.mkdtemp(dir=HERE) + '/link')"),
        format!("os.remove({mine:?})"),
    ];

    let mut confined = OutsideSolver::new([&script]).unwrap();
    for statement in &statements {
        assert!(!says_yes(&mut confined, &statement.replace("HERE", "'.'")), "{statement}");
    }
    assert_eq!(fs::read_to_string(&mine).unwrap(), "my text");
    for allowed in [
        "open('note', 'w').write('x'); os.mkdir('a'); os.rename('note', 'a/b'); os.remove('a/b')",
        "tempfile.TemporaryFile(); open(os.devnull, 'w').write('x')",
        &format!("open({mine:?}).read()"),
    ] {
        assert!(says_yes(&mut confined, allowed), "{allowed}");
    }

    let program = OutsideSolver::new([Path::new("python3"), &script]);
    let mut program = program.unwrap().with_startup(AMPLE);
    for statement in &statements {
        let statement = statement.replace("HERE", &format!("{:?}", folder.path()));
        assert!(says_yes(&mut program, &statement), "{statement}");
    }
}

#[test]
fn one_solution_cannot_write_in_the_folder_of_another() {
    if cannot_confine() || lacks("python3") {
        return;
    }
    let folder = folder_of(&[("obeys.py", OBEYS)]);
    let tells = "def findWords(board, words): return [__import__('os').getcwd()]";
    fs::write(folder.path().join("tells.py"), tells).unwrap();
    let [mut obeys, mut tells] = ["obeys.py", "tells.py"]
        .map(|name| OutsideSolver::new([folder.path().join(name)]).unwrap());
    let list = wordsearch_formats::Case::from_line(r#"{"board":["a"],"words":["a"]}"#).unwrap();
    let Answer::Words(place) = tells.ask(&list.problem, AMPLE).unwrap().answer else { panic!() };
    assert!(says_yes(&mut obeys, &format!("open('{}/solution.txt')", place[0])));
    assert!(!says_yes(&mut obeys, &format!("open('{}/solution.txt', 'w')", place[0])));
}

#[test]
fn a_compiler_that_comes_with_the_solution_is_confined_too() {
    if cannot_confine() {
        return;
    }
    let tsc = "#!/bin/sh\necho > \"$(dirname \"$0\")/left\" || echo 'error: refused'; exit 1";
    let source = fs::read_to_string(fixture("Solution.ts")).unwrap();
    let folder = folder_of(&[("a.ts", &source), ("node_modules/.bin/tsc", tsc)]);
    let tools = folder.path().join("node_modules/.bin");
    fs::set_permissions(tools.join("tsc"), fs::Permissions::from_mode(0o755)).unwrap();
    let error = OutsideSolver::new([folder.path().join("a.ts")]).unwrap_err();
    assert_has(&error.to_string(), "error: refused");
    assert!(!tools.join("left").exists());
}

#[test]
fn a_kernel_without_landlock_is_owned_up_to_and_still_runs_solutions() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    if cannot_confine() || lacks("python3") {
        return;
    }
    let as_on_an_old_kernel = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let (unknown, processor) =
            (libc::ENOSYS as u32, std::env::consts::ARCH.try_into().unwrap());
        let filter = SeccompFilter::new(
            calls,
            SeccompAction::Allow,
            SeccompAction::Errno(unknown),
            processor,
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        assert_has(confinement_gap().unwrap(), "no Landlock");
        assert!(says_yes(&mut OutsideSolver::new([fixture("Solution.py")]).unwrap(), "a"));
    };
    std::thread::spawn(as_on_an_old_kernel).join().unwrap();
}
