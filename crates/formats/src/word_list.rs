//! Word lists, in any of the forms that people keep them.

use std::borrow::Cow;

use wordsearch_core::{Folding, WordList};

use crate::escape::quoted;
use crate::fields::Separator;
use crate::lexer::{Lexer, Token};
use crate::limits::{MAX_BYTES, MAX_WORDS, check_word, too_many_bytes, too_many_words};
use crate::literal::{Literal, finish_statement, has_quoted_list, statement};
use crate::text::{self, Line, is_integer};
use crate::{ReadError, Reading};

/// The lines that decide what kind of list a text is.
const SAMPLE_LINES: usize = 1000;

/// Reads a word list: separated words, a list literal, a frequency list or a hunspell `.dic`.
///
/// Words keep their spelling, order and repeats, and are compared with boards under `folding`.
///
/// ```
/// use wordsearch_core::Folding;
///
/// let list = wordsearch_formats::read_word_list("cat\t120\ndog\t95\n", Folding::EXACT)?.value;
/// assert_eq!(list.iter().collect::<Vec<_>>(), ["cat", "dog"]);
/// # Ok::<(), wordsearch_formats::ReadError>(())
/// ```
pub fn read_word_list(text: &str, folding: Folding) -> Result<Reading<WordList>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(too_many_bytes());
    }
    let mut notes = Vec::new();
    let unfenced = text::unfenced(text);
    let text = unfenced.as_deref().unwrap_or(text);
    let value = if is_one_word_a_line(text) {
        collect_words(plain_words(&text::without_debris(text)).map(Ok), folding)?
    } else if let Some(lexer) = statement(text).filter(|lexer| is_literal(text, lexer)) {
        read_literal(lexer, folding)?
    } else {
        read_lines(&text::without_debris(text), folding, &mut notes)?
    };
    Ok(Reading { value, notes })
}

/// Makes a list, stopping at the first word that is unreadable or past a limit.
pub(crate) fn collect_words<T: AsRef<str>>(
    words: impl Iterator<Item = Result<T, ReadError>>,
    folding: Folding,
) -> Result<WordList, ReadError> {
    let mut fault = None;
    let checked = words.enumerate().map(|(index, word)| {
        let word = word?;
        check_word(word.as_ref())?;
        if index < MAX_WORDS { Ok(word) } else { Err(too_many_words()) }
    });
    let list = WordList::new(
        checked.map_while(|word| word.map_err(|error| fault = Some(error)).ok()),
        folding,
    );
    fault.map_or(Ok(list), Err)
}

/// The usual dictionary, which needs none of the care below.
fn is_one_word_a_line(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphabetic() | (byte == b'\n') | (byte == b'\r');
    // No early exit inside a chunk, so that the test is vectorised.
    text.as_bytes()
        .chunks(1024)
        .all(|chunk| chunk.iter().fold(true, |all, &byte| all & is_plain(byte)))
}

/// Finds the line ends of 64 bytes at a time, since a search for each word costs more than the word.
fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.as_bytes().chunks(64).enumerate().flat_map(|(index, chunk)| {
        let mut ends = line_end_bits(chunk);
        std::iter::from_fn(move || {
            let bit = (ends != 0).then(|| ends.trailing_zeros())?;
            ends &= ends - 1;
            Some(index * 64 + bit as usize)
        })
    });
    let mut start = 0;
    ends.chain([text.len()]).filter_map(move |end| {
        let word = &text[std::mem::replace(&mut start, end + 1)..end];
        (!word.is_empty()).then_some(word)
    })
}

/// A bit for each line end among up to 64 letters and line ends. Only letters have bit 6 set.
fn line_end_bits(chunk: &[u8]) -> u64 {
    let mut padded = [b'a'; 64];
    padded[..chunk.len()].copy_from_slice(chunk);
    padded.as_chunks().0.iter().rev().fold(0, |bits, &eight| {
        let flags = (!u64::from_le_bytes(eight) >> 6) & 0x0101_0101_0101_0101;
        // The product gathers each byte's flag into the top byte.
        (bits << 8) | (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}

fn is_literal(text: &str, lexer: &Lexer<'_>) -> bool {
    let before = &text[..text.len() - lexer.rest().len()];
    !before.trim().contains(['\n', '\r'])
        && (has_quoted_list(text)
            || text.trim_end().ends_with(']') && lexer.rest().trim_start().starts_with('['))
}

fn read_literal(mut lexer: Lexer<'_>, folding: Folding) -> Result<WordList, ReadError> {
    let mut ahead = lexer;
    let opening = [ahead.next_token()?, ahead.next_token()?, ahead.next_token()?];
    let list = match opening {
        [Token::Open('{'), Token::Quoted(_), Token::Assign]
            if ahead.peek()? == Token::Open('[') =>
        {
            let list = Literal::new(&mut ahead).words(folding)?;
            if ahead.next_token()? != Token::Close('}') {
                return Err(ahead.expected("an object with one list of words, ending here,"));
            }
            lexer = ahead;
            list
        }
        [Token::Open('{'), Token::Quoted(_), Token::Assign] => {
            lexer.next_token()?;
            collect_words(std::iter::from_fn(|| next_key(&mut lexer).transpose()), folding)?
        }
        _ => Literal::new(&mut lexer).words(folding)?,
    };
    finish_statement(&mut lexer, "list")?;
    Ok(list)
}

/// The next word of an object such as `{"cat": 120, "dog": 95}`.
fn next_key<'a>(lexer: &mut Lexer<'a>) -> Result<Option<Cow<'a, str>>, ReadError> {
    let mut token = lexer.next_token()?;
    if matches!(token, Token::Separator(_)) {
        token = lexer.next_token()?;
    }
    if token == Token::Close('}') {
        return Ok(None);
    }
    match (token, lexer.next_token()?, lexer.next_token()?) {
        (Token::Quoted(word), Token::Assign, Token::Bare(_) | Token::Quoted(_)) => Ok(Some(word)),
        _ => Err(lexer.expected("a word and its count")),
    }
}

/// Where the words stand on a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Every field is a word.
    Everywhere,
    /// One column of a table holds them, beside counts or meanings.
    Column(Separator, usize),
    /// Hunspell's `stem/FLAGS`.
    Stems,
}

fn read_lines(
    text: &str,
    folding: Folding,
    notes: &mut Vec<String>,
) -> Result<WordList, ReadError> {
    let is_comment = |line: &Line| line.text.starts_with("# ") || line.text.starts_with("sep=");
    let filled =
        text::lines(text).filter(|line| !line.text.chars().all(|c| Separator::Any.matches(c)));
    if let Some(Line { number, .. }) = filled.clone().find(is_comment) {
        notes.push(format!("line {number}: read as a comment, not as words"));
    }
    let lines = filled.filter(|line| !is_comment(line));
    let sample: Vec<Line> = lines.clone().take(SAMPLE_LINES).collect();
    let (layout, heading_lines) = layout_of(&sample, notes);
    let words = lines.skip(heading_lines).flat_map(|line| {
        let (separator, skipped, taken) = match layout {
            Layout::Everywhere => (Separator::Any, 0, usize::MAX),
            Layout::Column(separator, column) => (separator, column, 1),
            Layout::Stems => (Separator::Mark('/'), 0, 1),
        };
        let text = if layout == Layout::Stems {
            stem_and_flags(line.text)
        } else {
            line.text.trim_start()
        };
        separator.split(text).skip(skipped).take(taken).filter(|word| !word.is_empty())
    });
    collect_words(words.map(Ok), folding)
}

/// Hunspell puts remarks after a tab, and analyses such as `po:noun` after a space.
fn stem_and_flags(line: &str) -> &str {
    let entry = line.split('\t').next().unwrap_or(line);
    let analysis = entry.find(':').and_then(|colon| entry[..colon].rfind(' '));
    &entry[..analysis.unwrap_or(entry.len())]
}

/// The layout, and how many lines come before the first word.
fn layout_of(sample: &[Line<'_>], notes: &mut Vec<String>) -> (Layout, usize) {
    let [first, rest @ ..] = sample else { return (Layout::Everywhere, 0) };
    if is_integer(first.text.trim())
        && rest.iter().filter(|line| is_integer(line.text.trim())).count() * 2 < rest.len()
    {
        notes.push("read as a hunspell dictionary: only its stems, without their endings".into());
        return (Layout::Stems, 1);
    }
    let columns = || sample.iter().map(|line| word_column(line.text.trim()));
    if let Some(layout) = columns().flatten().next() {
        let heading = columns().take_while(Option::is_none).count();
        if columns().filter(|&other| other == Some(layout)).count() * 2 > sample.len() - heading
            && heading <= 3
        {
            if heading > 0 {
                let (number, text) = (first.number, quoted(first.text));
                notes.push(format!("line {number}: {text} was read as a heading, not as words"));
            }
            return (layout, heading);
        }
    }
    let has_several = |line: &&Line| Separator::Any.split(line.text).nth(1).is_some();
    if let Some(line) = sample.iter().find(has_several)
        && sample.iter().filter(has_several).count() * 2 < sample.len()
    {
        let (number, text) = (line.number, quoted(line.text));
        notes.push(format!("line {number}: {text} was read as several words"));
    }
    (Layout::Everywhere, 0)
}

/// The column of the word, if the line is a word with its count, its rank or its meaning.
fn word_column(line: &str) -> Option<Layout> {
    let is_number = |field: &str| {
        field.contains(|c: char| c.is_ascii_digit())
            && field
                .chars()
                .all(|c| c.is_ascii_digit() || ".,'%+-eE)".contains(c) || c.is_whitespace())
            && !field.starts_with(['e', 'E'])
    };
    let separators =
        [Separator::Mark('\t'), Separator::Mark(';'), Separator::Mark(','), Separator::Spaces];
    separators.into_iter().find_map(|separator| {
        let fields: Vec<_> = separator.split(line).take(8).collect();
        let column = fields.iter().position(|field| !is_number(field) && !field.is_empty())?;
        let numbers = fields.iter().filter(|field| is_number(field)).count();
        let has_meaning =
            separator == Separator::Mark('\t') && fields.len() == 2 && fields[1].contains(' ');
        let is_entry = has_meaning
            || (numbers > 0
                && fields.iter().filter(|field| !field.is_empty()).count() - numbers
                    <= if separator == Separator::Mark('\t') { 2 } else { 1 });
        let is_whole = separator != Separator::Mark(',')
            || !fields[column].contains(|c: char| c.is_ascii_digit());
        (is_entry && is_whole).then_some(Layout::Column(separator, column))
    })
}
