//! Which files may be written over.

use std::fs;
use std::path::Path;

use wordsearch_lab::{FileKind, FilesInUse, OutputFile, is_plot_name};

use crate::assert_has;
use crate::made_up::{answered, load};

fn may_write_over(contents: &str, kind: FileKind) -> bool {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    let is_claimed = FilesInUse::reading([""; 0]).claim(file.path(), kind).is_ok();
    let is_replaced = OutputFile::new(file.path(), kind).replace("new").is_ok();
    assert_eq!(fs::read_to_string(&file).unwrap(), if is_claimed { "new" } else { contents });
    is_replaced
}

#[test]
fn the_pages_and_plots_of_every_release_are_ours() {
    let earlier = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lab/fixtures/earlier");
    let earlier = fs::read_dir(earlier)
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let results = load(&[answered("a", 0, 1.0), answered("a", 1, 2.0)]);
    let all = Vec::from_iter(earlier.chain([results.page(), results.plots().remove(0).1]));
    assert_eq!(all.len(), 9);
    for text in all.iter().flat_map(|text| [text.clone(), text.replace('\n', "\r\n")]) {
        let is_plot = text.starts_with("<svg");
        assert_eq!(may_write_over(&text, FileKind::Plot), is_plot, "{text}");
        assert_eq!(may_write_over(&text, FileKind::Page), !is_plot, "{text}");
    }
}

#[test]
fn a_persons_own_work_is_not_ours_however_like_it() {
    let result = answered("a", 0, 1.0).to_string();
    let head = "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n";
    for text in [
        format!("{head}<link rel=\"icon\" href=\"data:,\">\n<title>Looking for work</title>\n<p>"),
        format!("{head}</head><pre><meta name=\"generator\" content=\"wordsearch\"></pre>"),
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"900\" height=\"9\"><title>Time</title>\n</svg>".into(),
        format!("My notes:\n{result}\n"),
        format!("{result}\nMy notes\n"),
        "{\"id\":\"worst/a\"}\n{\"board\":[\"ab\"],\"word\":\"ab\"}\n".into(),
        "{\n".into(),
        "# callgrind format\ncmd:  ./mine\n".into(),
    ] {
        for kind in [FileKind::Page, FileKind::Plot, FileKind::Results, FileKind::WorstCases, FileKind::Profile] {
            assert!(!may_write_over(&text, kind), "{kind:?}: {text}");
        }
    }
    assert!(may_write_over("", FileKind::Page));
    assert!(may_write_over(&format!("{result}\n{{\"form"), FileKind::Results));
}

#[cfg(unix)]
#[test]
fn a_file_in_use_is_known_by_any_of_its_names() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("input"), "").unwrap();
    fs::hard_link(path("input"), path("hard")).unwrap();
    for (target, link) in [("input", "soft"), (".", "here"), ("saved", "dangling")] {
        symlink(target, path(link)).unwrap();
    }
    let mut files = FilesInUse::reading([path("input")]);
    files.claim(&path("saved"), FileKind::Results).unwrap();
    for name in ["input", "hard", "soft", "here/input", "saved", "here/saved", "dangling"] {
        let refusal = files.claim(&path(name), FileKind::Page).unwrap_err().to_string();
        assert_has(&refusal, &format!("{name}: this command also"));
    }
    OutputFile::new(path("dangling"), FileKind::Page).replace("page").unwrap();
    assert_eq!(fs::read_to_string(path("saved")).unwrap(), "page");
}

#[test]
fn only_a_plots_own_names_are_claimed() {
    let names =
        ["answered.svg", "Board-Size-2.svg", "text-time-by-n.svg", "logo.svg", "answered.png"];
    assert_eq!(names.map(is_plot_name), [true, true, true, false, false]);
}
