//! Keeping the user's text as text, and writing quantities for people.

pub(crate) use wordsearch_draw::prose::{counted, listed};

/// `text` with nothing that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    wordsearch_formats::escape(text).into_owned()
}

/// `text` inside a line or a table cell of Markdown.
pub(crate) fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for letter in printable(text).chars() {
        if "\\`*_[]<>|&~$#@".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped.replace("://", "\\://")
}

/// The word for a status or the like in saved results, such as `timed-out`.
pub(crate) fn word_for(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default().replace('"', "")
}

pub(crate) fn time(seconds: f64) -> String {
    scaled(seconds * 1e9, &[" ns", " µs", " ms", " s"])
}

pub(crate) fn bytes(bytes: f64) -> String {
    scaled(bytes, &[" B", " kB", " MB", " GB"])
}

pub(crate) fn quantity(count: f64) -> String {
    scaled(count, &["", "k", "M", "G"])
}

/// Three figures, as in "0.50×", "12.3×" and "45,600×".
pub(crate) fn ratio(ratio: f64) -> String {
    match ratio {
        1e9.. => format!("{ratio:.2e}×"),
        999.5.. => {
            let mut digits = format!("{ratio:.2e}").parse().unwrap_or(ratio).to_string();
            (1..digits.len() - 2).rev().step_by(3).for_each(|place| digits.insert(place, ','));
            digits + "×"
        }
        f64::MIN_POSITIVE..0.01 => format!("1/{}", self::ratio(ratio.recip())),
        _ => format!("{}×", three_figures(ratio)),
    }
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

pub(crate) fn margin(share: f64) -> String {
    format!("±{}", percent(share))
}

/// `value`, which counts the first of `units`; each unit is a thousand of the one before.
fn scaled(mut value: f64, units: &[&str; 4]) -> String {
    let mut unit = 0;
    while value >= 999.5 && unit + 1 < units.len() {
        (value, unit) = (value / 1000.0, unit + 1);
    }
    let number = if unit == 0 { format!("{value:.0}") } else { three_figures(value) };
    number + units[unit]
}

fn three_figures(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_keep_three_figures_and_never_round_up_to_four() {
        let times = [0.0, 4.12e-8, 9.996e-7, 1.234e-5, 0.09996, 1234.0].map(time);
        assert_eq!(times, ["0 ns", "41 ns", "1.00 µs", "12.3 µs", "100 ms", "1234 s"]);
        assert_eq!(
            [0.002, 0.5, 12.34, 999.7, 4_567_000.0].map(ratio),
            ["1/500×", "0.50×", "12.3×", "1,000×", "4,570,000×"]
        );
    }
}
