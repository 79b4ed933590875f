//! What each rule of deduction is worth: `cargo bench --bench rules [-- CASE_FILE]`.
//!
//! It counts steps, not seconds, so a busy machine does not change the figures.

use std::error::Error;
use std::sync::Arc;

use wordsearch::{Auto, Budget, Rule, Rules, Solver};
use wordsearch_benches::checked;
use wordsearch_deduce::Deduce;
use wordsearch_families::families;
use wordsearch_formats::Case;

const MOST_STEPS: u64 = 20_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let cases: Vec<Case> =
        match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
            Some(file) => std::fs::read_to_string(file)?
                .lines()
                .map(Case::from_line)
                .collect::<Result<_, _>>()?,
            None => {
                let hard = families().iter().filter(|family| family.is_hard());
                hard.flat_map(|family| (1..=2).flat_map(|seed| family.cases(seed, &Arc::default())))
                    .collect()
            }
        };
    println!("{} cases, at most {MOST_STEPS} steps each\n", cases.len());
    println!(
        "| rule switched off | refuted by deduction | answered by `auto` | `auto`'s steps, geometric mean |"
    );
    println!("|---|--:|--:|--:|");
    let each_off =
        Rule::ALL.iter().map(|&rule| (format!("`{rule:?}`"), Rules::all().without(rule)));
    for (name, rules) in [("none".to_owned(), Rules::all())]
        .into_iter()
        .chain(each_off)
        .chain([("all".to_owned(), Rules::none())])
    {
        let (refuted, _) = run(&Deduce::with_rules(rules), &cases);
        let (answered, steps) = run(&Auto::with_rules(rules), &cases);
        println!("| {name} | {refuted} | {answered} | {:.0},000 |", steps / 1000.0);
    }
    Ok(())
}

/// The cases answered, and the geometric mean of the steps taken, answered or not.
fn run(solver: &dyn Solver, cases: &[Case]) -> (usize, f64) {
    let (mut answered, mut log_steps) = (0, 0.0);
    for case in cases {
        let mut meter = Budget::unlimited().with_steps(MOST_STEPS).start();
        answered += usize::from(checked::answers(solver, case, &mut meter));
        log_steps += (meter.steps().max(1) as f64).ln();
    }
    (answered, (log_steps / cases.len() as f64).exp())
}
