//! The sets of cases that a reader can look at: all, everyday, hard, and each family.

use serde_json::{Value, json};
use wordsearch_formats::excerpt;

use super::Page;
use crate::analyse::{Scope, ScopeKind, Standing};
use crate::results::CaseStatus;
use crate::show::advice::{NO_FAMILY, Wording};
use crate::show::chart;
use crate::show::ranking::{figures, key, share_answered, slowdown_on_family};
use crate::show::table::Format;
use crate::text::{printable, ratio, time};
use crate::workloads::{description, group_of};

/// The steps of all the lines in the charts of cases answered, and the bounds for one line.
const MOST_STEPS: usize = 60_000;
const STEPS_OF_A_LINE: [usize; 2] = [8, 200];

impl Page<'_, '_> {
    pub(super) fn scope(&self, scope @ Scope { ranking, .. }: &Scope) -> Value {
        let group = |name, about| ("group", name, about, None);
        let (kind, name, about, group) = match scope.kind {
            ScopeKind::All => ("all", "All cases", "", None),
            ScopeKind::Group(Some("hard")) => {
                group("Hard", "Input made to defeat plain backtracking.")
            }
            ScopeKind::Group(Some(_)) => group("Everyday", "Input that most programs meet."),
            ScopeKind::Group(None) => group("Other", "Sweeps, samples and cases of your own."),
            ScopeKind::Family(name) => {
                let about = name.and_then(description).unwrap_or_default();
                let group = self.place_of(ScopeKind::Group(group_of(name)));
                ("family", name.unwrap_or(NO_FAMILY), about, group)
            }
        };
        let mut rows =
            (0..ranking.standings.len()).map(|at| figures(ranking, at, Format::Terminal));
        let (lines, _) = Format::Terminal.lines(&mut rows);
        let standings = ranking.standings.iter().zip(&lines[1..]);
        let standings = standings.map(|(standing, line)| self.standing(scope, standing, line));
        let Wording { headline, crate_name, caution, grounds, losses } = Wording::new(scope);
        let advice = [&headline, crate_name.unwrap_or(""), &caution, &grounds, &losses];
        let steps = MOST_STEPS / self.scopes.len() / self.analysis.solvers.len();
        let steps = steps.clamp(STEPS_OF_A_LINE[0], STEPS_OF_A_LINE[1]);
        json!({
            "kind": kind,
            "name": excerpt(name, 80),
            "about": about,
            "group": group,
            "cases": scope.cases,
            "advice": advice.map(printable),
            "advised": scope.advised().map(|best| self.analysis.solver_number(best.solver)),
            "key": key(ranking),
            "headings": lines[0],
            "standings": Value::from_iter(standings),
            "answered": chart::answered(self.analysis, ranking, steps),
        })
    }

    fn standing(&self, scope: &Scope, standing: &Standing, figures: &[String]) -> Value {
        let misses = CaseStatus::ALL[1..].iter().rev().map(|&miss| (miss, standing.count(miss)));
        let is_advised = scope.advised().is_some_and(|best| best.solver == standing.solver);
        let in_words = |value| standing.seconds.filter(|_| is_advised).map_or(ratio(value), time);
        let versus = scope.advised().and_then(|best| standing.against(best).typical);
        json!({
            "solver": self.analysis.solver_number(standing.solver),
            "answered": share_answered(standing),
            "share": standing.count(CaseStatus::Answered) as f64 / standing.attempts() as f64,
            "misses": Vec::from_iter(misses.filter(|&(_, count)| count > 0)),
            "versus": versus.map(|versus| ratio(versus.value)),
            "figures": figures,
            "slowdown": slowdown_on_family(standing, scope).map(|value| (value, in_words(value))),
        })
    }
}
