//! A ranking as rows of a table.

use super::run_times;
use super::table::{Entry, Format, Row};
use crate::analyse::{Analysis, Ranking, Ratio, RunTimes, Scope, Standing};
use crate::measure::CaseStatus;
use crate::text::{bytes, percent, quantity, ratio, time};

pub(super) const MATRIX_KEY: &str = "The best solver of a family is the one that is advised for \
    it. A solver that missed a case shows its count. The others show their typical time as a \
    multiple of the best's.";

const MISSES: [(&str, CaseStatus); 4] = [
    ("timeouts", CaseStatus::TimedOut),
    ("declined", CaseStatus::Declined),
    ("wrong", CaseStatus::Wrong),
    ("failed", CaseStatus::Failed),
];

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
    let overall = &analysis.overall.ranking.standings;
    let rows = ranking.standings.iter().enumerate().map(|(place, standing)| {
        let answered = standing.count(CaseStatus::Answered).to_string();
        let mut row = vec![("solver", "solver", Entry::text(standing.solver))];
        row.extend(
            (format == Format::Csv).then(|| ("", "cases", Entry::count(standing.attempts()))),
        );
        row.push(("answered", "answered", Entry::Number(share_answered(standing), answered)));
        for (name, miss) in MISSES {
            // A column of zeros is kept only for programs.
            if format == Format::Csv || overall.iter().any(|solver| solver.count(miss) > 0) {
                row.push((name, name, Entry::count(standing.count(miss))));
            }
        }
        row.extend(figures(ranking, place, format));
        if overall.iter().any(|solver| solver.seeds > 1) {
            row.push(("seeds", "seeds", Entry::count(standing.seeds)));
            if format == Format::Csv {
                let all = RunTimes::of_each(std::slice::from_ref(standing), false);
                row.extend(run_times::quantiles(all.first()));
            }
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
    let standing = &ranking.standings[place];
    // People are spared the ratio of a lone solver to itself.
    let compared = ranking.compared();
    let has_ratio = place < compared.len() && (compared.len() > 1 || format == Format::Csv);
    let slowdown = has_ratio.then(|| standing.against(&compared[0]).typical).flatten();
    let mut row = vec![
        ("PAR-2", "par2_seconds", Entry::number(Some(standing.par2), time)),
        ("time", "seconds", Entry::number(standing.seconds, time)),
        (
            "spread",
            "spread",
            Entry::number(standing.spread, |share| format!("±{}", percent(share))),
        ),
        ("vs best", "ratio", Entry::number(slowdown.map(|lead| lead.value), ratio)),
        ("set-up", "setup_seconds", Entry::number(standing.setup_seconds, time)),
        ("steps", "steps", Entry::number(standing.steps, quantity)),
        ("peak heap", "peak_bytes", Entry::exact(standing.peak_bytes, bytes)),
    ];
    add_interval(&mut row, "ratio", slowdown.filter(|_| place > 0), format);
    row
}

/// A ratio's 95% interval. For people it stands beside the column `key`; in CSV it comes last,
/// where it moves no column that a script counts on.
pub(super) fn add_interval(row: &mut Row, key: &str, of: Option<Ratio>, format: Format) {
    let interval = of.and_then(|ratio| ratio.interval);
    if format == Format::Csv {
        let edge = |side: usize| Entry::number(interval.map(|edges| edges[side]), ratio);
        return row.extend([("", "ratio_low", edge(0)), ("", "ratio_high", edge(1))]);
    }
    let entry =
        interval.map_or(Entry::Missing, |ends| Entry::Number(ratio_interval(ends), String::new()));
    let place =
        row.iter().position(|column| column.1 == key).map_or(row.len(), |before| before + 1);
    row.insert(place, ("95% interval", "", entry));
}

pub(super) fn ratio_interval([low, high]: [f64; 2]) -> String {
    // A few cases that disagree give bounds of any size, which say nothing.
    if high / low > 1e6 { "very wide".into() } else { format!("{}–{}", ratio(low), ratio(high)) }
}

/// A solver's typical time over the advised one's on one family, if it answered every case.
pub(super) fn slowdown_on_family(standing: &Standing, family: &Scope) -> Option<f64> {
    let is_whole = standing.count(CaseStatus::Answered) == standing.attempts();
    Some(standing.against(family.advised()?).typical.filter(|_| is_whole)?.value)
}

/// A solver on one family, in a word.
pub(super) fn matrix_entry(standing: &Standing, family: &Scope) -> String {
    match slowdown_on_family(standing, family) {
        Some(slowdown) => ratio(slowdown),
        None if standing.has_erred => "wrong".into(),
        None if standing.count(CaseStatus::Declined) == standing.attempts() => "declined".into(),
        None => share_answered(standing),
    }
}
