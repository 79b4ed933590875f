//! A word list in lines: separated words, a column of a table, or hunspell's stems.

use wordsearch_core::{Folding, WordList};

use super::collect_words;
use crate::ReadError;
use crate::escape::quoted;
use crate::fields::Separator;
use crate::text::{self, Line, is_integer};

/// The lines that decide what kind of list a text is.
const SAMPLE_LINES: usize = 1000;

/// The most lines of title and column names above a table.
const HEADING_LINES: usize = 4;

const COLUMN_NAMES: [&str; 8] =
    ["word", "words", "term", "token", "lemma", "count", "frequency", "rank"];

const TAB: Separator = Separator::Mark('\t');

/// Where the words stand on a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Every field is a word.
    Everywhere,
    /// One column holds them, beside counts or meanings.
    Column(Separator, usize),
    /// Hunspell's `stem/FLAGS`.
    Stems,
}

pub(super) fn read(
    text: &str,
    folding: Folding,
    notes: &mut Vec<String>,
) -> Result<WordList, ReadError> {
    let filled = text::lines(text)
        .filter(|line| !line.text.chars().all(|c| Separator::BetweenWords.matches(c)));
    if let Some(comment) = filled.clone().take(SAMPLE_LINES).find(is_comment) {
        notes.push(note(comment, "a comment, not as words"));
    }
    let lines = filled.filter(|line| !is_comment(line));
    let sample: Vec<Line> = lines.clone().take(SAMPLE_LINES).collect();
    let (layout, heading_lines) = stems(&sample, notes)
        .or_else(|| column(&sample, notes))
        .unwrap_or_else(|| everywhere(&sample, notes));
    let words = lines.skip(heading_lines).flat_map(|Line { text, .. }| {
        let (fields, columns) = match layout {
            Layout::Everywhere => (Separator::BetweenWords.split(text), 0..usize::MAX),
            Layout::Column(separator, at) => (separator.split(text.trim_start()), at..at + 1),
            Layout::Stems => (Separator::Mark('/').split(stem_and_flags(text)), 0..1),
        };
        fields.skip(columns.start).take(columns.len())
    });
    collect_words(words.filter(|word| !word.is_empty()).map(Ok), folding)
}

/// A `#` with no space after it may start a word, such as `#1`.
fn is_comment(line: &Line<'_>) -> bool {
    let is_marked = line.text.starts_with('#') || line.text.starts_with("//");
    is_marked && line.text.trim_end().contains(' ')
        || line.text.starts_with("# ")
        || line.text.starts_with("sep=")
}

fn note(line: Line<'_>, reading: &str) -> String {
    format!("line {}: {} was read as {reading}", line.number, quoted(line.text))
}

fn most(lines: &[Line<'_>], test: impl Fn(&str) -> bool) -> bool {
    lines.iter().filter(|line| test(line.text.trim())).count() * 2 > lines.len()
}

/// A hunspell dictionary starts with its number of entries. An extract of one has only the flags.
fn stems(sample: &[Line<'_>], notes: &mut Vec<String>) -> Option<(Layout, usize)> {
    let (first, rest) = sample.split_first()?;
    let has_count = is_integer(first.text.trim()) && most(rest, |line| !is_integer(line));
    let has_flags = rest.len() > 1 && most(sample, |line| line.matches('/').count() == 1);
    (has_count || has_flags).then(|| {
        notes.push("read as a hunspell dictionary: only its stems, without their endings".into());
        (Layout::Stems, usize::from(has_count))
    })
}

/// Hunspell puts remarks after a tab, and analyses such as `po:noun` after a space.
fn stem_and_flags(line: &str) -> &str {
    let entry = line.split('\t').next().unwrap_or(line);
    let analysis = entry.find(':').and_then(|colon| entry[..colon].rfind(' '));
    &entry[..analysis.unwrap_or(entry.len())]
}

fn column(sample: &[Line<'_>], notes: &mut Vec<String>) -> Option<(Layout, usize)> {
    let mut top = sample.iter().take(HEADING_LINES + 1).enumerate();
    let (first_entry, entry) =
        top.find_map(|(index, line)| Some((index, Entry::read(line.text)?)))?;
    let entries = &sample[first_entry..];
    let is_alike = |line: &str| Entry::read(line).is_some_and(|other| other.layout == entry.layout);
    if !most(entries, is_alike) || (entry.has_other_text && entries.len() == 1) {
        return None;
    }
    // A line above the first count is left out only if it names the columns, or precedes that.
    let names_columns = |line: &Line| {
        let mut fields = line.text.split(|c: char| !c.is_alphabetic());
        fields.any(|field| COLUMN_NAMES.iter().any(|name| field.eq_ignore_ascii_case(name)))
    };
    let heading_lines =
        sample[..first_entry].iter().rposition(names_columns).map_or(0, |last| last + 1);
    if heading_lines > 0 {
        notes.push(note(sample[0], "a heading, not as words"));
    }
    if heading_lines < first_entry {
        notes.push(note(sample[heading_lines], "a word, not as a heading"));
    }
    if entry.has_other_text {
        notes.push(note(entries[0], "one word with other columns"));
    }
    Some((entry.layout, heading_lines))
}

fn everywhere(sample: &[Line<'_>], notes: &mut Vec<String>) -> (Layout, usize) {
    let has_several = |line: &str| Separator::BetweenWords.split(line).nth(1).is_some();
    if let Some(&line) = sample.iter().find(|line| has_several(line.text))
        && most(sample, |line| !has_several(line))
    {
        notes.push(note(line, "several words"));
    }
    if most(sample, |line| {
        line.contains(['|', '/', ':', '[', '=', '–', '—']) || line.contains(" - ")
    }) {
        notes.push(note(sample[0], "words split only by spaces, commas and semicolons"));
    } else if let Some(&line) = sample.iter().find(|line| has_punctuated_word(line.text)) {
        notes.push(note(line, "it stands, with its punctuation"));
    }
    (Layout::Everywhere, 0)
}

/// As in `cat, dog.` or `1.cat`. Words do hold apostrophes and hyphens, though not a bullet's.
fn has_punctuated_word(line: &str) -> bool {
    let is_stray = |c: char| c.is_ascii_punctuation() && !"'-".contains(c) || "•“”…".contains(c);
    Separator::BetweenWords.split(line).any(|word| word.contains(is_stray) || word.starts_with('-'))
}

/// A line that is a word with its count, its rank or its meaning.
struct Entry {
    layout: Layout,
    has_other_text: bool,
}

impl Entry {
    fn read(line: &str) -> Option<Self> {
        let separators = [
            TAB,
            Separator::Mark(';'),
            Separator::Mark('|'),
            Separator::Mark(','),
            Separator::Spaces,
        ];
        separators.into_iter().find_map(|separator| Self::split(line.trim(), separator))
    }

    fn split(line: &str, separator: Separator) -> Option<Self> {
        let fields: Vec<_> = separator.split(line).take(8).collect();
        let is_text = |field: &str| !field.is_empty() && !is_number(field);
        let column = fields.iter().position(|field| is_text(field))?;
        // A person types a space after a comma, and a spreadsheet does not.
        let is_from_a_sheet =
            matches!(separator, Separator::Mark(mark) if !line.contains(&format!("{mark} ")));
        let is_column = separator == TAB || is_from_a_sheet && !fields[0].contains(' ');
        let has_meaning = is_column && fields.len() == 2 && fields[1].contains(' ');
        // In `cat 1,200` the comma is part of the number.
        let cuts_a_number = fields[column].rsplit_once(' ').is_some_and(|(_, end)| is_number(end));
        let has_other_text = fields[column + 1..].iter().any(|field| is_text(field));
        (has_meaning || fields.iter().any(|field| is_number(field)) && !cuts_a_number)
            .then_some(Self { layout: Layout::Column(separator, column), has_other_text })
    }
}

/// Counts and ranks as spreadsheets write them: `1,200`, `1 200`, `1.2e-5`, `3%`, `7.`.
fn is_number(field: &str) -> bool {
    field.trim_start_matches(['+', '-', '.']).starts_with(char::is_numeric)
        && field.chars().all(|c| c.is_numeric() || c.is_whitespace() || ".,'%+-eE)".contains(c))
}
