//! Splitting a line into fields, with a spreadsheet's quoting.

use std::borrow::Cow;

use crate::lexer::closing_quotes;

/// The upright lines of a table.
pub(crate) const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// What stands between the fields of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    /// Exactly one of these, so that a field can be empty.
    Mark(char),
    /// Any run of white space.
    Spaces,
    /// Any run of white space, commas and semicolons.
    Any,
    /// As `Any`, with the commas and semicolons of Arabic and East Asian text.
    BetweenWords,
}

impl Separator {
    #[inline]
    pub(crate) fn matches(self, c: char) -> bool {
        match self {
            Self::Mark(mark) => c == mark,
            Self::Spaces => c.is_whitespace(),
            Self::Any => c.is_whitespace() || c == ',' || c == ';',
            Self::BetweenWords => {
                Self::Any.matches(c) || matches!(c, '،' | '؛' | '、' | '，' | '；')
            }
        }
    }

    /// The fields of `line`, trimmed and unquoted. Separators at the end of the line are dropped.
    pub(crate) fn split(self, line: &str) -> impl Iterator<Item = Cow<'_, str>> + Clone {
        let mut rest = line.trim_end_matches(|c: char| self.matches(c) || c.is_whitespace());
        // After one quote with no partner, looking for more would take quadratic time.
        let mut may_be_quoted = true;
        std::iter::from_fn(move || {
            rest = match self {
                Self::Mark(mark) => {
                    rest.trim_start_matches(|c: char| c != mark && c.is_whitespace())
                }
                _ => rest.trim_start_matches(|c| self.matches(c)),
            };
            let first = rest.chars().next()?;
            if may_be_quoted && closing_quotes(first).is_some() {
                match unquote(rest).and_then(|(field, after)| Some((field, self.after(after)?))) {
                    Some((field, after)) => {
                        rest = after;
                        return Some(field);
                    }
                    None => may_be_quoted = false,
                }
            }
            let field;
            (field, rest) = rest.split_once(|c| self.matches(c)).unwrap_or((rest, ""));
            Some(field.trim_end().into())
        })
    }

    /// The text after the separator that `text` starts with, if it starts with one or is empty.
    fn after(self, text: &str) -> Option<&str> {
        let text = text.trim_start_matches(|c: char| c.is_whitespace() && !self.matches(c));
        if text.is_empty() { Some(text) } else { text.strip_prefix(|c| self.matches(c)) }
    }
}

/// The quoted field that starts `text`, and what follows it. A doubled quote stands for one.
pub(crate) fn unquote(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let opener = text.chars().next()?;
    let closers = closing_quotes(opener)?;
    let inside = &text[opener.len_utf8()..];
    let mut end = inside.find(closers)?;
    let mut has_doubles = false;
    while opener == '"' && inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
        has_doubles = true;
    }
    let (field, after) = (&inside[..end], inside[end..].strip_prefix(closers)?);
    Some((if has_doubles { field.replace("\"\"", "\"").into() } else { field.into() }, after))
}

/// `row` without the spaces, commas and semicolons at its end.
pub(crate) fn without_ending(row: &str) -> &str {
    row.trim_end_matches(|c| Separator::Any.matches(c))
}

/// What the quotes hold, if the row is one quoted field.
pub(crate) fn whole_quote(row: &str) -> Option<Cow<'_, str>> {
    let (inside, after) = unquote(without_ending(row))?;
    (after.is_empty() && !inside.is_empty()).then_some(inside)
}
