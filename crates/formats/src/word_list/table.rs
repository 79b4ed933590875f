//! A table in which one column holds the words, beside counts, ranks or meanings.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};
use wordsearch_core::{Folding, WordList};

use crate::ReadError;
use crate::bounded::collect_words;
use crate::fields::Separator;
use crate::text::{self, Line};

/// The lines that decide what form a list has.
pub(super) const SAMPLE_LINES: usize = 1000;

/// The most lines of title and column names above a table.
const HEADING_LINES: usize = 4;

/// The columns that are looked at.
const COLUMNS: usize = 16;

const WORD_COLUMNS: &str = "word words term token lemma";
const OTHER_COLUMNS: &str =
    "count frequency freq rank id score length pos category meaning definition hint clue note";

pub(super) struct Table<'a> {
    body: &'a str,
    separator: Separator,
    column: usize,
    heading_rows: usize,
}

impl<'a> Table<'a> {
    /// `body` is a table if a heading names its columns, or if most rows are entries of one kind.
    pub(super) fn find(body: &'a str, separator: Separator) -> Option<Self> {
        let sample: Vec<&str> = rows(body, separator).take(SAMPLE_LINES).collect();
        let top = &sample[..sample.len().min(HEADING_LINES + 1)];
        let named = top.windows(2).enumerate().find_map(|(index, pair)| {
            let names = cells(pair[0], separator);
            let column = names.iter().position(|name| is_one_of(name, WORD_COLUMNS))?;
            let is_heading = names_columns(&names)
                && separator != Separator::Spaces
                && cells(pair[1], separator).len() > column;
            is_heading.then_some((column, index + 1))
        });
        let (column, heading_rows) = named.or_else(|| {
            let first = top.iter().position(|row| word_column(row, separator).is_some())?;
            let (column, entries) = (word_column(top[first], separator)?, &sample[first..]);
            // `cat 42 dog` is no table.
            let has_one_word =
                || !cells(entries[0], separator)[column + 1..].iter().any(|cell| is_text(cell));
            let is_table = most(entries, |row| word_column(row, separator) == Some(column))
                && (entries.len() > 1 || first < 3 && has_one_word());
            // A row above the first entry is left out only if it names columns, or precedes that.
            let is_heading = |row: &&str| row.split(|c: char| !c.is_alphabetic()).any(is_name);
            let heading_rows = top[..first].iter().rposition(is_heading).map_or(0, |last| last + 1);
            is_table.then_some((column, heading_rows))
        })?;
        Some(Self { body, separator, column, heading_rows })
    }

    /// The words. The table was borrowed from `text`, which gives the notes their lines.
    pub(super) fn read(
        self,
        text: &str,
        folding: Folding,
        notes: &mut Vec<String>,
    ) -> Result<WordList, ReadError> {
        let Self { body, separator, column, heading_rows } = self;
        let mut note = |row: Option<&str>, fate| {
            let number = |row| text::line_at(text, text::offset_in(text, row));
            notes.extend(row.map(|text| Line { number: number(text), text }.note(fate)));
        };
        let first = rows(body, separator).next();
        let is_odd = |row: &&str| word_column(row, separator).is_none();
        match heading_rows {
            0 => note(first.filter(is_odd), "read as a word, not a heading"),
            _ => note(first, "read as a heading"),
        }
        let (mut wider, mut wordless) = (None, None);
        let words = rows(body, separator).skip(heading_rows).filter_map(|row| {
            let mut cells = separator.split(row).skip(column);
            let word = cells.next().filter(|word| !word.is_empty());
            wordless = wordless.or(word.is_none().then_some(row));
            wider = wider.or_else(|| cells.any(|cell| is_text(&cell)).then_some(row));
            word
        });
        let list = collect_words(words.map(Ok), folding);
        note(wider, "read as one word with other columns");
        note(wordless, "left out, as it has no word");
        list
    }
}

/// The lines of `text`, except that a spreadsheet's quoted cell may run over several.
fn rows(text: &str, separator: Separator) -> impl Iterator<Item = &str> {
    let mark = if let Separator::Mark(mark) = separator { mark as u8 } else { b' ' };
    let mut reader = ReaderBuilder::new().delimiter(mark).quoting(mark != b' ').build();
    let mut rest = text;
    let records = std::iter::from_fn(move || {
        let (mut length, mut result) = (0, ReadFieldResult::InputEmpty);
        while length < rest.len() && result != (ReadFieldResult::Field { record_end: true }) {
            let read;
            (result, read, _) = reader.read_field(&rest.as_bytes()[length..], &mut [0; 64]);
            length += read;
        }
        let record;
        (record, rest) = rest.split_at(length);
        (length > 0).then(|| record.trim_matches(['\n', '\r']))
    });
    let rows = records.flat_map(move |record| {
        // A frequency list counts the quotation mark like any word, and does not quote it.
        let word = || separator.split(record).find(|cell| is_text(cell)).unwrap_or_default();
        let is_whole = !record.contains(['\n', '\r'])
            || record.matches('"').count() % 2 == 0 && !word().contains(['\n', '\r', '"']);
        let lines = text::lines(if is_whole { "" } else { record }).map(|line| line.text);
        lines.chain(is_whole.then_some(record))
    });
    rows.filter(|row| is_filled(row) && !is_comment(row)).map(|row| row.trim_start_matches(' '))
}

fn cells(row: &str, separator: Separator) -> Vec<Cow<'_, str>> {
    separator.split(row).take(COLUMNS).collect()
}

/// The first column of text, if the row also has a number or a meaning.
fn word_column(row: &str, separator: Separator) -> Option<usize> {
    let cells = cells(row, separator);
    let column = cells.iter().position(|cell| is_text(cell))?;
    // A person types a space after a comma, and a spreadsheet does not.
    let is_from_a_sheet = match separator {
        Separator::Mark('\t') => true,
        Separator::Mark(mark) => {
            cells.len() == 2 && !row.contains(&format!("{mark} ")) && !cells[0].contains(' ')
        }
        _ => false,
    };
    let has_meaning = is_from_a_sheet && cells[column + 1..].iter().any(|cell| cell.contains(' '));
    // In `cat 1,200` the comma is part of the number.
    let cuts_a_number = cells[column].rsplit_once(' ').is_some_and(|(_, end)| is_number(end));
    (has_meaning || cells.iter().any(|cell| is_number(cell)) && !cuts_a_number).then_some(column)
}

fn is_text(cell: &str) -> bool {
    !cell.is_empty() && !is_number(cell)
}

/// Counts and ranks as spreadsheets write them: `1,200`, `1 200`, `1.2e-5`, `3%`, `7.`.
fn is_number(cell: &str) -> bool {
    cell.trim_start_matches(['+', '-', '.']).starts_with(char::is_numeric)
        && cell.chars().all(|c| c.is_numeric() || c.is_whitespace() || ".,'%+-eE)".contains(c))
}

/// Whether `cells` name a column of words and some other column, as a heading does.
pub(super) fn names_columns(cells: &[Cow<'_, str>]) -> bool {
    let has_one_of = |names| cells.iter().any(|cell| is_one_of(cell, names));
    has_one_of(WORD_COLUMNS)
        && has_one_of(OTHER_COLUMNS)
        && (cells[0].is_empty() || is_name(&cells[0]))
}

fn is_name(cell: &str) -> bool {
    is_one_of(cell, WORD_COLUMNS) || is_one_of(cell, OTHER_COLUMNS)
}

fn is_one_of(cell: &str, names: &str) -> bool {
    names.split(' ').any(|name| cell.eq_ignore_ascii_case(name))
}

pub(super) fn is_filled(line: &str) -> bool {
    !line.chars().all(|c| Separator::BetweenWords.matches(c))
}

/// A `#` with no space after it may start a word, such as `#1`.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_marked = line.starts_with('#') || line.starts_with("//");
    is_marked && line.trim_end().contains(' ') || line.starts_with("# ") || line.starts_with("sep=")
}

pub(super) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}
