//! What must hold of any results, tried on seeded random ones, and on some that once misled.

use std::path::Path;

use fastrand::Rng;
use serde_json::{Value, json};
use wordsearch_lab::{Format, Results};

use crate::made_up::{advice, answered, findings, load, page_data};
use crate::{assert_has, row};

#[derive(Clone)]
struct MadeUp {
    name: String,
    /// In seconds, or with `by_steps` in millions of steps, of which each takes a second.
    limit: f64,
    by_steps: bool,
    /// For each case, the seconds that each seed would need. A case with none is not given.
    needs: Vec<Vec<f64>>,
}

impl MadeUp {
    fn lines(&self) -> Vec<Value> {
        let mut lines = Vec::new();
        for (case, needs) in self.needs.iter().enumerate() {
            for (seed, &need) in needs.iter().enumerate() {
                let mut line =
                    answered(&self.name, case, if need < self.limit { need } else { f64::MAX });
                line["entrant"] = json!({ "name": self.name, "seed": seed, "threads": 1 });
                (line["penalty"], line["family"]) =
                    (json!(2.0 * self.limit), json!(["a", "b"][case % 2]));
                if self.by_steps {
                    line["entrant"]["max_steps"] = json!((self.limit * 1e6) as u64);
                    line["detail"] = json!("reached the step limit");
                } else {
                    line["entrant"]["timeout"] = json!(self.limit);
                }
                lines.push(line);
            }
        }
        lines
    }
}

fn results(field: &[MadeUp]) -> Results {
    load(&Vec::from_iter(field.iter().flat_map(MadeUp::lines)))
}

/// Two to four solvers each, with various limits and seeds, and now and then a case not given.
fn fields() -> impl Iterator<Item = Vec<MadeUp>> {
    (0..120).map(|seed| {
        let random = &mut Rng::with_seed(seed);
        let (cases, by_steps) = (random.usize(2..12), random.bool());
        let solvers = (0..random.usize(2..5)).map(|number| {
            let (pace, seeds) = (random.f64() * 2.0, [1, 1, 3][random.usize(..3)]);
            let needs = (0..cases).map(|case| {
                let seeds = if case > 1 && random.u8(..15) == 0 { 0 } else { seeds };
                Vec::from_iter((0..seeds).map(|_| 10_f64.powf(0.5 - pace - random.f64())))
            });
            let needs = needs.collect();
            MadeUp {
                name: format!("s{number}"),
                limit: [1.0, 1.0, 0.2][random.usize(..3)],
                by_steps,
                needs,
            }
        });
        solvers.collect()
    })
}

fn seconds_of(text: &str) -> f64 {
    let (number, unit) = text.trim_end_matches('.').split_once(' ').unwrap();
    number.parse::<f64>().unwrap() * if unit == "ms" { 1e-3 } else { 1.0 }
}

#[test]
fn the_best_choice_is_never_worse_than_a_member() {
    for field in fields() {
        let results = results(&field);
        let report = results.portfolio(Format::Terminal);
        let best = seconds_of(report.split("a PAR-2 of ").nth(1).unwrap().lines().next().unwrap());
        for solver in &field {
            let own: f64 = row(&results, &solver.name)["par2_seconds"].parse().unwrap();
            // It is printed to three figures.
            assert!(best <= own * 1.005, "{} has {own}:\n{report}", solver.name);
        }
        for line in results.portfolio(Format::Csv).lines().skip(1) {
            assert!(line.rsplit(',').next().unwrap().parse::<f64>().unwrap() >= 1.0, "{line}");
        }
    }
}

#[test]
fn adding_cases_for_one_solver_alone_changes_no_advice() {
    for (mut field, turn) in fields().zip(0..) {
        let (before, solver) = (results(&field), turn % field.len());
        field[solver].needs.extend([vec![1e-6], vec![9.0], vec![0.01], vec![0.01]]);
        let after = results(&field);
        assert_eq!(advice(&before), advice(&after));
        assert_eq!(before.report(Format::Csv), after.report(Format::Csv));
        assert_eq!(before.portfolio(Format::Csv), after.portfolio(Format::Csv));
    }
}

#[test]
#[ignore = "slow"]
fn a_lower_limit_never_improves_a_rank() {
    for mut field in fields() {
        let rank = |field: &[MadeUp]| {
            results(field).report(Format::Csv).lines().position(|line| line.starts_with("s1,"))
        };
        let mut earlier = rank(&field);
        for _ in 0..3 {
            field[1].limit /= 4.0;
            assert!(rank(&field) >= std::mem::replace(&mut earlier, rank(&field)));
        }
    }
}

#[test]
fn the_pages_counts_add_up_to_the_verdicts() {
    let mut verdicts = 0;
    for field in fields() {
        let data = page_data(&results(&field).page());
        let list = |value: &Value| value.as_array().unwrap().clone();
        for (place, scope) in list(&data["scopes"]).iter().enumerate() {
            for duel in
                list(&data["duels"]).iter().filter(|duel| !duel["summaries"][place].is_null())
            {
                let (mut listed, leads) = ([0_i64; 6], duel["leads"].as_str().unwrap().bytes());
                for (case, lead) in list(&data["cases"]).iter().zip(leads) {
                    let has = |key: &str| list(&case[key]).contains(&json!(place));
                    if has("scopes") && !has("leftOut") {
                        listed[usize::from(lead - b'0')] += 1;
                    }
                }
                assert_eq!(duel["summaries"][place][1], json!(listed));

                let [one, other] = [0, 1].map(|side| duel["pair"][side].as_u64().unwrap());
                let (rival, extra) = match scope["advised"].as_u64() {
                    Some(advised) if advised == one => (other, listed[0] - listed[4]),
                    Some(advised) if advised == other => (one, listed[4] - listed[0]),
                    _ => continue,
                };
                let grounds = scope["advice"][3].as_str().unwrap();
                if grounds.contains(&format!("s{rival}")) {
                    verdicts += usize::from(extra != 0);
                    let claim = format!(
                        "It answers {} {}",
                        extra.abs(),
                        if extra > 0 { "more" } else { "fewer" }
                    );
                    assert_eq!(grounds.starts_with("It answers"), extra != 0, "{grounds}");
                    assert_eq!(grounds.starts_with(&claim), extra != 0, "{grounds}");
                }
            }
        }
    }
    assert!(verdicts > 50, "{verdicts}");
}

#[test]
fn a_step_limit_is_charged_for_alike_on_any_machine() {
    for seconds_at_the_limit in [0.001, 30.0] {
        let mut line = answered("a", 0, f64::MAX);
        line["entrant"] = json!({ "name": "a", "seed": 0, "threads": 1, "max_steps": 50_000_000 });
        line["penalty"] = json!(2.0 * seconds_at_the_limit);
        assert_eq!(row(&load(&[line]), "a")["par2_seconds"], "10");
    }
}

#[test]
fn results_that_once_misled_get_true_sentences() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lab/fixtures/advice");
    let load = |names: &[&str]| {
        Results::load(names.iter().map(|name| folder.join(format!("{name}.jsonl")))).unwrap()
    };
    let joined = load(&["load-40-cases", "load-10-cases"]);
    assert_eq!(
        advice(&joined),
        "Use scan (crate wordsearch-scan). Against trie-textbook it is 16.0× as fast."
    );
    assert_has(&joined.remarks().concat(), "compared on the 10 cases that all were given");
    let apart = load(&["load-10-cases", "lab-quadratic"]);
    assert_has(&advice(&apart), "No advice: no case was given to every solver");
    assert_eq!(row(&apart, "scan")["ratio"], "");
    assert_has(
        &advice(&load(&["lab-tie"])),
        "Use bitboard (crate wordsearch-bitboard). Against constraint it is 360× as fast in mean time",
    );
    assert_has(&advice(&load(&["lab-by-less"])), "It misses 5 cases that another solver answers.");
    assert_eq!(
        findings(&load(&["lab-quadratic"])),
        ["bitboard: time grows 9.34× from length 16 to 128."]
    );
    assert_eq!(findings(&load(&["lab-declined"])), [""; 0]);
}
