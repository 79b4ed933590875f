//! Advice in words.

use wordsearch::SolverEntry;

use crate::analyse::{Advice, Comparison, Loss, Ratio, Scope, Standing};
use crate::results::CaseStatus;
use crate::text::{counted, listed, ratio};

const MOST_TIES_NAMED: usize = 2;
pub(super) const NO_FAMILY: &str = "no family";

/// The advice in three lines, of which the last two may be empty.
#[derive(Default)]
pub(super) struct Wording {
    /// Such as "Use auto", with the crate that has it, and the rest of that line.
    pub(super) headline: String,
    pub(super) crate_name: Option<&'static str>,
    pub(super) caution: String,
    /// How it compares with its closest rival.
    pub(super) grounds: String,
    /// Where it loses.
    pub(super) losses: String,
}

impl Wording {
    pub(super) fn new(scope: &Scope) -> Self {
        let all = scope.ranking.compared();
        let Some(advice) = &scope.advice else {
            let is_faulty = |row: &Standing| row.has_erred || row.count(CaseStatus::Failed) > 0;
            let headline = match all {
                [] => "No advice: no case was given to every solver, so pick some with --solver",
                _ if all.iter().any(is_faulty) => "No solver can be recommended",
                _ => "No solver answered a case",
            };
            return Self { headline: headline.into(), ..Self::default() };
        };
        let best @ Standing { solver, .. } = &all[advice.chosen];
        let (answered, cases) = (amount(best.cases_answered), counted(best.cases.len(), "case"));
        if all.len() == 1 {
            let headline = format!("{solver} answered {answered} of {cases}, and had no rival");
            return Self { headline, ..Self::default() };
        }
        let doubt = "did better, but that could be chance, and it cannot decide every case.";
        let grounds = match (advice.passed_over, advice.next, &advice.tied[..]) {
            (Some(other), ..) => format!("{} {doubt}", all[other].solver),
            (_, Some(next), _) => lead(best.against(&all[next]), all[next].solver),
            (.., []) => "No other solver has right answers and no wrong one.".into(),
            _ => String::new(),
        };
        let entry = best.sample().built_in().and_then(|about| SolverEntry::named(about.name()));
        Self {
            headline: format!("Use {solver}"),
            crate_name: entry.map(|entry| entry.crate_name()),
            caution: caution(advice, all),
            grounds,
            losses: if best.cases.len() > 1 { losses(advice) } else { String::new() },
        }
    }

    pub(super) fn lines(self) -> Vec<String> {
        let crate_name = self.crate_name.map(|name| format!(" (crate {name})")).unwrap_or_default();
        let first = format!("{}{crate_name}. {}", self.headline, self.caution).trim_end().into();
        [first, self.grounds, self.losses].into_iter().filter(|line| !line.is_empty()).collect()
    }
}

fn caution(advice: &Advice, all: &[Standing]) -> String {
    let tied = match &advice.tied[..] {
        [] => None,
        [one] => Some(format!("{} is", all[*one].solver)),
        many if many.len() > MOST_TIES_NAMED => Some(format!("{} others are", many.len())),
        few => Some(listed(&Vec::from_iter(few.iter().map(|&place| all[place].solver))) + " are"),
    };
    let tied = tied.map(|subject| format!("It is a tie: {subject} within noise of it."));
    let warning = all[advice.chosen].is_incomplete().then(|| "It cannot decide every case.".into());
    Vec::from_iter(warning.into_iter().chain(tied)).join(" ")
}

fn losses(advice: &Advice) -> String {
    if advice.missed > 0 {
        let cases = counted(advice.missed, "case");
        return format!("It misses {cases} that another solver answers.");
    }
    let Some(Loss { places, family, rival, slowdown }) = advice.loss else { return String::new() };
    let place = match (family.map(|name| name.unwrap_or(NO_FAMILY)), places) {
        (Some(name), 1) => format!("the family {name}, where {rival} is"),
        (Some(name), _) => format!("{places} families, most on {name}, where {rival} is"),
        (None, 1) => format!("1 case, where {rival} is"),
        (None, _) => format!("{places} cases, where {rival} is up to"),
    };
    format!("It loses on {place} {} as fast.", ratio(slowdown))
}

/// How a solver, called "it", compares with its `rival`.
pub(super) fn lead(comparison: Comparison, rival: &str) -> String {
    let [ours, theirs] = comparison.sole_answers();
    let is_sure = comparison.by_answers().is_ne();
    let answers = (ours != theirs).then(|| {
        let noun = if ours > theirs { "more case" } else { "fewer case" };
        let doubt = if is_sure { "" } else { ", a close call at the timeout" };
        format!("It answers {} than {rival}{doubt}.", counted(ours.abs_diff(theirs), noun))
    });
    let Some((typical, total)) = comparison.typical.zip(comparison.total) else {
        return answers.unwrap_or(format!("It and {rival} answer no case in common."));
    };
    let agrees =
        total.is_noise() || (!typical.is_noise() && typical.is_slower() == total.is_slower());
    let speed = match is_sure || agrees {
        true => speed(typical),
        false => format!("{} in mean time, and {} on a typical case", speed(total), speed(typical)),
    };
    let shared = counted(comparison.shared, "case");
    match answers {
        Some(answers) => format!("{answers} On the {shared} that both answer, it is {speed}."),
        None if ours > 0 => format!("On the {shared} that {rival} answers too, it is {speed}."),
        None => format!("Against {rival} it is {speed}."),
    }
}

fn speed(ours_over_theirs: Ratio) -> String {
    match ours_over_theirs.value {
        _ if ours_over_theirs.is_noise() => "level within noise".into(),
        value @ 1.0.. => format!("{} as slow", ratio(value)),
        value => format!("{} as fast", ratio(value.recip())),
    }
}

/// A number of cases, which has a fraction where seeds are averaged.
pub(super) fn amount(cases: f64) -> String {
    ((cases.max(0.0) * 100.0).round() / 100.0).to_string()
}
