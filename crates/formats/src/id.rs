//! The labels of cases.

use serde::Deserialize;
use serde_json::value::RawValue;

/// A label as JSON had it, so that a script gets back the number or string that it sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Id {
    pub(crate) text: String,
    pub(crate) is_number: bool,
}

impl Id {
    pub(crate) fn read(raw: &RawValue) -> Self {
        // A parse that fails writes a message, which takes longer than an easy case does.
        let is_string = raw.get().starts_with('"');
        let text = is_string.then(|| String::deserialize(raw).ok()).flatten();
        let is_number = !is_string && raw.get().parse::<serde_json::Number>().is_ok();
        Self { text: text.unwrap_or_else(|| raw.get().into()), is_number }
    }

    /// The `id` that starts an object whose remainder is broken.
    pub(crate) fn leading(object: &str) -> Option<Self> {
        let mut tokens = ["{", "\"id\"", ":"].into_iter();
        let value = tokens.try_fold(object, |rest, token| rest.trim_start().strip_prefix(token))?;
        serde_json::Deserializer::from_str(value).into_iter().next()?.ok().map(Self::read)
    }

    pub(crate) fn write(text: Option<&str>, was_number: bool) -> Option<Box<RawValue>> {
        let number = text.filter(|text| was_number && text.parse::<serde_json::Number>().is_ok());
        match number {
            Some(number) => RawValue::from_string(number.into()).ok(),
            None => serde_json::value::to_raw_value(text?).ok(),
        }
    }
}
