//! One table, written for a terminal, Markdown or CSV.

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

impl Format {
    /// The user's `text`, as people are to read it.
    pub(crate) fn escape(self, text: &str) -> String {
        if self == Self::Markdown { markdown(text) } else { printable(text) }
    }

    pub(crate) fn paragraphs(self, sentences: &[String]) -> String {
        let gap = if self == Self::Markdown { "\n\n" } else { "\n" };
        Vec::from_iter(sentences.iter().map(|sentence| self.escape(sentence))).join(gap) + "\n"
    }
}

/// A table and the sentences that go under it, for a report and for the page alike.
pub(crate) struct Section<'a> {
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) sentences: Vec<String>,
}

impl Section<'_> {
    pub(crate) fn text(self, format: Format) -> String {
        let table = render(&mut self.rows.into_iter(), format);
        match format {
            Format::Csv => table,
            _ => format!("{table}\n{}", format.paragraphs(&self.sentences)),
        }
    }
}

/// For each column: its heading for people, its key in CSV, which scripts rely on, and the entry.
pub(crate) type Row<'a> = Vec<(&'a str, &'a str, Entry)>;

pub(crate) enum Entry {
    Text(String),
    /// A quantity for people, and the same as a CSV field. The first holds none of the user's text.
    Number(String, String),
    /// Not known, which is not the same as zero.
    Missing,
}

impl Entry {
    pub(crate) fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    pub(crate) fn count(count: usize) -> Self {
        Self::Number(count.to_string(), count.to_string())
    }

    pub(crate) fn number(value: Option<f64>, show: fn(f64) -> String) -> Self {
        value.map_or(Self::Missing, |value| {
            let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(value);
            Self::Number(show(value), rounded.to_string())
        })
    }

    /// A whole number, which programs get with all its digits.
    pub(crate) fn exact(value: Option<u64>, show: fn(f64) -> String) -> Self {
        value.map_or(Self::Missing, |value| Self::Number(show(value as f64), value.to_string()))
    }

    fn field(self) -> String {
        match self {
            Self::Text(text) => escape_csv(&text),
            Self::Number(_, exact) => exact,
            Self::Missing => String::new(),
        }
    }

    fn shown(&self, format: Format) -> String {
        match self {
            Self::Text(text) => format.escape(text),
            Self::Number(shown, _) => shown.clone(),
            Self::Missing => "-".into(),
        }
    }
}

/// A table as people see it, with no column that has nothing in it.
pub(crate) struct Shown {
    /// The headings, and then the rows.
    pub(crate) lines: Vec<Vec<String>>,
    /// For each column.
    is_text: Vec<bool>,
}

impl Shown {
    pub(crate) fn new(rows: &mut dyn Iterator<Item = Row>, format: Format) -> Self {
        let (mut lines, mut is_filled, mut is_text) = (Vec::new(), Vec::new(), Vec::new());
        for row in rows {
            if lines.is_empty() {
                lines.push(Vec::from_iter(row.iter().map(|(heading, ..)| format.escape(heading))));
                (is_filled, is_text) = (vec![false; row.len()], vec![false; row.len()]);
            }
            for (column, (.., entry)) in row.iter().enumerate() {
                is_filled[column] |= !matches!(entry, Entry::Missing);
                is_text[column] |= matches!(entry, Entry::Text(_));
            }
            lines.push(row.iter().map(|(.., entry)| entry.shown(format)).collect());
        }
        let lines = lines.into_iter().map(|line| kept(line, &is_filled)).collect();
        Self { lines, is_text: kept(is_text, &is_filled) }
    }

    fn aligned(&self) -> String {
        let width = |column: usize| {
            self.lines.iter().filter_map(|line| Some(line.get(column)?.width())).max()
        };
        let widths: Vec<usize> = (0..self.is_text.len()).filter_map(width).collect();
        let mut text = String::new();
        for line in &self.lines {
            let cells = line.iter().enumerate().map(|(column, cell)| {
                let gap = " ".repeat(widths[column] - cell.width());
                if self.is_text[column] {
                    format!("{cell}{gap}  ")
                } else {
                    format!("{gap}{cell}  ")
                }
            });
            text += cells.collect::<String>().trim_end();
            text.push('\n');
        }
        text
    }

    fn piped(mut self) -> String {
        let rule = self
            .is_text
            .iter()
            .map(|&is_text| if is_text { "---" } else { "--:" }.into())
            .collect();
        self.lines.insert(self.lines.len().min(1), rule);
        let lines = self.lines.iter().filter(|line| !line.is_empty());
        lines.map(|line| format!("| {} |\n", line.join(" | "))).collect()
    }
}

/// A table of rows that all have the same columns. An empty row is a gap, for a terminal alone.
pub(crate) fn render(rows: &mut dyn Iterator<Item = Row>, format: Format) -> String {
    match format {
        Format::Terminal => Shown::new(rows, format).aligned(),
        Format::Markdown => Shown::new(rows, format).piped(),
        Format::Csv => {
            let mut text = String::new();
            for row in rows.filter(|row| !row.is_empty()) {
                if text.is_empty() {
                    text += &csv_line(row.iter().map(|(_, key, _)| escape_csv(key)).collect());
                }
                text += &csv_line(row.into_iter().map(|(.., entry)| entry.field()).collect());
            }
            text
        }
    }
}

fn kept<T>(items: Vec<T>, is_kept: &[bool]) -> Vec<T> {
    items.into_iter().zip(is_kept).filter_map(|(item, is_kept)| is_kept.then_some(item)).collect()
}

fn csv_line(fields: Vec<String>) -> String {
    fields.join(",") + "\n"
}
