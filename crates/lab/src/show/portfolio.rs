//! What each solver adds to the others, as a table and in words.

use super::table::{self, Entry, Format, Section};
use crate::analyse::{Analysis, Portfolio, Ranking, answering};
use crate::measure::Results;
use crate::text::{counted, ratio, time};

const KEY: &str = "The best choice takes the fastest solver for each case. Sole counts the cases \
    that no other solver answers, and clearly those won by more than noise. Loss is how many \
    times as high the best choice's PAR-2 would be without the solver.";

impl Results {
    /// What each solver adds to the others, and how far `auto` is from the best choice for each case.
    ///
    /// A solver with several seeds has their median time. One with a wrong answer adds nothing.
    pub fn portfolio(&self, format: Format) -> String {
        section(&Analysis::new(self).overall.ranking).text(format)
    }

    /// A row for each case that every solver was given: the fastest solver, and the next.
    pub fn best_choices(&self, format: Format) -> String {
        const COLUMNS: [[&str; 4]; 2] = [
            ["best", "solver", "time", "seconds"],
            ["next", "next_solver", "its time", "next_seconds"],
        ];
        let analysis = Analysis::new(self);
        let portfolio = Portfolio::new(&analysis.overall.ranking);
        let mut rows = portfolio.choices.iter().map(|(id, members)| {
            let (mut row, mut answers) =
                (vec![("case", "id", Entry::text(id))], answering(members).into_iter());
            for [heading, key, time_heading, time_key] in COLUMNS {
                let (solver, attempts) = answers.next().unzip();
                let seconds = attempts.and_then(|attempts| attempts.seconds);
                row.push((heading, key, solver.map_or(Entry::Missing, Entry::text)));
                row.push((time_heading, time_key, Entry::number(seconds, time)));
            }
            row
        });
        table::render(&mut rows, format)
    }
}

pub(super) fn section(ranking: &Ranking) -> Section<'static> {
    let (portfolio, mut rows) = (Portfolio::new(ranking), Vec::new());
    let Some(par2) = portfolio.par2(None).map(time) else {
        return Section {
            rows,
            sentences: vec!["There is no best choice without shared cases.".into()],
        };
    };
    let (answered, cases) = (portfolio.answered(), counted(ranking.cases(), "case"));
    let summary = format!("The best choice answers {answered} of {cases}, with a PAR-2 of {par2}.");
    let mut sentences = vec![KEY.into(), summary];
    for standing in ranking.compared() {
        let (solver, own) = (standing.solver, portfolio.contribution(standing));
        let answered = standing.cases.iter().filter(|case| case.seconds.is_some()).count();
        rows.push(vec![
            ("solver", "solver", Entry::text(solver)),
            ("answered", "answered", Entry::count(answered)),
            ("sole", "sole", Entry::count(own.sole)),
            ("fastest", "fastest", Entry::count(own.fastest)),
            ("clearly", "clearly_fastest", Entry::count(own.clearly_fastest)),
            ("vs best choice", "ratio", Entry::number(own.slowdown, ratio)),
            ("loss", "loss", Entry::number(own.loss, ratio)),
        ]);
        let is_auto = standing.sample().solver_name().split('+').next() == Some("auto");
        if let Some(slowdown) = own.slowdown.filter(|_| is_auto).map(ratio) {
            let missed = if own.missed == 0 { "none".into() } else { own.missed.to_string() };
            let rest = format!("on the rest typically takes {slowdown} as long");
            sentences.push(format!("{solver} misses {missed} of those, and {rest}."));
        }
    }
    Section { rows, sentences }
}
