//! What a reader must know beside the table: conditions, faults and doubts.

use wordsearch_formats::limits::MAX_PARAMS;
use wordsearch_judge::reply::Clock;

use super::per_case::param_names;
use crate::analyse::Analysis;
use crate::groups::{distinct, grouped};
use crate::measure::{CaseStatus, Evidence, Measurement, RunFacts};
use crate::text::{counted, listed, time};

/// Of faults for each solver, and of other notes of one kind.
const MOST_SHOWN: usize = 3;
/// A quiet machine gives a spread of a few percent.
const WIDE_SPREAD: f64 = 0.15;

/// A sentence on what was measured, where and how.
pub(super) fn conditions(analysis: &Analysis) -> String {
    let (runs, cases) = (&analysis.results.runs, counted(analysis.cases.len(), "case"));
    let all =
        |fact: fn(&RunFacts) -> String| Vec::from_iter(distinct(runs.iter().map(fact))).join(" / ");
    if runs.is_empty() {
        return format!("{cases}, under conditions that the file does not record.");
    }
    let rules = all(|run| {
        let limit = run.timeout.map_or("no timeout".into(), |seconds| time(seconds) + " a solve");
        let limit = limit
            + &run.max_steps.map(|steps| format!(", at most {steps} steps")).unwrap_or_default();
        let clock = if run.from_text { "timed from the text" } else { "prepared off the clock" };
        format!("{}, {limit}, seed {}, {clock}", counted(run.orientations, "orientation"), run.seed)
    });
    let machine = all(|run| format!("{}, {}", run.cpu, run.system));
    let build = all(|run| format!("{}, commit {}", run.compiler, run.commit));
    format!("{cases}, {rules}. {machine}, {build}.")
}

/// The results that pass `test`, by solver.
fn by_solver<'a>(
    analysis: &Analysis<'a>,
    test: fn(&Measurement) -> bool,
) -> Vec<Vec<&'a Measurement>> {
    grouped(analysis.results.measurements().filter(|result| test(result)), |result| {
        &*result.pooled_label
    })
}

/// One result for each case on which some result passes `test`.
fn by_case<'a>(analysis: &Analysis<'a>, test: fn(&Measurement) -> bool) -> Vec<&'a Measurement> {
    let passing = analysis.results.measurements().filter(|result| test(result));
    grouped(passing, |result| &result.case.fingerprint).iter().map(|case| case[0]).collect()
}

/// A sentence for each of the first few faults of each solver, and of the cases.
pub(super) fn faults(analysis: &Analysis) -> Vec<String> {
    let mut sentences = Vec::new();
    for faults in by_solver(analysis, Measurement::is_fault) {
        for fault in faults.iter().take(MOST_SHOWN) {
            let kind = if fault.status == CaseStatus::Wrong { "Wrong" } else { "Failed" };
            let detail = fault.detail().unwrap_or("gave no usable answer");
            sentences.push(format!("{kind}: on {}, {} {detail}.", fault.id(), fault.solver));
        }
        if let Some(more @ 1..) = faults.len().checked_sub(MOST_SHOWN) {
            let more = counted(more, "more fault");
            sentences.push(format!("And {} has {more}.", faults[0].pooled_label));
        }
    }
    let refuted = by_case(analysis, |result| result.refutes_expected);
    for id in refuted.iter().take(MOST_SHOWN).map(|result| result.id()) {
        let cause = "there is a verified path, so the case's \"expected\" is wrong";
        sentences.push(format!("Bad case: on {id} {cause}."));
    }
    if let Some(more @ 1..) = refuted.len().checked_sub(MOST_SHOWN) {
        sentences.push(format!("And so it is in {}.", counted(more, "more case")));
    }
    sentences
}

/// What limits the trust that the results deserve, and then what there is to say of single solvers.
pub(super) fn notes(analysis: &Analysis) -> Vec<String> {
    let (results, ranking) = (analysis.results, &analysis.overall.ranking);
    let mut notes = results.damage.clone();
    let mut note_if = |holds: bool, sentence: &str| notes.extend(holds.then(|| sentence.into()));
    let (runs, all) = (&results.runs, &ranking.standings);

    let is_debug = runs.iter().any(|run| run.profile != "release");
    note_if(is_debug, "This is a debug build, so its times say little; use a release build.");
    let differ = |[a, b]: &[RunFacts; 2]| {
        !a.is_comparable_with(b) || (&a.compiler, &a.commit) != (&b.compiler, &b.commit)
    };
    note_if(
        runs.array_windows().any(differ),
        "The joined runs differ in CPU, build, timeout or orientations.",
    );
    let is_noisy = all.iter().any(|row| row.spread > Some(WIDE_SPREAD));
    note_if(is_noisy, "Some spreads are wide; a quieter machine would show smaller differences.");

    let (left_out, shared) = (ranking.left_out.len(), counted(ranking.cases(), "case"));
    let sentence = format!(
        "The solvers are compared on the {shared} that all were given; --per-case has the other {left_out}."
    );
    note_if(left_out > 0, &sentence);
    let prepared = Vec::from_iter(all.iter().filter(|row| row.sample().is_prepared()));
    let sentence =
        "Prepared results are not compared with those timed from the text; --prepared picks them.";
    note_if((1..all.len()).contains(&prepared.len()), sentence);
    let is_uneven =
        [true, false].map(|outside| prepared.iter().any(|row| row.sample().outside == outside));
    note_if(
        is_uneven == [true; 2],
        "Outside solvers pay for their set-up even where the others are prepared.",
    );

    let pooled = all.iter().filter(|row| row.seeds > 1);
    let pooled =
        listed(&Vec::from_iter(pooled.map(|row| format!("{} ({} seeds)", row.solver, row.seeds))));
    let sentence = format!(
        "Seeds are pooled for {pooled}: counts are of attempts, and a case's time is the median over its seeds."
    );
    note_if(!pooled.is_empty(), &sentence);
    let piped = by_solver(analysis, |result| {
        result.timing().is_some_and(|time| time.clock == Clock::RoundTrip)
    });
    let piped = listed(&Vec::from_iter(piped.iter().map(|results| &results[0].pooled_label)));
    let sentence = format!(
        "Times for {piped} include pipes and parsing; answer with \"seconds\" to leave those out."
    );
    note_if(!piped.is_empty(), &sentence);
    let unconfirmed =
        by_case(analysis, |result| result.checked_by == Some(Evidence::Nothing)).len();
    let sentence = format!(
        "Unconfirmed: {} with no expected value, no path and no second engine to agree.",
        counted(unconfirmed, "answer")
    );
    note_if(unconfirmed > 0, &sentence);
    let unturned = by_case(analysis, |result| result.is_unturned).len();
    note_if(
        unturned > 0,
        &format!("Asked only as given, to fit in memory: {}.", counted(unturned, "board")),
    );
    let sentence = format!("Tables and plots have only the first {MAX_PARAMS} params.");
    note_if(param_names(results).len() > MAX_PARAMS, &sentence);

    for all in by_solver(analysis, |result| result.status == CaseStatus::Declined) {
        let reasons = distinct(all.iter().filter_map(|result| result.detail()));
        let reasons = String::from_iter(reasons.iter().take(2).map(|reason| format!("; {reason}")));
        let cases =
            counted(distinct(all.iter().map(|result| &result.case.fingerprint)).len(), "case");
        notes.push(format!("{} declined {cases}{reasons}.", all[0].pooled_label));
    }
    let estimated = by_solver(analysis, |result| result.log10_steps_needed.is_some());
    for all in estimated.iter().take(MOST_SHOWN) {
        let needs = all.iter().filter_map(|result| Some((result.log10_steps_needed?, result.id())));
        notes.extend(needs.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(power, id)| {
            let solver = &all[0].pooled_label;
            format!(
                "To try every path on {id}, {solver} would need an estimated 10^{power:.0} steps."
            )
        }));
    }
    notes
}
