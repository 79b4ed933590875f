//! The sets of cases that a reader can look at: all, everyday, hard, and each family.

use serde::Serialize;
use wordsearch_draw::chart::Chart;
use wordsearch_formats::excerpt;

use crate::analyse::{Analysis, Place, Scope, ScopeKind, Standing};
use crate::groups::distinct;
use crate::measure::CaseStatus;
use crate::show::advice::{NO_FAMILY, Wording, crate_name, place_name};
use crate::show::chart;
use crate::show::ranking::{figures, share_answered, slowdown_on_family};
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
    advice: AdviceData,
    headings: Vec<String>,
    standings: Vec<StandingData>,
    answered: Option<Chart>,
}

#[derive(Serialize)]
struct AdviceData {
    headline: String,
    crates: String,
    grounds: String,
    losses: Vec<LossData>,
    caution: String,
}

#[derive(Serialize)]
struct LossData {
    /// Before the place, the place, and after it.
    texts: [String; 3],
    scope: Option<usize>,
    case: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StandingData {
    solver: usize,
    answered: String,
    share: f32,
    misses: Vec<(CaseStatus, usize)>,
    time: Option<String>,
    figures: Vec<String>,
    /// Against the quickest, if it answered every case; and that in words, or the quickest's time.
    slowdown: Option<(f32, String)>,
    is_quickest: bool,
}

/// The place among `scopes` of the one of this kind.
pub(super) fn place_of(scopes: &[&Scope], kind: ScopeKind) -> Option<usize> {
    scopes.iter().position(|scope| scope.kind == kind)
}

pub(super) fn describe(analysis: &Analysis, scopes: &[&Scope], scope: &Scope) -> ScopeData {
    let (kind, name, about, group) = match scope.kind {
        ScopeKind::All => ("all", "All cases", "", None),
        ScopeKind::Everyday => {
            ("group", "Everyday", "Input of the kinds that most programs meet.", None)
        }
        ScopeKind::Hard => ("group", "Hard", "Input made to defeat plain backtracking.", None),
        ScopeKind::Other => ("group", "Other", "Sweeps, samples and cases of your own.", None),
        ScopeKind::Family(name) => {
            let about = name.and_then(describe_family).map_or("", |it| it.description);
            (
                "family",
                name.unwrap_or(NO_FAMILY),
                about,
                place_of(scopes, ScopeKind::group_of(name)),
            )
        }
    };
    let ranking = &scope.ranking;
    let mut rows =
        (0..ranking.standings.len()).map(|place| figures(ranking, place, Format::Terminal));
    let mut lines = Shown::new(&mut rows, Format::Terminal).lines.into_iter();
    let headings = lines.next().unwrap_or_default();
    let standings =
        ranking.standings.iter().zip(lines).enumerate().map(|(place, (standing, figures))| {
            let misses =
                CaseStatus::ALL[1..].iter().rev().map(|&status| (status, standing.count(status)));
            let is_quickest = place == ranking.quickest;
            let slowdown = slowdown_on_family(standing, ranking).map(|slowdown| {
                (
                    slowdown as f32,
                    standing.seconds.filter(|_| is_quickest).map_or(ratio(slowdown), time),
                )
            });
            StandingData {
                solver: analysis.solver_number(standing.solver),
                answered: share_answered(standing),
                share: standing.count(CaseStatus::Answered) as f32 / standing.attempts() as f32,
                misses: misses.filter(|&(_, count)| count > 0).collect(),
                time: standing.seconds.map(time),
                figures,
                slowdown,
                is_quickest,
            }
        });
    let steps = (MOST_STEPS / scopes.len() / analysis.solvers.len())
        .clamp(STEPS_OF_A_LINE[0], STEPS_OF_A_LINE[1]);
    ScopeData {
        kind,
        name: excerpt(name, 80),
        about,
        group,
        cases: scope.cases,
        advice: advice(analysis, scopes, scope),
        headings,
        standings: standings.collect(),
        answered: chart::answered(analysis, scope, steps),
    }
}

fn advice(analysis: &Analysis, scopes: &[&Scope], scope: &Scope) -> AdviceData {
    let wording = Wording::new(scope, |it: &Standing| it.solver.into());
    let advised = scope.advice.iter().flat_map(|it| [&it.chosen].into_iter().chain(&it.tied));
    let crates = distinct(advised.filter_map(|&it| crate_name(&scope.ranking.standings[it])));
    let losses = wording.losses.iter().map(|(before, place, after)| {
        let (scope, case) = match place {
            Some(Place::Family(name)) => (place_of(scopes, ScopeKind::Family(*name)), None),
            Some(Place::Case(case)) => (None, Some(analysis.case_number(&case.fingerprint))),
            None => (None, None),
        };
        let name = excerpt(place.map_or("", place_name), 80);
        LossData { texts: [printable(before), name, printable(after)], scope, case }
    });
    AdviceData {
        headline: printable(&wording.headline),
        crates: Vec::from_iter(crates).join(", "),
        grounds: printable(&wording.grounds),
        losses: losses.collect(),
        caution: printable(&wording.caution),
    }
}
