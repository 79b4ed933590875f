//! The page that shows a race. Its scripts are in `pages/comparison`, where `data.js` describes
//! each field that is written here.

mod cases;
mod scopes;
mod sweeps;

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};
use wordsearch_replay::assets;
use wordsearch_replay::document::{Asset, document};

use self::cases::{CaseRow, CaseTable};
use self::scopes::Scopes;
use crate::Results;
use crate::report::baseline::{Change, Trend};
use crate::standing::Standing;
use crate::text::printable;

const ASSETS: [Asset; 14] = assets![
    "comparison/page.html",
    "comparison/page.css",
    "comparison/main.js",
    "comparison/baseline.js",
    "comparison/cases.js",
    "comparison/commands.js",
    "comparison/data.js",
    "comparison/detail.js",
    "comparison/duel.js",
    "comparison/families.js",
    "comparison/standings.js",
    "comparison/sweeps.js",
    "comparison/table.js",
    "comparison/view.js",
];

#[derive(Serialize)]
struct ComparisonData<'a> {
    conditions: String,
    faults: Vec<String>,
    notes: Vec<String>,
    cuts: Vec<String>,
    solvers: Vec<Value>,
    origins: Vec<Value>,
    scopes: Vec<Value>,
    sweeps: Vec<Value>,
    maps: Vec<Value>,
    baseline: Option<Value>,
    cases: Vec<CaseRow<'a>>,
}

/// The number by which the page knows each solver, which is its overall rank.
type SolverNumbers<'a> = HashMap<&'a str, usize>;

impl Results {
    /// One HTML page that works offline: the verdict, plots and tables, each leading to its cases.
    ///
    /// Of more than 20,000 cases the page lists a sample, and says so.
    pub fn page(&self) -> String {
        self.comparison(None)
    }

    /// The same page, which also shows what has changed since `baseline`.
    pub fn page_against(&self, baseline: &Self) -> String {
        self.comparison(Some(baseline))
    }

    fn comparison(&self, baseline: Option<&Self>) -> String {
        let standings = self.standings();
        let numbers: SolverNumbers = standings.iter().map(|it| it.solver).zip(0..).collect();
        let changes = baseline.and_then(|it| self.changes(it).ok()).unwrap_or_default();
        let earlier = baseline.map(Self::standings).unwrap_or_default();

        // The baseline's solvers are further columns, so that they can be set against the others.
        let mut columns: Vec<&Standing> = standings.iter().collect();
        let mut solvers: Vec<Value> = standings.iter().map(describe_solver).collect();
        for change in &changes {
            columns.extend(earlier.iter().find(|it| it.solver == change.before));
            let label = format!("{} (baseline)", printable(change.solver));
            let earlier_self = numbers[change.solver];
            solvers.push(
                json!({"label": label, "idea": "", "settings": null, "earlierSelf": earlier_self}),
            );
        }

        let mut cuts = Vec::new();
        let scopes = Scopes::new(self, &numbers, &mut cuts);
        let table = CaseTable::new(self, &columns, &scopes, &mut cuts);
        let (sweeps, maps) = sweeps::describe(self, &numbers, &table, &mut cuts);
        let shown = |sentences: Vec<String>| sentences.iter().map(|it| printable(it)).collect();
        let data = ComparisonData {
            conditions: printable(&self.conditions()),
            faults: shown(self.faults()),
            notes: shown(self.notes()),
            cuts,
            solvers,
            origins: table.origins,
            scopes: scopes.described,
            sweeps,
            maps,
            baseline: baseline.map(|baseline| {
                let changes = changes.iter().map(|it| describe_change(it, &numbers));
                json!({
                    "conditions": printable(&self.baseline_notes(baseline).join(" ")),
                    "changes": changes.collect::<Vec<_>>(),
                })
            }),
            cases: table.rows,
        };
        document("Word-search solvers compared", &ASSETS, &data)
    }
}

fn describe_solver(standing: &Standing) -> Value {
    let about = standing.built_in();
    let settings = standing.entrant().filter(|_| about.is_some()).map(|it| {
        let without = Vec::from_iter(it.without.iter().map(|rule| printable(rule)));
        // The seed is text, since a script's numbers have only 53 bits.
        json!({"name": it.name, "without": without, "threads": it.threads, "seed": it.seed.to_string(), "timeout": it.timeout})
    });
    json!({
        "label": printable(standing.solver),
        "idea": about.as_ref().map_or("", |about| about.idea()),
        "settings": settings,
        "earlierSelf": null,
    })
}

fn describe_change(change: &Change, numbers: &SolverNumbers) -> Value {
    json!({
        "solver": numbers[change.solver],
        "cases": change.cases,
        "answered": [change.answered_before, change.answered_now],
        "ratio": change.time.map(|it| it.value),
        "interval": change.time.and_then(|it| it.interval),
        "verdict": change.trend.name(),
        "tone": match change.trend {
            Trend::AnswersMore | Trend::Faster => "good",
            Trend::AnswersFewer | Trend::Slower => "bad",
            Trend::NothingToCompare | Trend::WithinNoise => "",
        },
    })
}
