//! One table, written for a terminal, Markdown, CSV or HTML.

use unicode_width::UnicodeWidthStr;

use super::Format;
use crate::text::{html, markdown, printable, spreadsheet};

#[derive(Clone)]
pub(crate) enum Entry {
    Text(String),
    /// A quantity for people, and the same for programs. Neither holds any of the user's text.
    Number(String, String),
    /// Not known, which is not the same as zero.
    Missing,
}

impl Entry {
    pub(super) fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    pub(super) fn count(count: usize) -> Self {
        Self::Number(count.to_string(), count.to_string())
    }

    pub(super) fn number(value: Option<f64>, show: impl Fn(f64) -> String) -> Self {
        value.map_or(Self::Missing, |value| {
            let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(value);
            Self::Number(show(value), rounded.to_string())
        })
    }

    fn shown(&self, escape: fn(&str) -> String) -> String {
        match self {
            Self::Text(text) => escape(text),
            Self::Number(shown, _) => shown.clone(),
            Self::Missing => "-".into(),
        }
    }
}

/// Rows that all have the same columns, in groups that a terminal sets apart.
#[derive(Default)]
pub(crate) struct Table {
    /// Each column's heading for people, and its key in CSV, which scripts rely on.
    headings: Vec<(String, String)>,
    rows: Vec<Vec<Entry>>,
    group_starts: Vec<usize>,
}

impl Table {
    pub(super) fn push<'a>(&mut self, row: impl IntoIterator<Item = (&'a str, &'a str, Entry)>) {
        let mut entries = Vec::new();
        for (heading, key, entry) in row {
            if self.rows.is_empty() {
                self.headings.push((heading.to_owned(), key.to_owned()));
            }
            entries.push(entry);
        }
        self.rows.push(entries);
    }

    pub(super) fn start_group(&mut self) {
        self.group_starts.push(self.rows.len());
    }

    pub(super) fn render(&self, format: Format) -> String {
        match format {
            Format::Terminal => self.terminal(),
            Format::Markdown => self.markdown(),
            Format::Csv => self.csv(),
        }
    }

    pub(crate) fn html(&self) -> String {
        let line = |tag: &str, cells: &[String]| -> String {
            let class = |column| if self.is_text(column) { " class=\"text\"" } else { "" };
            let cells = cells.iter().enumerate();
            let cells =
                cells.map(|(column, cell)| format!("<{tag}{}>{cell}</{tag}>", class(column)));
            format!("<tr>{}</tr>\n", cells.collect::<String>())
        };
        let lines = self.lines(html);
        let body: String = lines[1..].iter().map(|cells| line("td", cells)).collect();
        format!("<table><thead>{}</thead><tbody>\n{body}</tbody></table>", line("th", &lines[0]))
    }

    fn is_text(&self, column: usize) -> bool {
        self.rows.iter().any(|row| matches!(row[column], Entry::Text(_)))
    }

    /// The headings, then the rows.
    fn lines(&self, escape: fn(&str) -> String) -> Vec<Vec<String>> {
        let headings = self.headings.iter().map(|(heading, _)| escape(heading)).collect();
        let rows = self.rows.iter().map(|row| row.iter().map(|it| it.shown(escape)).collect());
        std::iter::once(headings).chain(rows).collect()
    }

    fn terminal(&self) -> String {
        let mut lines = self.lines(printable);
        for column in 0..self.headings.len() {
            let width = lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
            let is_text = self.is_text(column);
            for cell in lines.iter_mut().map(|line| &mut line[column]) {
                let place = if is_text { cell.len() } else { 0 };
                cell.insert_str(place, &" ".repeat(width - cell.width()));
            }
        }
        let lines = lines.iter().enumerate().map(|(index, line)| {
            let gap = if index > 1 && self.group_starts.contains(&(index - 1)) { "\n" } else { "" };
            format!("{gap}{}\n", line.join("  ").trim_end())
        });
        lines.collect()
    }

    fn markdown(&self) -> String {
        let mut lines = self.lines(markdown);
        let rule = |column| if self.is_text(column) { "---" } else { "--:" }.to_owned();
        lines.insert(1, (0..self.headings.len()).map(rule).collect());
        lines.iter().map(|line| format!("| {} |\n", line.join(" | "))).collect()
    }

    fn csv(&self) -> String {
        let field = |entry: &Entry| match entry {
            Entry::Text(text) => spreadsheet(text),
            Entry::Number(_, exact) => exact.clone(),
            Entry::Missing => String::new(),
        };
        let keys: Vec<String> = self.headings.iter().map(|(_, key)| spreadsheet(key)).collect();
        let rows = self.rows.iter().map(|row| row.iter().map(field).collect());
        let mut writer = csv::Writer::from_writer(Vec::new());
        for record in std::iter::once(keys).chain(rows) {
            writer.write_record(record).expect("rows of one length always fit in memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
