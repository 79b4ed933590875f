//! What a reader must know beside the table: conditions, faults and doubts.

use itertools::Itertools;
use wordsearch_formats::limits::MAX_PARAMS;
use wordsearch_judge::reply::Clock;

use super::per_case::param_names;
use crate::analyse::Analysis;
use crate::groups::grouped;
use crate::results::{CaseStatus, Evidence, Measurement, Results, RunFacts, cases_of};
use crate::text::{counted, listed, time};

/// Of faults for each solver, and of other notes of one kind.
const MOST_SHOWN: usize = 3;
/// A quiet machine gives a spread of a few percent.
const WIDE_SPREAD: f64 = 0.15;

/// A sentence on what was measured, where and how.
pub(super) fn conditions(analysis: &Analysis) -> String {
    let (runs, cases) = (&analysis.results.runs, counted(analysis.cases.len(), "case"));
    let all = |fact: fn(&RunFacts) -> String| runs.iter().map(fact).unique().join(" / ");
    if runs.is_empty() {
        return format!("{cases}, under conditions that the file does not record.");
    }
    let rules = all(|run| {
        let limit = run.timeout.map_or("no timeout".into(), |seconds| time(seconds) + " a solve");
        let steps = run.max_steps.map_or(String::new(), |most| format!(", at most {most} steps"));
        let clock = if run.from_text { "timed from the text" } else { "prepared off the clock" };
        let orientations = counted(run.orientations, "orientation");
        format!("{orientations}, {limit}{steps}, seed {}, {clock}", run.seed)
    });
    let machine = all(|run| format!("{}, {}", run.cpu, run.system));
    let build = all(|run| format!("{}, commit {}", run.compiler, run.commit));
    format!("{cases}, {rules}. {machine}, {build}.")
}

/// The results that pass `test`, by solver.
fn by_solver(results: &Results, test: fn(&Measurement) -> bool) -> Vec<Vec<&Measurement>> {
    grouped(results.measurements().filter(|result| test(result)), |result| &result.pooled_label)
}

/// The id of each case on which some result passes `test`.
fn ids(results: &Results, test: fn(&Measurement) -> bool) -> Vec<&str> {
    let passing = results.measurements().filter(|result| test(result));
    passing.unique_by(|result| &result.case.fingerprint).map(Measurement::id).collect()
}

/// A sentence for each of the first few faults of each solver, and of the cases.
pub(super) fn faults(results: &Results) -> Vec<String> {
    let mut sentences = Vec::new();
    for faults in by_solver(results, Measurement::is_fault) {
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
    let refuted = ids(results, |result| result.refutes_expected);
    for id in refuted.iter().take(MOST_SHOWN) {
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
    let (results, ranking) = (analysis.results, analysis.ranking());
    let (runs, all) = (&results.runs, &ranking.standings);
    let mut notes = results.damage.clone();
    let mut note_if = |holds: bool, sentence: &str| notes.extend(holds.then(|| sentence.into()));

    let is_debug = runs.iter().any(|run| run.profile != "release");
    note_if(is_debug, "This is a debug build, so its times say little; use a release build.");
    let is_one_build = runs.iter().map(|run| (&run.compiler, &run.commit)).all_equal();
    let differ = !is_one_build || runs.iter().any(|run| !run.is_comparable_with(&runs[0]));
    note_if(differ, "The joined runs differ in CPU, build, timeout or orientations.");
    let is_noisy = all.iter().any(|row| row.spread > Some(WIDE_SPREAD));
    note_if(is_noisy, "Some spreads are wide; a quieter machine would show smaller differences.");

    let (left_out, shared) = (ranking.left_out.len(), counted(ranking.cases(), "case"));
    let compared = format!("The solvers are compared on the {shared} that all were given");
    note_if(left_out > 0, &format!("{compared}; --per-case has the other {left_out}."));
    let prepared = all.iter().map(|row| row.sample()).filter(|sample| sample.is_prepared());
    let apart = "Prepared results are not compared with those timed from the text";
    let is_mixed = (1..all.len()).contains(&prepared.clone().count());
    note_if(is_mixed, &format!("{apart}; --prepared picks them."));
    let is_uneven = !prepared.map(|sample| sample.outside).all_equal();
    note_if(is_uneven, "Outside solvers pay for their set-up even where the others are prepared.");

    let pooled = all.iter().filter(|row| row.seeds > 1);
    let pooled = pooled.map(|row| format!("{} ({} seeds)", row.solver, row.seeds)).collect_vec();
    let effect = "counts are of attempts, and a case's time is the median over its seeds";
    note_if(!pooled.is_empty(), &format!("Seeds are pooled for {}: {effect}.", listed(&pooled)));
    let piped =
        by_solver(results, |one| one.timing().map(|time| time.clock) == Some(Clock::RoundTrip));
    let piped = listed(&Vec::from_iter(piped.iter().map(|results| &results[0].pooled_label)));
    let remedy = "answer with \"seconds\" to leave those out";
    note_if(!piped.is_empty(), &format!("Times for {piped} include pipes and parsing; {remedy}."));
    let unconfirmed = ids(results, |result| result.checked_by == Some(Evidence::Nothing)).len();
    let lack = "no expected value, no path and no second engine to agree";
    let answers = counted(unconfirmed, "answer");
    note_if(unconfirmed > 0, &format!("Unconfirmed: {answers} with {lack}."));
    let unturned = ids(results, |result| result.is_unturned).len();
    let boards = counted(unturned, "board");
    note_if(unturned > 0, &format!("Asked only as given, to fit in memory: {boards}."));
    let sentence = format!("Tables and plots have only the first {MAX_PARAMS} params.");
    note_if(param_names(results).count() > MAX_PARAMS, &sentence);

    for all in by_solver(results, |result| result.status == CaseStatus::Declined) {
        let reasons = all.iter().filter_map(|result| result.detail()).unique().take(2);
        let reasons = String::from_iter(reasons.map(|reason| format!("; {reason}")));
        let cases = counted(cases_of(&all).len(), "case");
        notes.push(format!("{} declined {cases}{reasons}.", all[0].pooled_label));
    }
    for all in by_solver(results, |one| one.log10_steps_needed.is_some()).iter().take(MOST_SHOWN) {
        let needs = all.iter().filter_map(|result| Some((result.log10_steps_needed?, result.id())));
        let Some((power, id)) = needs.max_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
        let need = format!("would need an estimated 10^{power:.0} steps");
        notes.push(format!("To try every path on {id}, {} {need}.", all[0].pooled_label));
    }
    notes
}
