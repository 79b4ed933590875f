//! A ranking as rows of a table.

use super::run_times;
use super::table::{Entry, Format, Row, exact, number, plain, text};
use crate::analyse::{Analysis, Attempts, Ranking, RunTimes, Scope, Standing};
use crate::results::CaseStatus;
use crate::stats::geometric_mean;
use crate::text::{bytes, margin, quantity, ratio, time};

pub(super) const MATRIX_KEY: &str = "The best solver of a family is the one that is advised for \
    it. A solver that missed a case shows its count. The others show their typical time as a \
    multiple of the best's.";

/// The columns for the statuses after the first.
const MISSES: [&str; 4] = ["timeouts", "declined", "wrong", "failed"];

pub(super) fn key(ranking: &Ranking) -> String {
    if ranking.compared().is_empty() {
        return "The rows are not ranked, and each has the figures of its own cases.".into();
    }
    format!(
        "Ranked by cases answered, then by PAR-2: the mean time, where any unanswered case counts \
         as {}. Time, set-up and steps are geometric means over a solver's own answers; the ratio \
         uses only cases that the first solver also answered.",
        time(ranking.charge)
    )
}

/// A row for each solver of `ranking`, which is of all or some of the cases of `analysis`.
pub(super) fn rows(analysis: &Analysis, ranking: &Ranking, format: Format) -> Vec<Row<'static>> {
    let overall = &analysis.ranking().standings;
    let rows = ranking.standings.iter().enumerate().map(|(place, standing)| {
        let answered = standing.count(CaseStatus::Answered).to_string();
        let mut row = vec![
            ("solver", "solver", text(standing.solver)),
            ("", "cases", plain(standing.attempts())),
            ("answered", "answered", Some(Entry::Number(share_answered(standing), answered))),
        ];
        for (name, &miss) in MISSES.into_iter().zip(&CaseStatus::ALL[1..]) {
            // A column of zeros is kept only for programs.
            let occurs = overall.iter().any(|solver| solver.count(miss) > 0);
            row.push((if occurs { name } else { "" }, name, plain(standing.count(miss))));
        }
        row.extend(figures(ranking, place, format));
        if overall.iter().any(|solver| solver.seeds > 1) {
            row.push(("seeds", "seeds", plain(standing.seeds)));
            let runs = RunTimes::of_each(std::slice::from_ref(standing), false);
            row.extend(run_times::quantiles(runs.first()).map(|(_, key, entry)| ("", key, entry)));
        }
        row
    });
    rows.collect()
}

pub(super) fn share_answered(standing: &Standing) -> String {
    format!("{}/{}", standing.count(CaseStatus::Answered), standing.attempts())
}

/// The columns after the counts, for the solver at this `place`.
pub(super) fn figures(ranking: &Ranking, place: usize, format: Format) -> Row<'static> {
    let (standing, compared) = (&ranking.standings[place], ranking.compared());
    // People are spared the ratio of a lone solver to itself.
    let has_ratio = place < compared.len() && (compared.len() > 1 || format == Format::Csv);
    let lead = has_ratio.then(|| standing.against(&compared[0]));
    let ends = lead.filter(|_| place > 0).and_then(|lead| lead.interval);
    let setups = standing.cases.iter().filter_map(|case| case.typical.setup_seconds());
    let steps = geometric_mean(standing.cases.iter().filter_map(Attempts::shifted_steps));
    let mut row = vec![
        ("PAR-2", "par2_seconds", number(Some(standing.par2), time)),
        ("time", "seconds", number(standing.seconds, time)),
        ("spread", "spread", number(standing.spread, margin)),
        ("vs best", "ratio", number(lead.and_then(|lead| Some(lead.typical?.value)), ratio)),
        ("95% interval", "", ends.map(interval).and_then(plain)),
        ("set-up", "setup_seconds", number(geometric_mean(setups.map(|one| one.max(1e-9))), time)),
        ("steps", "steps", number(steps.map(|shifted| (shifted - 1.0).max(0.0)), quantity)),
        ("peak heap", "peak_bytes", exact(standing.peak_bytes, bytes)),
    ];
    row.extend(interval_ends(ends));
    row
}

pub(super) fn interval([low, high]: [f64; 2]) -> String {
    // A few cases that disagree give bounds of any size, which say nothing.
    if high / low > 1e6 { "very wide".into() } else { format!("{}–{}", ratio(low), ratio(high)) }
}

/// The same for CSV. It comes last, where it moves no column that a script counts on.
pub(super) fn interval_ends(ends: Option<[f64; 2]>) -> Row<'static> {
    let end = |side: usize| number(ends.map(|ends| ends[side]), ratio);
    vec![("", "ratio_low", end(0)), ("", "ratio_high", end(1))]
}

/// A solver's typical time over the advised one's on one family, if it answered every case.
pub(super) fn slowdown_on_family(standing: &Standing, family: &Scope) -> Option<f64> {
    let is_whole = standing.count(CaseStatus::Answered) == standing.attempts();
    Some(standing.against(family.advised()?).typical.filter(|_| is_whole)?.value)
}

/// A solver on one family, in a word.
pub(super) fn matrix_entry(solver: &str, family: &Scope) -> Option<Entry> {
    let standing = Standing::find(&family.ranking.standings, solver)?;
    let word = match slowdown_on_family(standing, family) {
        Some(slowdown) => ratio(slowdown),
        None if standing.has_erred => "wrong".into(),
        None if standing.count(CaseStatus::Declined) == standing.attempts() => "declined".into(),
        None => share_answered(standing),
    };
    Some(Entry::Number(word.clone(), Format::Csv.escape(&word)))
}
