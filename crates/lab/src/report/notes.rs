//! What a reader must know beside the table: conditions, faults, ties and doubts.

use wordsearch_formats::limits::MAX_PARAMS;

use crate::Results;
use crate::groups::{distinct, grouped};
use crate::results::{CaseStatus, Evidence, Measurement, RunFacts};
use crate::text::{counted, listed, long_time, time};
use wordsearch_judge::reply::Clock;

const MOST_FAULTS_SHOWN: usize = 3;
const MOST_ESTIMATES_SHOWN: usize = 3;
/// A quiet machine gives a spread of a few percent.
const WIDE_SPREAD: f64 = 0.15;

impl Results {
    /// A sentence on what was measured, where and how.
    pub(crate) fn conditions(&self) -> String {
        let all = |fact: fn(&RunFacts) -> String| distinct(self.runs.iter().map(fact)).join(" / ");
        let cases = counted(self.case_count(), "case");
        if self.runs.is_empty() {
            return format!("{cases}, under conditions that the file does not record.");
        }
        let rules = all(|run| {
            let limit = run.timeout.map_or("no timeout".into(), |it| time(it) + " a solve");
            format!("{}, {limit}, seed {}", counted(run.orientations, "orientation"), run.seed)
        });
        let machine = all(|run| format!("{}, {}", run.cpu, run.system));
        let build = all(|run| format!("{}, commit {}", run.compiler, run.commit));
        format!("{cases}, {rules}. {machine}, {build}.")
    }

    pub(crate) fn case_count(&self) -> usize {
        distinct(self.measurements.iter().map(|it| &it.case.fingerprint)).len()
    }

    /// A sentence for each of the first few faults of each solver, and of the cases.
    pub(crate) fn faults(&self) -> Vec<String> {
        let faults = self.measurements.iter().filter(|measurement| measurement.is_fault());
        let mut sentences = Vec::new();
        for (solver, faults) in grouped(faults, |it| &it.solver) {
            sentences.extend(faults.iter().take(MOST_FAULTS_SHOWN).map(|fault| {
                let kind = if fault.status == CaseStatus::Wrong { "Wrong" } else { "Failed" };
                let detail = fault.detail.as_deref().unwrap_or("gave no usable answer");
                format!("{kind}: on {}, {solver} {detail}.", fault.case.id)
            }));
            if let Some(more @ 1..) = faults.len().checked_sub(MOST_FAULTS_SHOWN) {
                sentences.push(format!("And {solver} has {}.", counted(more, "more fault")));
            }
        }
        let refuted = self.measurements.iter().filter(|it| it.refutes_expected);
        let refuted = distinct(refuted.map(|it| (&it.case.fingerprint, it.id())));
        sentences.extend(refuted.iter().take(MOST_FAULTS_SHOWN).map(|(_, id)| {
            format!(
                "Bad case: on {id} there is a verified path, so the case's \"expected\" is wrong."
            )
        }));
        if let Some(more @ 1..) = refuted.len().checked_sub(MOST_FAULTS_SHOWN) {
            sentences.push(format!("And so it is in {}.", counted(more, "more case")));
        }
        sentences
    }

    pub(crate) fn notes(&self) -> Vec<String> {
        let parts =
            [self.damage.clone(), self.doubts(), self.refusals(), self.estimates(), self.ties()];
        parts.concat()
    }

    fn solvers_where(&self, test: impl Fn(&Measurement) -> bool) -> Vec<&str> {
        distinct(self.measurements.iter().filter(|it| test(it)).map(|it| it.solver.as_str()))
    }

    fn doubts(&self) -> Vec<String> {
        let mut doubts = Vec::new();
        if self.runs.iter().any(|run| run.profile != "release") {
            doubts.push(
                "This is a debug build, so its times say little; use a release build.".into(),
            );
        }
        let conditions = self.runs.iter().map(|run| {
            (&run.cpu, &run.compiler, &run.commit, run.timeout.map(f64::to_bits), run.orientations)
        });
        if distinct(conditions).len() > 1 {
            doubts.push("The joined runs differ in CPU, build, timeout or orientations.".into());
        }
        let cases = self.case_count();
        let standings = self.standings();
        if standings.iter().any(|standing| standing.spread() > Some(WIDE_SPREAD)) {
            doubts.push(
                "Some spreads are wide; a quieter machine would show smaller differences.".into(),
            );
        }
        if standings.iter().any(|standing| standing.cases.len() < cases) {
            doubts.push("Some solvers were not given every case, which lowers their rank.".into());
        }
        let untimed =
            self.solvers_where(|it| it.timing().is_some_and(|it| it.clock == Clock::RoundTrip));
        if !untimed.is_empty() {
            doubts.push(format!(
                "Times for {} include pipes and parsing; answer with \"seconds\" to leave those out.",
                listed(&untimed)
            ));
        }
        let alone = self.measurements.iter().filter(|it| it.checked_by == Some(Evidence::Nothing));
        if let count @ 1.. = alone.count() {
            let answers = counted(count, "answer");
            doubts.push(format!("Unconfirmed: {answers} with no expected value, no path and no second engine to agree."));
        }
        let unturned = self.measurements.iter().filter(|it| it.is_unturned);
        if let count @ 1.. = distinct(unturned.map(|it| &it.case.fingerprint)).len() {
            let boards = counted(count, "board");
            doubts.push(format!("Asked only as given, to fit in memory: {boards}."));
        }
        if self.param_names().len() > MAX_PARAMS {
            doubts.push(format!("Tables and plots have only the first {MAX_PARAMS} params."));
        }
        doubts
    }

    fn refusals(&self) -> Vec<String> {
        let declined = self.measurements.iter().filter(|it| it.status == CaseStatus::Declined);
        let by_solver = grouped(declined, |it| &it.solver).into_iter();
        let sentences = by_solver.map(|(solver, all)| {
            let reasons = distinct(all.iter().filter_map(|it| it.detail.as_deref()));
            let reasons = reasons[..reasons.len().min(2)].join("; ");
            format!("Declined by {solver}, {}: {reasons}.", counted(all.len(), "case"))
        });
        sentences.collect()
    }

    /// For each solver, the timeout that was furthest from finishing, where that can be estimated.
    fn estimates(&self) -> Vec<String> {
        let estimated =
            self.measurements.iter().filter_map(|it| Some((it, it.log10_steps_needed?)));
        let by_solver = grouped(estimated, |(it, _)| it.solver()).into_iter();
        let sentences = by_solver.take(MOST_ESTIMATES_SHOWN).filter_map(|(solver, all)| {
            let (worst, steps) = all.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
            let speed = worst.steps.filter(|&steps| steps > 0)? as f64 / worst.missed_limit()?;
            let (id, time) = (worst.id(), long_time(steps - speed.log10()));
            Some(format!(
                "To try every path on {id}, {solver} would need about 10^{steps:.0} steps, or \
                 {time} at this speed (an estimate)."
            ))
        });
        sentences.collect()
    }

    /// Ties below the first place, which the recommendation covers.
    fn ties(&self) -> Vec<String> {
        let mut rest = self.standings();
        let mut groups = Vec::new();
        while !rest.is_empty() {
            let leader = rest.remove(0);
            let tied = rest.extract_if(.., |other| leader.ties_with(other)).map(|it| it.solver);
            groups.push([leader.solver].into_iter().chain(tied).collect::<Vec<_>>());
        }
        let ties = groups.iter().skip(1).filter(|group| group.len() > 1);
        ties.map(|group| format!("A tie, within noise: {}.", listed(group))).collect()
    }
}
