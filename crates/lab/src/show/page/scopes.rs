//! The sets of cases that a reader can look at: all, everyday, hard, and each family.

use serde::Serialize;
use wordsearch_draw::chart::Chart;
use wordsearch_formats::excerpt;

use crate::analyse::{Analysis, Scope, ScopeKind};
use crate::measure::CaseStatus;
use crate::show::advice::{NO_FAMILY, Wording};
use crate::show::chart;
use crate::show::ranking::{figures, key, share_answered, slowdown_on_family};
use crate::show::table::{Format, Shown};
use crate::text::{printable, ratio, time};
use crate::workloads::describe_family;

/// The steps of all the lines in the charts of cases answered, and the bounds for one line.
const MOST_STEPS: usize = 60_000;
const STEPS_OF_A_LINE: [usize; 2] = [8, 200];

#[derive(Serialize)]
pub(super) struct ScopeData {
    kind: &'static str,
    name: String,
    about: &'static str,
    group: Option<usize>,
    cases: usize,
    /// The headline, the crate, the caution, the grounds and the losses.
    advice: [String; 5],
    advised: Option<usize>,
    key: String,
    headings: Vec<String>,
    standings: Vec<StandingData>,
    answered: Option<Chart>,
}

#[derive(Serialize)]
struct StandingData {
    solver: usize,
    answered: String,
    share: f32,
    misses: Vec<(CaseStatus, usize)>,
    /// Its time as a multiple of the advised solver's, on the cases that both answered.
    versus: Option<String>,
    figures: Vec<String>,
    /// The same if it answered every case; and that in words, or the advised solver's own time.
    slowdown: Option<(f32, String)>,
}

/// The place among `scopes` of the one of this kind.
pub(super) fn place_of(scopes: &[&Scope], kind: ScopeKind) -> Option<usize> {
    scopes.iter().position(|scope| scope.kind == kind)
}

pub(super) fn describe(analysis: &Analysis, scopes: &[&Scope], scope: &Scope) -> ScopeData {
    let (kind, name, about, group) = match scope.kind {
        ScopeKind::All => ("all", "All cases", "", None),
        ScopeKind::Everyday => ("group", "Everyday", "Input that most programs meet.", None),
        ScopeKind::Hard => ("group", "Hard", "Input made to defeat plain backtracking.", None),
        ScopeKind::Other => ("group", "Other", "Sweeps, samples and cases of your own.", None),
        ScopeKind::Family(name) => {
            let about = name.and_then(describe_family).map_or("", |facts| facts.description);
            let group = place_of(scopes, ScopeKind::group_of(name));
            ("family", name.unwrap_or(NO_FAMILY), about, group)
        }
    };
    let ranking = &scope.ranking;
    let mut rows =
        (0..ranking.standings.len()).map(|place| figures(ranking, place, Format::Terminal));
    let mut lines = Shown::new(&mut rows, Format::Terminal).lines.into_iter();
    let headings = lines.next().unwrap_or_default();
    let advised = scope.advised();
    let standings = ranking.standings.iter().zip(lines).map(|(standing, figures)| {
        let misses =
            CaseStatus::ALL[1..].iter().rev().map(|&status| (status, standing.count(status)));
        let own_time =
            standing.seconds.filter(|_| advised.is_some_and(|best| best.solver == standing.solver));
        let slowdown = slowdown_on_family(standing, scope);
        StandingData {
            solver: analysis.solver_number(standing.solver),
            answered: share_answered(standing),
            share: standing.count(CaseStatus::Answered) as f32 / standing.attempts() as f32,
            misses: misses.filter(|&(_, count)| count > 0).collect(),
            versus: advised.and_then(|best| Some(ratio(standing.against(best).typical?.value))),
            figures,
            slowdown: slowdown.map(|value| (value as f32, own_time.map_or(ratio(value), time))),
        }
    });
    let Wording { headline, crate_name, caution, grounds, losses } = Wording::new(scope);
    let steps = (MOST_STEPS / scopes.len() / analysis.solvers.len())
        .clamp(STEPS_OF_A_LINE[0], STEPS_OF_A_LINE[1]);
    ScopeData {
        kind,
        name: excerpt(name, 80),
        about,
        group,
        cases: scope.cases,
        advice: [&headline, crate_name.unwrap_or(""), &caution, &grounds, &losses].map(printable),
        advised: advised.map(|best| analysis.solver_number(best.solver)),
        key: key(ranking),
        headings,
        standings: standings.collect(),
        answered: chart::answered(analysis, ranking, steps),
    }
}
