//! One table, written for a terminal, Markdown or CSV.

use itertools::{Itertools, izip};
use unicode_width::UnicodeWidthStr;
use wordsearch_formats::escape_csv;

use crate::text::{markdown, printable};

/// How a report is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Aligned plain text.
    #[default]
    Terminal,
    /// GitHub's Markdown.
    Markdown,
    /// The table alone, in seconds and bytes, with an empty field for what is not known.
    Csv,
}

/// A heading for people, a key for CSV, and one row's entry. A column with only a heading is not in
/// CSV, and one with only a key is not for people. Scripts rely on the keys and on their order.
pub(super) type Column<'a> = (&'a str, &'a str, Option<Entry>);
pub(super) type Row<'a> = Vec<Column<'a>>;

/// A value that is known. One that is not is `None`, which is not the same as zero.
pub(super) enum Entry {
    Text(String),
    /// A quantity for people, and the same as a CSV field. The first holds none of the user's text.
    Number(String, String),
}

pub(super) fn text(text: impl Into<String>) -> Option<Entry> {
    Some(Entry::Text(text.into()))
}

/// A number that people and programs get alike.
pub(super) fn plain(number: impl ToString) -> Option<Entry> {
    Some(Entry::Number(number.to_string(), number.to_string()))
}

pub(super) fn number(value: Option<f64>, show: fn(f64) -> String) -> Option<Entry> {
    let rounded: f64 = format!("{:.5e}", value?).parse().ok()?;
    Some(Entry::Number(show(value?), rounded.to_string()))
}

/// A whole number, which programs get with all its digits.
pub(super) fn exact(value: Option<u64>, show: fn(f64) -> String) -> Option<Entry> {
    value.map(|value| Entry::Number(show(value as f64), value.to_string()))
}

/// A table and the sentences that go under it, for a report and for the page alike.
pub(super) type Section<'a> = (Vec<Row<'a>>, Vec<String>);

/// The headings and then the rows; and for each column, whether it holds text.
type Lines = (Vec<Vec<String>>, Vec<bool>);

impl Format {
    /// The user's `text`, as this format holds it.
    pub(super) fn escape(self, text: &str) -> String {
        match self {
            Self::Terminal => printable(text),
            Self::Markdown => markdown(text),
            Self::Csv => escape_csv(text),
        }
    }

    pub(super) fn section(self, (rows, sentences): Section) -> String {
        if self == Self::Csv {
            return self.table(rows);
        }
        let gap = if self == Self::Markdown { "\n\n" } else { "\n" };
        let sentences = sentences.iter().map(|sentence| self.escape(sentence)).join(gap);
        format!("{}\n{sentences}\n", self.table(rows))
    }

    /// A table of rows that all have the same columns. An empty row is a gap, for a terminal alone.
    pub(super) fn table<'a>(self, rows: impl IntoIterator<Item = Row<'a>>) -> String {
        let mut rows = rows.into_iter().filter(|row| !row.is_empty() || self == Self::Terminal);
        if self == Self::Csv {
            let Some(first) = rows.next() else { return String::new() };
            let lines = [self.names(&first), self.cells(&first)].into_iter();
            let lines = lines.chain(rows.map(|row| self.cells(&row)));
            return lines.map(|line| line.join(",") + "\n").collect();
        }
        let (mut lines, is_text) = self.lines(&mut rows);
        if self == Self::Terminal {
            return aligned(&lines, &is_text);
        }
        let rule = is_text.iter().map(|&is_text| if is_text { "---" } else { "--:" }.into());
        lines.insert(lines.len().min(1), rule.collect());
        lines.retain(|line| !line.is_empty());
        lines.iter().map(|line| format!("| {} |\n", line.join(" | "))).collect()
    }

    /// Leaves out each column that has nothing in it.
    pub(super) fn lines(self, rows: &mut dyn Iterator<Item = Row>) -> Lines {
        let (mut lines, mut is_text) = (Vec::new(), Vec::new());
        for row in rows {
            if lines.is_empty() {
                lines.push(self.names(&row));
                is_text = vec![None; lines[0].len()];
            }
            for ((_, entry), is_text) in self.columns(&row).zip(&mut is_text) {
                *is_text = entry.map(|entry| matches!(entry, Entry::Text(_))).max(*is_text);
            }
            lines.push(self.cells(&row));
        }
        for line in &mut lines {
            let mut kinds = is_text.iter();
            line.retain(|_| kinds.next() != Some(&None));
        }
        (lines, is_text.into_iter().flatten().collect())
    }

    fn columns<'r>(self, row: &'r Row) -> impl Iterator<Item = (&'r str, Option<&'r Entry>)> {
        row.iter().filter_map(move |&(heading, key, ref entry)| {
            let [name, other] = if self == Self::Csv { [key, heading] } else { [heading, key] };
            (!name.is_empty() || other.is_empty()).then_some((name, entry.as_ref()))
        })
    }

    fn names(self, row: &Row) -> Vec<String> {
        self.columns(row).map(|(name, _)| self.escape(name)).collect()
    }

    fn cells(self, row: &Row) -> Vec<String> {
        let cells = self.columns(row).map(|(_, entry)| match (entry, self) {
            (Some(Entry::Text(text)), _) => self.escape(text),
            (Some(Entry::Number(_, field)), Self::Csv) => field.clone(),
            (Some(Entry::Number(shown, _)), _) => shown.clone(),
            (None, Self::Csv) => String::new(),
            (None, _) => "-".into(),
        });
        cells.collect()
    }
}

fn aligned(lines: &[Vec<String>], is_text: &[bool]) -> String {
    let width = |at: usize| lines.iter().filter_map(|line| Some(line.get(at)?.width())).max();
    let widths = Vec::from_iter((0..is_text.len()).filter_map(width));
    let lines = lines.iter().map(|line| {
        let mut cells = izip!(line, &widths, is_text).map(|(cell, width, &is_text)| {
            let gap = " ".repeat(width - cell.width());
            if is_text { format!("{cell}{gap}") } else { gap + cell }
        });
        format!("{}\n", cells.join("  ").trim_end())
    });
    lines.collect()
}
