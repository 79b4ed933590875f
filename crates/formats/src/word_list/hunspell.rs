//! A hunspell `.dic`: a line that starts with the number of entries, and then `stem/FLAGS` on each.

use std::borrow::Cow;

use wordsearch_core::{Folding, WordList};

use super::table::{is_comment, is_filled, most};
use crate::ReadError;
use crate::bounded::collect_words;
use crate::text::{self, Line, is_integer};

/// Only the `.aff` file says what a flag means.
const NOTE: &str = "read as a hunspell dictionary with no .aff file beside it: every stem, without \
    its endings, even one that is marked as forbidden, as needing an affix or as only for compounds";

/// Reads a hunspell `.dic`, and keeps the stems that pass `is_word`.
pub fn read_stems(
    text: &str,
    folding: Folding,
    is_word: impl Fn(&str) -> bool,
) -> Result<WordList, ReadError> {
    let lines = text::lines(text).filter(|line| is_filled(line.text) && !is_comment(line.text));
    let entries = lines.enumerate().filter(|(index, line)| *index > 0 || count(line).is_none());
    let stems = entries.map(|(_, line)| stem(line.text));
    collect_words(stems.filter(|stem| !stem.is_empty() && is_word(stem)).map(Ok), folding)
}

/// What to say if these `lines` are a dictionary, an extract from one, or a list under its count.
pub(super) fn note<'a>(
    sample: &[Line<'_>],
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Option<String> {
    let (first, rest) = sample.split_first()?;
    let Some(count) = count(first) else {
        return (rest.len() > 1 && most(sample, has_flags)).then(|| NOTE.into());
    };
    let mut entries = most(rest, is_entry).then(|| lines.skip(1))?;
    let is_count = is_integer(first.text.trim()) || count.parse() == Ok(entries.clone().count());
    match entries.any(|line| has_flags(&line)) {
        true => Some(NOTE.into()),
        false => is_count.then(|| first.note("read as the number of words, not as a word")),
    }
}

/// Hunspell passes over any text after the count.
fn count<'a>(line: &Line<'a>) -> Option<&'a str> {
    line.text.split_whitespace().next().filter(|first| is_integer(first))
}

fn is_entry(line: &Line<'_>) -> bool {
    let stem = stem(line.text);
    !is_integer(&stem) && !stem.contains([' ', ','])
}

fn has_flags(line: &Line<'_>) -> bool {
    let entry = line.text.split('\t').next().unwrap_or_default();
    entry.matches('/').count() == 1 + entry.matches(r"\/").count() && is_entry(line)
}

/// The start of `stem/FLAGS po:noun<TAB>remark`, in which `\/` stands for a slash.
fn stem(line: &str) -> Cow<'_, str> {
    let entry = line.split('\t').next().unwrap_or(line);
    let flags = entry.match_indices('/').find(|&(at, _)| !entry[..at].ends_with('\\'));
    let analysis = || entry.find(':').and_then(|colon| entry[..colon].rfind(' '));
    let stem = entry[..flags.map(|(at, _)| at).or_else(analysis).unwrap_or(entry.len())].trim();
    if stem.contains('\\') { stem.replace(r"\/", "/").into() } else { stem.into() }
}
