//! What a sweep shows, in words.

use crate::analyse::{Curves, Growth, Held, Law, Metric, Peak, Sweep};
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
    let (mut sentences, metric) = (Vec::new(), metric_name(curves.metric));
    // "time grows", but "steps grow".
    let ending = if curves.metric == Metric::Steps { "" } else { "s" };
    for curve in &curves.each {
        let law = curve.law.as_ref().map(|it| law(sweep, it));
        if let Some((verb, rest)) = law.or(curve.peak.as_ref().map(|it| peak(sweep, it))) {
            sentences.push((
                Some(curve.solver),
                format!("{}: {metric} {verb}{ending} {rest}.", sweep.tuned.unwrap_or(curve.solver)),
            ));
        }
    }
    for it in
        sweep.crossovers.iter().take(MOST_CROSSOVERS).filter(|_| curves.metric == Metric::Time)
    {
        sentences.push((
            None,
            format!("{} overtakes {} {}.", it.winner, it.loser, between(sweep, it.ticks)),
        ));
    }
    if let (Some((ticks, rises)), Metric::Found) = (sweep.threshold, curves.metric) {
        let (verb, place) = (if rises { "rises" } else { "falls" }, between(sweep, ticks));
        sentences.push((
            None,
            format!("The share of words on the board {verb} through one half {place}."),
        ));
    }
    sentences
}

/// The verb, and the rest of the sentence.
fn law(sweep: &Sweep, law: &Law) -> (&'static str, String) {
    let Law { growth, slope, interval: [low, high], r_squared, ticks } = *law;
    let [first, last] = ticks.map(|tick| &sweep.variable.labels[tick]);
    let (figures, decimals) = match growth {
        Growth::Power => ([slope, low, high], 2),
        // A factor near 1 needs more decimals to show at all.
        Growth::Exponential => (
            [slope, low, high].map(f64::exp),
            (1.0 - slope.abs().log10().floor()).clamp(2.0, 14.0) as usize,
        ),
    };
    // The interval is rounded outwards, so that it holds all that it did.
    let scale = 10_f64.powi(decimals as i32);
    let (low, high) =
        ((figures[1] * scale + 1e-6).floor() / scale, (figures[2] * scale - 1e-6).ceil() / scale);
    let [figure, low, high] = [figures[0], low, high].map(|it| format!("{it:.decimals$}"));
    let rule = match growth {
        Growth::Power => format!("as {}^{figure}", sweep.variable.name),
        Growth::Exponential => format!("×{figure} for each {}", unit(sweep)),
    };
    let verb = if slope > 0.0 { "grow" } else { "fall" };
    (
        verb,
        format!("{rule}, from {first} to {last} (95% interval {low} to {high}, R² {r_squared:.3})"),
    )
}

fn unit(sweep: &Sweep) -> String {
    match sweep.variable.name.as_str() {
        "length" if sweep.has_lists => "word".into(),
        "length" => "letter".into(),
        "letters" => "letter of the alphabet".into(),
        name @ ("cells" | "rows" | "columns") => name.trim_end_matches('s').into(),
        name => format!("unit of {name}"),
    }
}

fn peak(sweep: &Sweep, peak: &Peak) -> (&'static str, String) {
    let place = match peak.ticks {
        [from, to] if from == to => format!("at {}", place(sweep, from)),
        ticks => between(sweep, ticks),
    };
    let at_least = if peak.is_lower_bound { "at least " } else { "" };
    ("peak", format!("{place}, {at_least}{} as high as at either end", ratio(peak.height)))
}

/// Such as "length 16".
pub(super) fn place(sweep: &Sweep, tick: usize) -> String {
    format!("{} {}", sweep.variable.name, sweep.variable.labels[tick])
}

fn between(sweep: &Sweep, [from, to]: [usize; 2]) -> String {
    format!("between {} and {}", place(sweep, from), sweep.variable.labels[to])
}
