//! Several values of one setting: `1..20`, `16..256:16`, `0.1..0.5:0.1` or `1+2+4`.

use anyhow::{Context, Result, ensure};

/// More than this are surely a slip: each meets every case, and is compared with the others.
pub(super) const MOST_ENTRANTS: usize = 1000;

/// A range is reckoned in whole numbers of this last decimal, so that `0.1..0.3:0.1` ends at 0.3
/// and every 64-bit seed can be given. With these limits, any sum or difference fits 128 bits.
const DECIMALS: usize = 12;
const MOST_WHOLE_DIGITS: usize = 24;
const ONE: i128 = 10_i128.pow(DECIMALS as u32);

/// Whether `text` starts as a number or a range does, which no solver's or setting's name can.
pub(super) fn is_numeric(text: &str) -> bool {
    let first = text.split(['+', ':']).next().unwrap_or_default();
    let number = first.split("..").next().unwrap_or_default();
    number.parse::<f64>().is_ok() && !number.starts_with(char::is_alphabetic)
}

/// Each value that `text` stands for. What is not numeric is one value, for the solver to read.
pub(super) fn expand(text: &str) -> Result<Vec<String>> {
    // The + of 1e+3 joins nothing.
    if !is_numeric(text) || text.parse::<f64>().is_ok() {
        return Ok(vec![text.to_owned()]);
    }
    let mut values = Vec::new();
    for item in text.split('+') {
        match item.split_once("..") {
            Some((from, rest)) => values.extend(range(from, rest, MOST_ENTRANTS)?),
            None => values.push(item.to_owned()),
        }
    }
    Ok(values)
}

/// The values of `FROM..TO` or `FROM..TO:STEP`, given what is on each side of the dots.
pub(crate) fn range(from: &str, rest: &str, most: usize) -> Result<Vec<String>> {
    const ADVICE: &str = "give a range such as 1..20, or with a step such as 0.1..0.5:0.1";
    let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let read = |text| read_decimal(text).context(ADVICE);
    let (from, to, step) = (read(from)?, read(to)?, read(step)?);
    let is_whole = from % ONE == 0 && to % ONE == 0;
    ensure!(is_whole || rest.contains(':'), "a range of fractions needs a step: {ADVICE}");
    ensure!(step > 0, "the step of a range must be more than 0");
    ensure!(from <= to, "a range goes from the smaller number up");
    let count = (to - from) / step + 1;
    ensure!(count <= most as i128, "the range has {count} values, and the limit is {most}");
    Ok((0..count).map(|index| write_decimal(from + index * step)).collect())
}

fn read_decimal(text: &str) -> Option<i128> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    let missing = DECIMALS.checked_sub(fraction.len())?;
    (whole.len() <= MOST_WHOLE_DIGITS).then(|| digits * 10_i128.pow(missing as u32))
}

fn write_decimal(number: i128) -> String {
    let sign = if number < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:0DECIMALS$}", number.abs() / ONE, number.abs() % ONE);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends_exactly() {
        for (text, values) in [
            ("8..10", "8 9 10"),
            ("0..25:10+100", "0 10 20 100"),
            ("0.1..0.3:0.1", "0.1 0.2 0.3"),
            ("-0.5..1:0.5", "-0.5 0 0.5 1"),
            (
                "18446744073709551614..18446744073709551615",
                "18446744073709551614 18446744073709551615",
            ),
            ("1e+3", "1e+3"),
            ("regions+pieces", "regions+pieces"),
            ("../table", "../table"),
        ] {
            assert_eq!(expand(text).unwrap().join(" "), values);
        }
    }
}
