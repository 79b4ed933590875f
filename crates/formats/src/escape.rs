//! Making a user's text safe to print.

use std::borrow::Cow;

use wordsearch_core::letters;

/// Spells out the characters that could steer a terminal, break a line or hide text.
///
/// ```
/// assert_eq!(wordsearch_formats::escape("é\n\x1b[2J"), r"é\n\u{1b}[2J");
/// ```
pub fn escape(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || is_invisible(c) || matches!(c, '\u{2028}' | '\u{2029}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if is_unsafe(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    escaped.into()
}

/// `text`, [escaped](escape), as the content of an HTML element or a quoted attribute.
pub fn escape_html(text: &str) -> String {
    let text = escape(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

/// `text`, [escaped](escape), as a CSV field that no spreadsheet will run as a formula.
///
/// Some spreadsheets split at semicolons, and see no quotes in the middle of a line.
///
/// ```
/// assert_eq!(wordsearch_formats::escape_csv("-a;=1+1"), r#""'-a;'=1+1""#);
/// ```
pub fn escape_csv(text: &str) -> String {
    let text = escape(text);
    let guard = |piece: &str| {
        let start = piece.trim_start_matches(|c: char| c == '"' || c.is_whitespace());
        if start.starts_with(['=', '+', '-', '@']) { format!("'{piece}") } else { piece.into() }
    };
    let text: String = text.split_inclusive(';').map(guard).collect();
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// The first `most_letters` letters of `text`, [escaped](escape), with `…` if there were more.
pub fn excerpt(text: &str, most_letters: usize) -> String {
    // One letter can carry any number of accents.
    let room = text.floor_char_boundary(most_letters.saturating_mul(32));
    let end: usize = letters(&text[..room]).take(most_letters).map(str::len).sum();
    format!("{}{}", escape(&text[..end]), if end < text.len() { "…" } else { "" })
}

/// Whether `c` takes no room and is never part of a letter. Web pages leave these in a paste.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'
            | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}

/// A short piece of the input, quoted for a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text, 24))
}
