//! What each solver adds to the others, as a table and in words.

use super::notes::paragraphs;
use super::table::{self, Entry, Format};
use crate::analyse::{Analysis, Contribution, Portfolio};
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
        let analysis = Analysis::new(self);
        let portfolio = analysis.portfolio();
        let mut rows = portfolio.contributions.iter().map(|it| {
            vec![
                ("solver", "solver", Entry::text(it.standing.solver)),
                ("answered", "answered", Entry::count(it.answered)),
                ("sole", "sole", Entry::count(it.sole)),
                ("fastest", "fastest", Entry::count(it.fastest)),
                ("clearly", "clearly_fastest", Entry::count(it.clearly_fastest)),
                ("vs best choice", "ratio", Entry::number(it.slowdown, ratio)),
                ("loss", "loss", Entry::number(it.loss, ratio)),
            ]
        });
        let table = table::render(&mut rows, format);
        match format {
            Format::Csv => table,
            _ => format!(
                "{table}\n{}",
                paragraphs(&sentences(&portfolio, analysis.overall.cases), format)
            ),
        }
    }

    /// A row for each case that every solver was given: the fastest solver, and the next.
    pub fn best_choices(&self, format: Format) -> String {
        const COLUMNS: [[&str; 4]; 2] = [
            ["best", "solver", "time", "seconds"],
            ["next", "next_solver", "its time", "next_seconds"],
        ];
        let analysis = Analysis::new(self);
        let portfolio = analysis.portfolio();
        let mut rows = portfolio.choices.iter().map(|choice| {
            let mut row = vec![("case", "id", Entry::text(choice.id))];
            for (place, [heading, key, time_heading, time_key]) in COLUMNS.into_iter().enumerate() {
                let answer = choice.answers.get(place);
                row.push((
                    heading,
                    key,
                    answer.map_or(Entry::Missing, |it| Entry::text(it.solver)),
                ));
                row.push((
                    time_heading,
                    time_key,
                    Entry::number(answer.map(|it| it.seconds), time),
                ));
            }
            row
        });
        table::render(&mut rows, format)
    }
}

fn sentences(portfolio: &Portfolio, all_cases: usize) -> Vec<String> {
    let (answered, cases) = (portfolio.answered(), portfolio.choices.len());
    let mut sentences = vec![KEY.to_owned()];
    if cases < all_cases {
        let uneven = counted(all_cases - cases, "case");
        sentences.push(format!(
            "Only the column answered counts the {uneven} that some solver was not given."
        ));
    }
    let par2 =
        portfolio.par2.map(|it| format!(", with a PAR-2 of {}", time(it))).unwrap_or_default();
    sentences
        .push(format!("The best choice answers {answered} of {}{par2}.", counted(cases, "case")));
    let is_auto =
        |it: &&Contribution| it.standing.sample().solver_name().split('+').next() == Some("auto");
    for it in portfolio.contributions.iter().filter(is_auto) {
        let Some(slowdown) = it.slowdown else { continue };
        let missed = if it.missed == 0 { "none".into() } else { it.missed.to_string() };
        sentences.push(format!(
            "{} misses {missed} of those, and on the rest typically takes {} as long.",
            it.standing.solver,
            ratio(slowdown)
        ));
    }
    sentences
}
