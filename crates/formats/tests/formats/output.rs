use std::fs;

use wordsearch_core::{Board, Cell};
use wordsearch_formats::{Drawing, excerpt, replace_file};

fn draw(rows: &[&str], path: impl IntoIterator<Item = usize>) -> String {
    let (board, path) =
        (Board::from_rows(rows).unwrap(), Vec::from_iter(path.into_iter().map(Cell::new)));
    Drawing::new(&board).with_path(&path).to_string()
}

#[test]
fn diagonal_steps_have_arrows_and_digits_stay_apart_from_numbers() {
    assert_eq!(draw(&["ab", "cd"], [0, 3, 1, 2]), "a1   b3\n   ╳ ↑\nc4   d2\n");
    assert_eq!(draw(&["12", "34"], [2, 1, 0]), "1:3 ← 2:2\n    ↗\n3:1   4\n");
}

#[test]
fn wide_and_unprintable_tiles_keep_their_columns() {
    assert_eq!(draw(&["日a", "bc"], []), "日 a\nb  c\n");
    assert_eq!(draw(&["\u{7}a", " b"], []), "\\u{7} a\n' '   b\n");
}

#[test]
fn a_large_board_is_cropped_and_a_huge_path_is_listed() {
    let row = "a".repeat(300);
    assert_eq!(
        draw(&[&row], [10, 11]),
        "rows 0 to 0 and columns 9 to 12 of 1x300, from 0:\na    a1 → a2   a\n"
    );
    assert!(draw(&[&row], 0..300).ends_with("(0,298) (0,299)\n"));
}

#[test]
fn an_excerpt_is_short_and_safe() {
    assert_eq!(excerpt("e\u{301}\u{202e}\nrest", 3), "e\u{301}\\u{202e}\\n…");
    assert!(excerpt(&format!("e{}", "\u{301}".repeat(1000)), 2).len() < 100);
}

#[test]
fn a_file_is_replaced_whole_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    replace_file(&path, "a long first version").unwrap();
    let first = fs::File::open(&path).unwrap();
    replace_file(&path, "second").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "second");
    assert_eq!(std::io::read_to_string(first).unwrap(), "a long first version");
    assert!(replace_file(folder.path().join("missing/page.html"), "x").is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    replace_file(&link, "new").unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}
