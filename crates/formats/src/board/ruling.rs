//! The lines of a table or a spreadsheet that hold no tiles.

use crate::fields::{Separator, without_ending};
use crate::text::Line;

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// The lines that hold tiles, trimmed.
pub(super) fn rows_of<'a>(lines: &[Line<'a>], notes: &mut Vec<String>) -> Vec<Line<'a>> {
    let mut rows: Vec<Line> =
        lines.iter().map(|line| Line { text: line.text.trim(), ..*line }).collect();
    // Excel names its separator on a line of its own.
    if rows.first().is_some_and(|row| row.text.len() <= 6 && row.text.starts_with("sep=")) {
        rows.remove(0);
    }
    let is_table = rows.iter().all(|row| is_rule(row.text) || row.text.contains(BARS))
        && rows.iter().any(|row| !is_rule(row.text));
    if is_table {
        drop_rules(&mut rows, notes);
    }
    drop_empty_rows(&mut rows, is_table, notes);
    rows
}

fn drop_rules(rows: &mut Vec<Line<'_>>, notes: &mut Vec<String>) {
    // Cells of a single `-` are holes, except where Markdown has its rule.
    let is_holes =
        |row: &Line| !row.text.contains("--") && row.text.chars().all(|c| "|-, ".contains(c));
    if let Some(row) = rows.get(1).filter(|row| is_rule(row.text) && is_holes(row)) {
        notes.push(format!("line {}: read as the table's rule, not as a row", row.number));
        rows.remove(1);
    }
    rows.retain(|row| !is_rule(row.text) || is_holes(row));
}

fn drop_empty_rows(rows: &mut Vec<Line<'_>>, is_table: bool, notes: &mut Vec<String>) {
    let is_filler = |c| Separator::Any.matches(c) || (is_table && BARS.contains(&c));
    let is_empty =
        |row: &Line| row.text.split("\"\"").all(|between| between.chars().all(is_filler));
    // A spreadsheet's empty row is shorter than its others. One that is not may be meant as tiles.
    if let Some(empty) = rows.iter().find(|row| is_empty(row) && !row.text.contains(' '))
        && rows.iter().all(|row| row.text.len() == empty.text.len())
    {
        notes.push(format!("line {}: read as an empty row, not as tiles", empty.number));
    }
    rows.retain(|row| !is_empty(row));
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |c| "|+-=: ".contains(c) || matches!(c, '\u{2500}'..='\u{257f}');
    line.contains(['-', '=', '─', '═', '━']) && without_ending(line).chars().all(is_stroke)
}
