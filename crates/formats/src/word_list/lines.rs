//! A word list in lines. Its first thousand decide its form, and any line may raise a doubt.

use itertools::Itertools;
use wordsearch_core::{Folding, WordList};

use super::hunspell;
use super::table::{SAMPLE_LINES, Table, is_comment, is_filled, most, names_columns};
use crate::bounded::collect_words;
use crate::escape::quoted;
use crate::fields::Separator::{BetweenWords, Mark, Spaces};
use crate::lexer::pattern;
use crate::text::{self, Line, is_integer};
use crate::{ReadError, Reading};

pattern! {
    /// A line that says what the list is, as in `Collins Scrabble Words (2019)`.
    TITLE = r"[^a-z\s]\S* .*\b(?i:words|wordlist|list|dictionary|lexicon)\b";
}

pub(super) fn read(text: &str, folding: Folding) -> Result<Reading<WordList>, ReadError> {
    let filled = text::lines(text).filter(|line| is_filled(line.text));
    let comment = filled.clone().find(|line| is_comment(line.text));
    let mut notes =
        Vec::from_iter(comment.map(|line| line.note("read as a comment, not as words")));
    let mut lines = filled.filter(|line| !is_comment(line.text));
    let mut sample: Vec<Line> = lines.clone().take(SAMPLE_LINES).collect();
    if let [first, second, ..] = sample[..]
        && second.number > first.number + 1
        && first.text.len() < 200
        && TITLE.is_match(first.text)
    {
        notes.push(sample.remove(0).note("read as a title, not as words"));
        lines.next();
    }
    let body = sample.first().map_or("", |line| &text[text::offset_in(text, line.text)..]);
    let marks = ['\t', ';', '|', ','].into_iter().filter(|&mark| body.contains(mark));
    let marked_table = || marks.clone().find_map(|mark| Table::find(body, Mark(mark)));

    let value = if let Some(note) = hunspell::note(&sample, lines.clone()) {
        notes.push(note);
        hunspell::read_stems(body, folding, |_| true)
    } else if is_numbered(&sample) {
        let fields = lines.flat_map(|line| BetweenWords.split(line.text));
        collect_words(fields.filter(|field| rank(field).is_none()).map(Ok), folding)
    } else if let Some(table) = marked_table() {
        table.read(text, folding, &mut notes)
    } else if let Some(example) = first_definition(&sample) {
        notes.push(example.note("read as one word and its meaning"));
        collect_words(lines.map(defined_word), folding)
    } else if let Some(table) = Table::find(body, Spaces) {
        table.read(text, folding, &mut notes)
    } else {
        if let [only] = sample[..]
            && names_columns(&Vec::from_iter(BetweenWords.split(only.text).take(SAMPLE_LINES)))
        {
            notes.push(only.note("read as words, but may be the heading of an empty table"));
        }
        notes.extend(doubts_about_words(lines.clone(), sample.len()));
        let words = lines.flat_map(|line| BetweenWords.split(without_bullet(line.text)));
        collect_words(words.filter(|word| !word.is_empty()).map(Ok), folding)
    }?;
    Ok(Reading { value, notes })
}

/// The number in `7`, `7.` or `7)`.
fn rank(field: &str) -> Option<usize> {
    field.strip_suffix(['.', ')']).unwrap_or(field).parse().ok()
}

/// Whether numbered words stand side by side, as in `1. cat  3. cog` above `2. dog  4. tag`.
fn is_numbered(sample: &[Line<'_>]) -> bool {
    let Some(first) = sample.first() else { return false };
    let opening = BetweenWords.split(first.text).take(4).map(|field| rank(&field).is_some());
    let fields = sample.iter().flat_map(|line| BetweenWords.split(line.text).take(SAMPLE_LINES));
    opening.eq([true, false, true, false]) && {
        let ranks = fields.filter_map(|field| rank(&field)).sorted_unstable();
        first.text.matches(". ").count() > 1 || ranks.tuple_windows().all(|(a, b)| b - a == 1)
    }
}

/// A line without a `-`, `*` or `1.` that stands apart at its start.
fn without_bullet(line: &str) -> &str {
    let is_bullet =
        |mark: &str| matches!(mark, "-" | "*" | "•") || rank(mark).is_some() && !is_integer(mark);
    match line.trim().split_once(char::is_whitespace) {
        Some((first, rest)) if is_bullet(first) => rest.trim_start(),
        _ => line.trim(),
    }
}

fn is_in_capitals(word: &str) -> bool {
    word.contains(char::is_uppercase) && !word.contains(|c: char| c.is_lowercase() || c == ',')
}

/// The word in `CAT a pet`, `cat a pet [n]`, `cat - a pet`, `cat: a pet` or `cat (a pet)`.
fn headword(line: &str) -> Option<&str> {
    let line = without_bullet(line);
    if let Some((first, rest)) = line.split_once(char::is_whitespace)
        && (first.len() > 1 && is_in_capitals(first) && rest.contains(char::is_lowercase)
            || rest.ends_with(']'))
    {
        return Some(first.trim_end_matches(':'));
    }
    let marks = [" - ", "–", "—", ":", "=", " (", " ["].into_iter();
    let (word, meaning) = line.split_at(marks.filter_map(|mark| line.find(mark)).min()?);
    // `Pets: cat, dog` names a group of words.
    let is_group =
        meaning.contains(',') && meaning.split(',').all(|item| item.split(' ').count() < 3);
    (word.contains(char::is_alphabetic) && !is_group).then(|| word.trim_end())
}

/// The first line with a meaning, if most have one. A Scrabble list may leave many without.
fn first_definition<'a>(sample: &[Line<'a>]) -> Option<Line<'a>> {
    let mut defined = sample.iter().filter(|line| headword(line.text).is_some());
    let first = defined.next()?;
    let is_entry = |line: &Line| headword(line.text).is_some() || is_in_capitals(line.text);
    let is_a_pattern = defined.next().is_some() || first.text.trim_end().ends_with(']');
    (is_a_pattern && most(sample, is_entry)).then_some(*first)
}

fn defined_word(line: Line<'_>) -> Result<&str, ReadError> {
    let text = without_bullet(line.text);
    let first = text.split_whitespace().next().filter(|&word| word == text || is_in_capitals(word));
    headword(line.text).or(first).ok_or_else(|| {
        let cause = format!("{} is not a word with its meaning, as the others are", quoted(text));
        ReadError::new(cause).at(line.number)
    })
}

fn doubts_about_words<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    sampled: usize,
) -> impl Iterator<Item = String> {
    // Spaces part the words of a single line, unless it has commas to do that.
    let has_phrase = |line: &str| {
        (sampled > 1 || line.contains([',', ';']))
            && line.split([',', ';', '\t']).any(|field| Spaces.split(field).nth(1).is_some())
    };
    // As in `cat, dog.` or `1.cat`. Words do hold apostrophes and hyphens.
    let is_stray = |c: char| c.is_ascii_punctuation() && !"'-".contains(c) || "•“”…–—".contains(c);
    let has_punctuation = |line: &str| {
        BetweenWords.split(line).any(|word| word.contains(is_stray) || word.starts_with('-'))
    };
    let (mut several, mut stray) = (None, None);
    for line in lines.filter(|line| !line.text.chars().all(char::is_alphabetic)) {
        let text = without_bullet(line.text);
        several = several.or_else(|| has_phrase(text).then(|| line.note("read as several words")));
        stray = stray.or_else(|| {
            has_punctuation(text).then(|| line.note("read as it stands, with its punctuation"))
        });
    }
    several.into_iter().chain(stray)
}
