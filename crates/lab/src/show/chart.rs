//! The charts of lines: cases answered against time, and sweeps.

use wordsearch_draw::Axis;
use wordsearch_draw::chart::{Chart, Dot, Line, Mark};
use wordsearch_formats::excerpt;

use super::advice::amount;
use super::findings::{self, held_in_words, metric_name};
use crate::analyse::{Analysis, Curve, Curves, Metric, Point, Ranking, Standing, Sweep, Variable};
use crate::groups::{grouped, sorted};
use crate::text::{counted, percent, printable, quantity, time};

/// Marks that would hide each other stand this far apart, within twice the axis's margin in all.
const GAP_BETWEEN_MARKS: f64 = 0.016;
const ROOM_FOR_MARKS: f64 = 0.06;

/// The cases answered within each time, in at most so many steps for each solver. With seeds it
/// is the chance of an answer.
pub(super) fn answered(analysis: &Analysis, ranking: &Ranking, most_steps: usize) -> Option<Chart> {
    let (standings, cases) = (ranking.compared(), ranking.cases());
    let has_seeds = standings.iter().any(|row| row.seeds > 1);
    if (cases < 2 && !has_seeds) || standings.iter().all(|row| row.cases_answered == 0.0) {
        return None;
    }
    let all = standings.iter().flat_map(|row| &row.cases).flat_map(|case| &case.all);
    let times: Vec<f64> = all.filter_map(|result| result.seconds_spent()).collect();
    let x = Axis::logarithmic("time for one case", time, &times);
    let label = if has_seeds { percent } else { amount };
    let unit = if has_seeds { cases as f64 } else { 1.0 };
    let y_title = if has_seeds { "runs that answer" } else { "cases answered" };
    let y = Axis::from_zero(y_title, label, cases as f64 / unit);
    let title = match has_seeds {
        true => format!("Chance of an answer within a given time, on {}", counted(cases, "case")),
        false => format!("Cases answered within a given time, of {cases}"),
    };
    let end = x.position(times.iter().copied().fold(0.0, f64::max));
    // One step up at each answer's time. A case's seeds share its one step between them.
    let staircase = |standing: &Standing| {
        let mut answers = Vec::new();
        for case in &standing.cases {
            let (rise, id) = (1.0 / case.all.len() as f64 / unit, &case.case().fingerprint);
            answers.extend(case.all.iter().filter_map(|seed| Some((seed.seconds()?, rise, id))));
        }
        let answers = sorted(answers, |answer| answer.0);
        let (mut corners, mut dots, mut height) = (Vec::new(), Vec::new(), 0.0);
        for step in answers.chunks(answers.len() / most_steps + 1) {
            let (seconds, _, slowest) = step[step.len() - 1];
            let foot = [x.position(seconds), y.position(height)];
            height += step.iter().map(|answer| answer.1).sum::<f64>();
            let at = [foot[0], y.position(height)];
            corners.extend([foot, at]);
            let text = format!("{} within {}", label(height), time(seconds));
            dots.push(Dot { at, mark: None, text, subject: analysis.case_number(slowest) });
        }
        corners.extend(corners.last().map(|&[_, top]| [end, top]));
        Line {
            solver: analysis.solver_number(standing.solver),
            label: format!("{} ({})", printable(standing.solver), label(height)),
            strokes: vec![corners],
            dots,
            ..Line::default()
        }
    };
    let (lines, caption) =
        (standings.iter().map(staircase).collect(), "Higher and further left is better.".into());
    Some(Chart { title, subtitle: String::new(), caption, findings: Vec::new(), x, y, lines })
}

pub(super) fn of_sweep(analysis: &Analysis, sweep: &Sweep, curves: &Curves) -> Chart {
    let points = Vec::from_iter(curves.each.iter().flat_map(|curve| &curve.points));
    let bands = points.iter().filter_map(|point| point.band).flatten();
    let extent = Vec::from_iter(bands.chain(points.iter().map(|point| point.value)));
    let (title, label, y): (_, fn(f64) -> String, _) = match curves.metric {
        Metric::Time => ("Time", time, Axis::logarithmic("time", time, &extent)),
        Metric::Steps => ("Steps", quantity, Axis::logarithmic("steps", quantity, &extent)),
        Metric::Found => ("Share found", percent, Axis::from_zero("words found", percent, 1.0)),
    };
    let Variable { name, labels, numbers } = &sweep.variable;
    let (x, positions) = Axis::of(name, labels, numbers.as_deref());
    let at = |point: &Point, value: f64| [positions[point.tick], y.position(value)];
    let centre = |point: &Point| at(point, point.value);
    let stroke = |run: &[Point]| run.iter().map(centre).collect();
    let outline = |run: &[Point]| {
        let edge = |side: usize| run.iter().filter_map(move |one| Some(at(one, one.band?[side])));
        edge(0).chain(edge(1).rev()).collect()
    };
    let is_share = curves.metric == Metric::Found;
    let has_no_band = |point: &Point| point.band.is_none() || (point.is_lower_bound && !is_share);
    let mut lines = Vec::from_iter(curves.each.iter().map(|Curve { solver, points, .. }| {
        // No line runs to a value that timeouts hide, since it would look like a measurement.
        let strokes = points.split(|point| point.is_lower_bound).filter(|run| run.len() > 1);
        Line {
            solver: analysis.solver_number(solver),
            label: printable(sweep.held.tuned.unwrap_or(solver)),
            name: sweep.held.tuned.map(printable),
            strokes: strokes.map(stroke).collect(),
            bands: points.split(has_no_band).filter(|run| run.len() > 1).map(outline).collect(),
            dots: points.iter().map(|point| dot(sweep, point, centre(point), label)).collect(),
        }
    }));
    set_apart(&mut lines);
    let number = |solver| analysis.solver_number(solver);
    let found = findings::of(sweep, curves).into_iter();
    let findings = found.map(|(about, text)| (about.map(number), printable(&text))).collect();
    let title = format!("{title} against {}", excerpt(name, 50));
    let subtitle = excerpt(&held_in_words(&sweep.held), 110);
    Chart { title, subtitle, caption: caption(&points, curves.metric), findings, lines, x, y }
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

fn dot(sweep: &Sweep, point: &Point, at: [f64; 2], label: fn(f64) -> String) -> Dot {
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

/// Solvers that time out at one point all have the same limit, so their marks are set side by side.
fn set_apart(lines: &mut [Line]) {
    let marks = lines.iter_mut().flat_map(|line| &mut line.dots);
    let marks = marks.filter(|dot| dot.mark == Some(Mark::LowerBound));
    for crowd in grouped(marks, |dot| dot.subject.to_string()) {
        let middle = (crowd.len() - 1) as f64 / 2.0;
        let gap = GAP_BETWEEN_MARKS.min(ROOM_FOR_MARKS / crowd.len() as f64);
        for (place, dot) in crowd.into_iter().enumerate() {
            dot.at[0] += (place as f64 - middle) * gap;
        }
    }
}
