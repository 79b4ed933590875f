//! The charts of lines: cases answered against time, and sweeps.

use wordsearch_draw::Axis;
use wordsearch_draw::chart::{Chart, Dot, Line, Mark};
use wordsearch_formats::excerpt;

use super::advice::amount;
use super::findings::{self, held_in_words, metric_name};
use super::run_times;
use crate::analyse::{
    Analysis, Curves, Metric, Point, Scope, ScopeKind, Standing, Sweep, Variable,
};
use crate::groups::sorted;
use crate::text::{counted, percent, printable, quantity, time};

/// The cases of `scope` answered within each time, in at most so many steps for each solver.
pub(super) fn answered(analysis: &Analysis, scope: &Scope, most_steps: usize) -> Option<Chart> {
    let standings = &scope.ranking.standings;
    let has_seeds = standings.iter().any(|it| it.seeds > 1);
    if (scope.cases < 2 && !has_seeds) || standings.iter().all(|it| it.cases_answered == 0.0) {
        return None;
    }
    let all = standings.iter().flat_map(|it| &it.cases).flat_map(|it| &it.all);
    let times: Vec<f64> = all.filter_map(|it| it.seconds().or(it.missed_limit())).collect();
    let x = Axis::logarithmic("time for one case", time, &times);
    let cases = scope.cases as f64;
    let (title, y, unit) = match has_seeds {
        true => (
            "Chance of an answer within a given time, on",
            Axis::from_zero("runs that answer", percent, 1.0),
            cases,
        ),
        false => (
            "Cases answered within a given time, of",
            Axis::from_zero("cases answered", amount, cases),
            1.0,
        ),
    };
    let run_times = if scope.kind == ScopeKind::All { &analysis.run_times[..] } else { &[] };
    let end = x.position(times.iter().copied().fold(0.0, f64::max));
    let lines = standings
        .iter()
        .map(|it| staircase(analysis, it, [&x, &y], unit, end, most_steps))
        .collect();
    Some(Chart {
        title: format!(
            "{title} {}",
            if has_seeds { counted(scope.cases, "case") } else { scope.cases.to_string() }
        ),
        subtitle: String::new(),
        caption: "Higher and further left is better.".into(),
        findings: run_times::findings(analysis, run_times),
        x,
        y,
        lines,
    })
}

pub(super) fn of_sweep(analysis: &Analysis, sweep: &Sweep, curves: &Curves) -> Chart {
    let points = || curves.each.iter().flat_map(|curve| &curve.points);
    let extent: Vec<f64> =
        points().flat_map(|it| it.band.into_iter().flatten().chain([it.value])).collect();
    let (title, label, y): (_, fn(f64) -> String, _) = match curves.metric {
        Metric::Time => ("Time", time, Axis::logarithmic("time", time, &extent)),
        Metric::Steps => ("Steps", quantity, Axis::logarithmic("steps", quantity, &extent)),
        Metric::Found => ("Share found", percent, Axis::from_zero("words found", percent, 1.0)),
    };
    let Variable { name, labels, numbers } = &sweep.variable;
    let (x, positions) = Axis::of(name, labels, numbers.as_deref());
    let at = |point: &Point, value: f64| [positions[point.tick], y.position(value)];
    let lines = curves.each.iter().map(|curve| {
        // No line runs to a value that timeouts hide, since it would look like a measurement.
        let strokes = curve.points.split(|it| it.is_lower_bound).filter(|run| run.len() > 1);
        let has_no_band =
            |it: &Point| it.band.is_none() || (it.is_lower_bound && curves.metric != Metric::Found);
        let bands = curve.points.split(has_no_band).filter(|run| run.len() > 1).map(|run| {
            let edge = |side: usize| run.iter().filter_map(move |it| Some(at(it, it.band?[side])));
            edge(0).chain(edge(1).rev()).collect()
        });
        Line {
            solver: analysis.solver_number(curve.solver),
            label: printable(sweep.tuned.unwrap_or(curve.solver)),
            name: sweep.tuned.map(printable),
            strokes: strokes.map(|run| run.iter().map(|it| at(it, it.value)).collect()).collect(),
            bands: bands.collect(),
            dots: curve.points.iter().map(|it| dot(sweep, it, at(it, it.value), label)).collect(),
        }
    });
    let found = findings::of(sweep, curves).into_iter();
    Chart {
        title: format!("{title} against {}", excerpt(&sweep.variable.name, 50)),
        subtitle: excerpt(&held_in_words(&sweep.held), 110),
        caption: caption(&points().collect::<Vec<_>>(), curves.metric),
        findings: found
            .map(|(about, text)| (about.map(|it| analysis.solver_number(it)), printable(&text)))
            .collect(),
        lines: lines.collect(),
        x,
        y,
    }
}

fn caption(points: &[&Point], metric: Metric) -> String {
    let counts = || points.iter().map(|point| point.cases);
    let cases = match (counts().min().unwrap_or(0), counts().max().unwrap_or(0)) {
        (_, 1) if metric != Metric::Found => return "Each point is one case.".into(),
        (fewest, most) if fewest == most => counted(most, "case"),
        (fewest, most) => format!("{fewest} to {most} cases"),
    };
    let bands = match points.iter().filter(|point| point.band.is_some()).count() {
        0 => "That is too few for a confidence band.",
        some if some < points.len() => "Those of six cases or more have a 95% confidence band.",
        _ => "The bands are 95% confidence intervals.",
    };
    let statistic = if metric == Metric::Found { "" } else { "median " };
    format!("Each point is the {statistic}{} in {cases}. {bands}", metric_name(metric))
}

fn dot(sweep: &Sweep, point: &Point, at: [f32; 2], label: fn(f64) -> String) -> Dot {
    let (mark, value) = match (point.is_lower_bound, point.timeouts) {
        (true, _) => (Mark::LowerBound, format!("at least {}", label(point.value))),
        (_, 0) => (Mark::Measured, label(point.value)),
        _ => (Mark::SomeTimeouts, label(point.value)),
    };
    let band = match point.band.filter(|_| !point.is_lower_bound) {
        Some([low, f64::INFINITY]) => format!(" ({} or more)", label(low)),
        Some([low, high]) => format!(" ({} to {})", label(low), label(high)),
        None => String::new(),
    };
    let timeouts =
        if point.timeouts > 0 { format!(", {} timed out", point.timeouts) } else { String::new() };
    let place = excerpt(&findings::place(sweep, point.tick), 60);
    let text = format!("{place}: {value}{band}; {}{timeouts}", counted(point.cases, "case"));
    Dot { at, mark: Some(mark), text, subject: point.tick }
}

/// One step up at each answer's time. A case's seeds share its one step between them.
fn staircase(
    analysis: &Analysis,
    standing: &Standing,
    [x, y]: [&Axis; 2],
    cases_per_unit: f64,
    end: f32,
    most_steps: usize,
) -> Line {
    let answers = standing.cases.iter().flat_map(|case| {
        case.all.iter().filter_map(|it| Some((it.seconds()?, 1.0 / case.all.len() as f64, *it)))
    });
    let answers = sorted(answers.collect(), |it| [it.0, 0.0]);
    let (mut corners, mut dots, mut count) = (Vec::new(), Vec::new(), 0.0);
    for step in answers.chunks(answers.len() / most_steps + 1) {
        let (seconds, _, slowest) = step[step.len() - 1];
        corners.push([x.position(seconds), y.position(count / cases_per_unit)]);
        count += step.iter().map(|it| it.1).sum::<f64>();
        let at = [x.position(seconds), y.position(count / cases_per_unit)];
        corners.push(at);
        let text = format!("{} within {}", amount(count), time(seconds));
        dots.push(Dot {
            at,
            mark: None,
            text,
            subject: analysis.case_number(&slowest.case.fingerprint),
        });
    }
    corners.extend(corners.last().map(|&[_, top]| [end, top]));
    Line {
        solver: analysis.solver_number(standing.solver),
        label: format!("{} ({})", printable(standing.solver), amount(standing.cases_answered)),
        name: None,
        strokes: vec![corners],
        bands: Vec::new(),
        dots,
    }
}
