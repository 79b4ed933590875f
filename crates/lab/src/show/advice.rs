//! Advice in words.

use crate::analyse::{Advice, Comparison, Loss, Place, Ratio, Scope, Standing};
use crate::measure::CaseStatus;
use crate::text::{counted, listed, percent, ratio};

const MOST_LOSSES_NAMED: usize = 3;
pub(super) const NO_FAMILY: &str = "no family";

/// The advice in pieces, which a report joins and the page lays out.
pub(super) struct Wording<'a> {
    /// Such as "Use auto".
    pub(super) headline: String,
    /// What follows a colon after it, if anything.
    pub(super) grounds: String,
    /// Each as the text before its place, the place, and the text after.
    pub(super) losses: Vec<(String, Option<Place<'a>>, String)>,
    /// A further sentence, if any.
    pub(super) caution: String,
}

/// The advice as a report ends with it.
pub(super) fn sentence(scope: &Scope) -> String {
    let Wording { mut headline, grounds, losses, caution } = Wording::new(scope, with_crate);
    if !grounds.is_empty() {
        headline += &format!(": {grounds}");
    }
    if !losses.is_empty() {
        let losses = losses.iter().map(|(before, place, after)| {
            format!("{before}{}{after}", place.map_or("", place_name))
        });
        headline += &format!("; it loses {}", listed(&losses.collect::<Vec<_>>()));
    }
    format!("{headline}. {caution}").trim_end().into()
}

impl<'a> Wording<'a> {
    /// `name` gives what the headline calls a solver.
    pub(super) fn new(scope: &Scope<'a>, name: fn(&Standing) -> String) -> Self {
        let all = &scope.ranking.standings;
        let Some(advice) = &scope.advice else {
            let is_faulty =
                |it: &Standing| it.count(CaseStatus::Wrong) + it.count(CaseStatus::Failed) > 0;
            let headline = match all.iter().any(is_faulty) {
                true => "No solver can be recommended".into(),
                false => "No solver answered a case; a longer timeout may help".into(),
            };
            return Self {
                headline,
                grounds: String::new(),
                losses: Vec::new(),
                caution: String::new(),
            };
        };
        let best = &all[advice.chosen];
        let lead = advice.next.map(|(next, comparison)| lead(best, &all[next], comparison));
        let (headline, grounds) = match (&advice.tied[..], lead) {
            ([], Some(lead)) => (format!("Use {}", name(best)), format!("it {lead}")),
            ([], None) if all.iter().filter(|it| it.is_contender()).count() > 1 => (
                format!("Use {}", name(best)),
                "no rival that can decide every case is ahead of it".into(),
            ),
            ([], None) => {
                let (answered, cases) =
                    (amount(best.cases_answered), counted(best.cases.len(), "case"));
                let rivals = match all.len() {
                    1 => "had no rival",
                    _ => "is the only solver with right answers and no wrong one",
                };
                (
                    format!("{} answered {answered} of {cases}, and {rivals}", name(best)),
                    String::new(),
                )
            }
            (tied, lead) => {
                let names: Vec<_> =
                    [advice.chosen].iter().chain(tied).map(|&it| name(&all[it])).collect();
                let lead = lead.map_or(String::new(), |lead| format!("; {} {lead}", best.solver));
                let grounds =
                    format!("the difference is within noise (±{}){lead}", percent(advice.noise));
                (format!("It is a tie between {}", listed(&names)), grounds)
            }
        };
        let losses = if scope.cases > 1 { losses(&advice.losses) } else { Vec::new() };
        Self { headline, grounds, losses, caution: caution(advice, all) }
    }
}

pub(super) fn caution(advice: &Advice, all: &[Standing]) -> String {
    let advised = [advice.chosen].into_iter().chain(advice.tied.iter().copied()).map(|it| &all[it]);
    let incomplete: Vec<_> = advised.filter(|it| it.is_incomplete()).map(|it| it.solver).collect();
    match (&incomplete[..], advice.passed_over) {
        ([], None) => String::new(),
        ([], Some(other)) => format!(
            "Although {} ranks higher, it cannot decide every case, and its lead could be chance.",
            all[other].solver
        ),
        _ => format!("Note that {} cannot decide every case.", listed(&incomplete)),
    }
}

pub(super) fn place_name(place: Place<'_>) -> &str {
    match place {
        Place::Family(name) => name.unwrap_or(NO_FAMILY),
        Place::Case(case) => &case.id,
    }
}

fn losses<'a>(all: &[Loss<'a>]) -> Vec<(String, Option<Place<'a>>, String)> {
    let named = all.iter().take(MOST_LOSSES_NAMED).map(|loss| {
        let by = match (loss.more_answered, loss.place) {
            (0, _) => ratio(loss.slowdown),
            (_, Place::Case(_)) => "which it missed".into(),
            (more, Place::Family(_)) => counted(more, "more case") + " answered",
        };
        (format!("to {} on ", loss.rival), Some(loss.place), format!(" ({by})"))
    });
    let rest =
        all.get(MOST_LOSSES_NAMED).map(|loss| match (all.len() - MOST_LOSSES_NAMED, loss.place) {
            (more, Place::Case(_)) => counted(more, "more case"),
            (1, _) => "1 more family".into(),
            (more, _) => format!("{more} more families"),
        });
    named.chain(rest.map(|rest| (format!("by less on {rest}"), None, String::new()))).collect()
}

/// What `best` has over `next`, as the rest of a sentence about `best`.
fn lead(
    best: &Standing,
    next: &Standing,
    Comparison { shared, typical, total, .. }: Comparison,
) -> String {
    let (name, extra) = (next.solver, amount(best.cases_answered - next.cases_answered));
    let more =
        format!("answers {extra} more case{} than {name}", if extra == "1" { "" } else { "s" });
    match typical.zip(total) {
        None if extra == "0" => {
            format!("answers as many cases as {name}, other ones, in less time")
        }
        None => more,
        Some((typical, _)) if extra != "0" => {
            format!("{more}, and on the {shared} that both answer it is {}", speed(typical))
        }
        Some((typical, _)) if typical.is_slower() => format!("is {} as {name}", speed(typical)),
        Some((typical, total)) => {
            // Timeouts that both share would drown the difference in PAR-2.
            let with_timeouts = next.par2.unwrap_or(1.0) / best.par2.unwrap_or(1.0);
            let mean = ratio(if total.is_slower() { total.value } else { with_timeouts });
            format!(
                "beats {name} by {mean} in mean time, and on a typical case is {}",
                speed(typical)
            )
        }
    }
}

/// How a solver compares, given how many times as long the other took.
pub(super) fn speed(other_over_ours: Ratio) -> String {
    match other_over_ours.value {
        _ if other_over_ours.is_noise() => "level, within noise".into(),
        value @ 1.0.. => format!("{} as fast", ratio(value)),
        value => format!("{} as slow", ratio(value.recip())),
    }
}

/// A number of cases, which has a fraction where seeds are averaged.
pub(super) fn amount(cases: f64) -> String {
    ((cases.max(0.0) * 100.0).round() / 100.0).to_string()
}

pub(super) fn crate_name(standing: &Standing) -> Option<&'static str> {
    standing
        .sample()
        .built_in()
        .and_then(|about| Some(wordsearch::SolverEntry::named(about.name())?.crate_name()))
}

pub(super) fn with_crate(standing: &Standing) -> String {
    crate_name(standing)
        .map_or(standing.solver.into(), |it| format!("{} (crate {it})", standing.solver))
}
