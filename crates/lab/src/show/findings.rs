//! What a sweep shows, in words.

use crate::analyse::{Curves, Held, LEAST_NOISE, Metric, Shape, Sweep};
use crate::text::ratio;

const MOST_CROSSOVERS: usize = 4;

pub(super) fn metric_name(metric: Metric) -> &'static str {
    match metric {
        Metric::Time => "time",
        Metric::Steps => "steps",
        Metric::Found => "share found",
    }
}

/// Such as "random, 16×16, letters 2". It is empty if nothing is known.
pub(super) fn held_in_words(held: &Held) -> String {
    let values = held.constant.iter().chain(&held.particular).map(String::as_str);
    Vec::from_iter(held.family.into_iter().chain(values)).join(", ")
}

/// Such as "Against length (random, 16×16, letters 2)".
pub(super) fn heading(sweep: &Sweep) -> String {
    match held_in_words(&sweep.held) {
        held if held.is_empty() => format!("Against {}", sweep.variable.name),
        held => format!("Against {} ({held})", sweep.variable.name),
    }
}

/// The sentences about one metric, each with the solver that it is about if there is just one.
pub(super) fn of<'a>(sweep: &Sweep, curves: &Curves<'a>) -> Vec<(Option<&'a str>, String)> {
    let mut sentences = Vec::new();
    for curve in &curves.each {
        let name = sweep.held.tuned.unwrap_or(curve.solver);
        let words = curve.shape.as_ref().map(|shape| describe(sweep, curves.metric, shape));
        sentences.extend(words.map(|words| (Some(curve.solver), format!("{name}: {words}."))));
    }
    let crossovers = sweep.crossovers.iter().filter(|_| curves.metric == Metric::Time);
    for &([winner, loser], ticks) in crossovers.take(MOST_CROSSOVERS) {
        sentences.push((None, format!("{winner} overtakes {loser} {}.", between(sweep, ticks))));
    }
    if let (Some(change), Metric::Found) = (sweep.threshold, curves.metric) {
        let (verb, place) = (["falls", "rises"][change.side], between(sweep, change.ticks));
        let sentence = format!("The share of words on the board {verb} through one half {place}.");
        sentences.push((None, sentence));
    }
    sentences
}

/// Such as "time grows 40.0× from length 16 to 256".
fn describe(sweep: &Sweep, metric: Metric, shape: &Shape) -> String {
    let (name, s) = (metric_name(metric), if metric == Metric::Steps { "" } else { "s" });
    let at_least = if shape.is_at_least { "at least " } else { "" };
    let factor = format!("{at_least}{}", ratio(shape.factor.max(shape.factor.recip())));
    let (from, to) = (place(sweep, shape.ticks[0]), &sweep.variable.labels[shape.ticks[1]]);
    if shape.is_peak {
        let is_sharp = shape.ticks[0] == shape.ticks[1];
        let place = if is_sharp { format!("at {from}") } else { between(sweep, shape.ticks) };
        format!("{name} peak{s} {place}, {factor} as high as at either end")
    } else if shape.factor.ln().abs() < LEAST_NOISE.ln_1p() && !shape.is_at_least {
        format!("about the same {name} at {from} as at {to}")
    } else {
        let verb = if shape.factor > 1.0 { "grow" } else { "fall" };
        format!("{name} {verb}{s} {factor} from {from} to {to}")
    }
}

/// Such as "length 16", or for a board just "25×25".
pub(super) fn place(sweep: &Sweep, tick: usize) -> String {
    match (&*sweep.variable.name, &sweep.variable.labels[tick]) {
        ("cells", shape) if shape.contains('×') => shape.clone(),
        (name, label) => format!("{name} {label}"),
    }
}

fn between(sweep: &Sweep, [from, to]: [usize; 2]) -> String {
    format!("between {} and {}", place(sweep, from), sweep.variable.labels[to])
}
