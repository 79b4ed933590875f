//! What a reader must know beside the table: conditions, faults, ties and doubts.

use wordsearch_formats::limits::MAX_PARAMS;

use super::per_case::param_names;
use super::table::Format;
use crate::analyse::Analysis;
use crate::groups::distinct;
use crate::measure::{CaseStatus, Measurement, Results, RunFacts};
use crate::text::{counted, listed, long_time, time};

const MOST_FAULTS_SHOWN: usize = 3;
const MOST_ESTIMATES_SHOWN: usize = 3;

pub(super) fn paragraphs(sentences: &[String], format: Format) -> String {
    let gap = if format == Format::Markdown { "\n\n" } else { "\n" };
    sentences.iter().map(|sentence| format.escape(sentence)).collect::<Vec<_>>().join(gap) + "\n"
}

/// A sentence on what was measured, where and how.
pub(super) fn conditions(analysis: &Analysis) -> String {
    let (runs, cases) = (&analysis.results.runs, counted(analysis.cases.len(), "case"));
    let all =
        |fact: fn(&RunFacts) -> String| Vec::from_iter(distinct(runs.iter().map(fact))).join(" / ");
    if runs.is_empty() {
        return format!("{cases}, under conditions that the file does not record.");
    }
    let rules = all(|run| {
        let limit = run.timeout.map_or("no timeout".into(), |it| time(it) + " a solve");
        let limit =
            limit + &run.max_steps.map(|it| format!(", at most {it} steps")).unwrap_or_default();
        format!("{}, {limit}, seed {}", counted(run.orientations, "orientation"), run.seed)
    });
    let machine = all(|run| format!("{}, {}", run.cpu, run.system));
    let build = all(|run| format!("{}, commit {}", run.compiler, run.commit));
    format!("{cases}, {rules}. {machine}, {build}.")
}

/// A sentence for each of the first few faults of each solver, and of the cases.
pub(super) fn faults(analysis: &Analysis) -> Vec<String> {
    let mut sentences = Vec::new();
    for faults in &analysis.doubts.faults {
        for fault in faults.iter().take(MOST_FAULTS_SHOWN) {
            let kind = if fault.status == CaseStatus::Wrong { "Wrong" } else { "Failed" };
            let detail = fault.detail().unwrap_or("gave no usable answer");
            sentences.push(format!("{kind}: on {}, {} {detail}.", fault.id(), fault.solver));
        }
        if let Some(more @ 1..) = faults.len().checked_sub(MOST_FAULTS_SHOWN) {
            sentences.push(format!(
                "And {} has {}.",
                faults[0].pooled_label,
                counted(more, "more fault")
            ));
        }
    }
    let refuted = &analysis.doubts.refuted;
    for id in refuted.iter().take(MOST_FAULTS_SHOWN).map(|it| it[0].id()) {
        sentences.push(format!(
            "Bad case: on {id} there is a verified path, so the case's \"expected\" is wrong."
        ));
    }
    if let Some(more @ 1..) = refuted.len().checked_sub(MOST_FAULTS_SHOWN) {
        sentences.push(format!("And so it is in {}.", counted(more, "more case")));
    }
    sentences
}

/// The doubts, and then what else there is to say about single solvers.
pub(super) fn notes(analysis: &Analysis) -> Vec<String> {
    let mut notes = doubts(analysis);
    for all in &analysis.doubts.declined {
        let reasons =
            Vec::from_iter(distinct(all.iter().filter_map(|it| it.detail())).into_iter().take(2));
        let cases = counted(distinct(all.iter().map(|it| &it.case.fingerprint)).len(), "case");
        notes.push(format!(
            "Declined by {}, {cases}: {}.",
            all[0].pooled_label,
            reasons.join("; ")
        ));
    }
    let furthest = analysis.doubts.furthest_timeouts.iter().take(MOST_ESTIMATES_SHOWN);
    notes.extend(furthest.filter_map(|it| estimate(it)));
    // The advice covers the first place.
    for tie in analysis.overall.ranking.ties().iter().skip(1).filter(|it| it.len() > 1) {
        notes.push(format!("A tie, within noise: {}.", listed(tie)));
    }
    notes
}

pub(super) fn doubts(analysis: &Analysis) -> Vec<String> {
    let (doubts, results): (_, &Results) = (&analysis.doubts, analysis.results);
    let pooled = analysis.overall.ranking.standings.iter().filter(|it| it.seeds > 1);
    let pooled: Vec<_> =
        pooled.map(|it| format!("{} ({})", it.solver, counted(it.seeds, "seed"))).collect();
    let piped = Vec::from_iter(doubts.timed_with_pipes.iter().map(|it| &**it));
    let (answers, boards) = (doubts.unconfirmed_answers, doubts.unturned_boards);
    let sentences = [
        (
            doubts.is_debug_build,
            "This is a debug build, so its times say little; use a release build.".into(),
        ),
        (
            doubts.runs_differ,
            "The joined runs differ in CPU, build, timeout or orientations.".into(),
        ),
        (
            doubts.has_wide_spreads,
            "Some spreads are wide; a quieter machine would show smaller differences.".into(),
        ),
        (
            doubts.has_gaps,
            "Some solvers were not given every case, which lowers their rank.".into(),
        ),
        (
            !pooled.is_empty(),
            format!(
                "Seeds are pooled for {}: counts are of attempts, and a case's time is the median over its seeds.",
                listed(&pooled)
            ),
        ),
        (
            !piped.is_empty(),
            format!(
                "Times for {} include pipes and parsing; answer with \"seconds\" to leave those out.",
                listed(&piped)
            ),
        ),
        (
            answers > 0,
            format!(
                "Unconfirmed: {} with no expected value, no path and no second engine to agree.",
                counted(answers, "answer")
            ),
        ),
        (
            boards > 0,
            format!("Asked only as given, to fit in memory: {}.", counted(boards, "board")),
        ),
        (
            param_names(results).len() > MAX_PARAMS,
            format!("Tables and plots have only the first {MAX_PARAMS} params."),
        ),
    ];
    let sentences = sentences.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence));
    results.damage.iter().cloned().chain(sentences).collect()
}

fn estimate(timeout: &Measurement) -> Option<String> {
    let (steps, id, solver) = (timeout.log10_steps_needed?, timeout.id(), timeout.solver());
    let speed = timeout.steps.filter(|&steps| steps > 0)? as f64 / timeout.missed_limit()?;
    let time = long_time(steps - speed.log10());
    Some(format!(
        "To try every path on {id}, {solver} would need about 10^{steps:.0} steps, or {time} at \
         this speed (an estimate)."
    ))
}
