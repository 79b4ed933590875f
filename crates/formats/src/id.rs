//! The labels of cases.

use serde_json::value::RawValue;

use crate::lexer::{Lexer, Token};

/// A label as JSON had it, so that a script gets back the number or string that it sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Id {
    pub(crate) text: String,
    pub(crate) is_number: bool,
}

impl Id {
    pub(crate) fn read(raw: &RawValue) -> Self {
        match serde_json::from_str(raw.get()) {
            Ok(text) => Self { text, is_number: false },
            Err(_) => Self { text: raw.get().into(), is_number: is_number(raw.get()) },
        }
    }

    /// The `id` that starts an object whose remainder is broken.
    pub(crate) fn leading(object: &str) -> Option<Self> {
        let mut lexer = Lexer::new(object);
        match std::array::from_fn(|_| lexer.next_token().ok()) {
            [_, Some(Token::Quoted(key)), Some(Token::Assign), Some(Token::Quoted(text))]
                if key == "id" =>
            {
                Some(Self { text: text.into(), is_number: false })
            }
            _ => None,
        }
    }

    pub(crate) fn write(text: &str, was_number: bool) -> Option<Box<RawValue>> {
        if was_number && is_number(text) {
            return RawValue::from_string(text.into()).ok();
        }
        serde_json::value::to_raw_value(text).ok()
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<serde_json::Number>().is_ok()
}
