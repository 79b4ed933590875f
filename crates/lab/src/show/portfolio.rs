//! What each solver adds to the others, as a table and in words.

use super::table::{Format, Section, number, plain, text};
use crate::analyse::{Analysis, Portfolio, Ranking};
use crate::results::Results;
use crate::text::{counted, ratio, time};

const KEY: &str = "The best choice takes the fastest solver for each case. Sole counts the cases \
    that no other solver answers, and clearly those won by more than noise. Loss is how many \
    times as high the best choice's PAR-2 would be without the solver.";

impl Results {
    /// What each solver adds to the others, and how far `auto` is from the best choice for each case.
    ///
    /// A solver with several seeds has their median time. One with a wrong answer adds nothing.
    pub fn portfolio(&self, format: Format) -> String {
        format.section(section(Analysis::new(self).ranking()))
    }

    /// A row for each case that every solver was given: the fastest solver, and the next.
    pub fn best_choices(&self, format: Format) -> String {
        let analysis = Analysis::new(self);
        let portfolio = Portfolio::new(analysis.ranking());
        format.table(portfolio.answers().into_iter().map(|(id, answers)| {
            let solver = |place: usize| text(&answers.get(place)?.typical.pooled_label);
            let seconds = |place: usize| number(answers.get(place)?.seconds, time);
            vec![
                ("case", "id", text(id)),
                ("best", "solver", solver(0)),
                ("time", "seconds", seconds(0)),
                ("next", "next_solver", solver(1)),
                ("its time", "next_seconds", seconds(1)),
            ]
        }))
    }
}

pub(super) fn section(ranking: &Ranking) -> Section<'static> {
    let (portfolio, mut rows) = (Portfolio::new(ranking), Vec::new());
    let Some(par2) = portfolio.par2(None) else {
        return (rows, vec!["There is no best choice without shared cases.".into()]);
    };
    let answered = portfolio.answers().iter().filter(|(_, answers)| !answers.is_empty()).count();
    let cases = format!("{answered} of {}", counted(ranking.cases(), "case"));
    let summary = format!("The best choice answers {cases}, with a PAR-2 of {}.", time(par2));
    let mut sentences = vec![KEY.into(), summary];
    for standing in ranking.compared() {
        let (solver, own) = (standing.solver, portfolio.contribution(standing));
        let answered = standing.cases.iter().filter(|case| case.seconds.is_some()).count();
        let loss = portfolio.par2(Some(solver)).map(|without| without / par2);
        rows.push(vec![
            ("solver", "solver", text(solver)),
            ("answered", "answered", plain(answered)),
            ("sole", "sole", plain(own.sole)),
            ("fastest", "fastest", plain(own.fastest)),
            ("clearly", "clearly_fastest", plain(own.clearly_fastest)),
            ("vs best choice", "ratio", number(own.slowdown, ratio)),
            ("loss", "loss", number(loss, ratio)),
        ]);
        let is_auto = standing.sample().solver_name().split('+').next() == Some("auto");
        if let Some(slowdown) = own.slowdown.filter(|_| is_auto).map(ratio) {
            let missed = if own.missed == 0 { "none".into() } else { own.missed.to_string() };
            let rest = format!("on the rest typically takes {slowdown} as long");
            sentences.push(format!("{solver} misses {missed} of those, and {rest}."));
        }
    }
    (rows, sentences)
}
