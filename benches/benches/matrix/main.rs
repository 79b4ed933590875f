//! Every everyday job beside its best plain rival, from the text: `cargo bench --bench matrix`.
//!
//! Words after `--` pick the cells whose row has them all, such as `-- Cyrillic Count`. The
//! variable `SEED` gives other inputs. The group `program` builds `wordsearch`, unless the variable
//! `WORDSEARCH` names it.

mod library;
mod program;
mod timing;
mod workload;

use wordsearch::Adjacency::King;

use crate::workload::Form::{CaseIgnored, Chars, Program, QuTile};
use crate::workload::Job::{self, Count, Dictionary, EveryPath, Find, List, WordsOverTime};
use crate::workload::Script::{Accented, Ascii, Cjk, Cyrillic};
use crate::workload::Workload;

fn main() {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let filters = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with("--")));
    for (group, mut workloads) in
        [("everyday", everyday()), ("wider", wider()), ("program", program())]
    {
        workloads.retain(|workload| {
            filters.iter().all(|word| format!("{group} {workload}").contains(word))
        });
        let time = |workload: &Workload| match workload.form {
            Program => program::race(workload, seed),
            _ => library::race(workload, seed),
        };
        let mut cells = Vec::from_iter(workloads.iter().map(|workload| (time(workload), workload)));
        cells.sort_by(|a, b| a.0.speed.total_cmp(&b.0.speed));
        let Some((worst, _)) = cells.first() else { continue };
        let mean =
            (cells.iter().map(|cell| cell.0.speed.ln()).sum::<f64>() / cells.len() as f64).exp();
        println!(
            "{group}: {} cells, geometric mean {mean:.2}×, worst {:.2}×\n",
            cells.len(),
            worst.speed
        );
        println!("| speed | our time | job | board | letters | length | moves | from |");
        println!("|--:|--:|---|---|---|---|---|---|");
        for (timing, workload) in cells {
            println!("| {:.2}× | {:.2} µs | {workload} |", timing.speed, timing.seconds * 1e6);
        }
        println!();
    }
}

fn few(job: Job, side: usize, letters: u32, lengths: (usize, usize)) -> Workload {
    Workload { letters, lengths, ..Workload::new(job, side) }
}

/// The jobs that people bring most often.
fn everyday() -> Vec<Workload> {
    let mut all =
        vec![Workload::new(Find, 3), Workload::new(Find, 12), few(Find, 200, 3, (100, 100))];
    for side in [6, 20, 200] {
        let find = Workload::new(Find, side);
        all.extend([find, Workload { adjacency: King, ..find }, Workload { form: Chars, ..find }]);
        all.extend([Accented, Cyrillic].map(|script| Workload { script, ..find }));
        all.extend([Count, EveryPath].map(|job| Workload { job, ..find }));
    }
    all.extend(
        [(6, 12), (12, 20), (50, 30), (200, 50)]
            .map(|(side, length)| few(Find, side, 4, (length, length))),
    );
    all.extend(
        [(6, 15), (12, 25), (50, 40)].map(|(side, length)| few(Find, side, 2, (length, length))),
    );
    for job in [Count, EveryPath] {
        all.extend([
            few(job, 200, 4, (12, 20)),
            few(job, 12, 2, (10, 15)),
            few(job, 100, 2, (10, 15)),
        ]);
    }
    let lists = [
        (4, 4),
        (4, 12),
        (10, 20),
        (10, 50),
        (20, 100),
        (20, 200),
        (100, 12),
        (1000, 12),
        (3000, 20),
    ];
    let long_lists =
        [(300, 50), (1000, 100), (3000, 200), (30_000, 12), (30_000, 200), (170_000, 200)];
    all.extend(
        lists.into_iter().chain(long_lists).map(|(words, side)| Workload::new(List(words), side)),
    );
    all
}

/// Each job with one thing varied at a time, and some with several.
fn wider() -> Vec<Workload> {
    let mut all = Vec::new();
    for job in
        [Find, Count, EveryPath, WordsOverTime, List(8), List(300), List(5000), Dictionary(20_000)]
    {
        let is_one_word = !matches!(job, List(_) | Dictionary(_));
        for size in [(4, 4), (5, 13), (30, 17), (150, 90)] {
            let plain = Workload { size, ..Workload::new(job, 0) };
            all.extend([plain, Workload { adjacency: King, ..plain }]);
            all.extend([Accented, Cyrillic, Cjk].map(|script| Workload { script, ..plain }));
            all.extend([2, 3, 4, 6].map(|letters| Workload { letters, lengths: (6, 14), ..plain }));
            all.push(Workload {
                letters: 4,
                lengths: (4, 8),
                adjacency: King,
                script: Cyrillic,
                ..plain
            });
            if job != WordsOverTime && !matches!(job, Dictionary(_)) {
                all.extend([Ascii, Cyrillic].map(|script| Workload {
                    script,
                    form: CaseIgnored,
                    ..plain
                }));
                all.push(Workload { adjacency: King, form: QuTile, ..plain });
            }
            if is_one_word {
                all.push(Workload { letters: 2500, lengths: (2, 6), script: Cjk, ..plain });
            }
        }
    }
    for size in [(3, 3), (8, 8), (10, 10), (1, 300), (300, 2), (200, 200)] {
        all.extend([Find, Count].map(|job| Workload {
            size,
            form: Chars,
            script: Cyrillic,
            ..Workload::new(job, 0)
        }));
    }
    for job in [Find, Count] {
        all.extend([3, 4].map(|letters| few(job, 200, letters, (20, 60))));
        all.extend([
            few(job, 20, 26, (40, 60)),
            few(job, 200, 26, (500, 1000)),
            few(job, 6, 2, (15, 22)),
        ]);
    }
    all.extend([
        few(Find, 200, 2, (10, 40)),
        few(Find, 30, 3, (50, 100)),
        few(Find, 100, 4, (200, 300)),
    ]);
    // A trie that cannot retire its words would walk every path of a board of so few letters.
    all.retain(|workload| !matches!(workload.job, Dictionary(_)) || workload.letters > 4);
    all.extend([4, 50].map(|side| Workload::new(List(170_000), side)));
    all
}

fn program() -> Vec<Workload> {
    let mut all = Vec::new();
    for (job, side) in [Find, Count, List(10), List(1000)]
        .into_iter()
        .flat_map(|job| [4, 20, 200].map(|side| (job, side)))
    {
        all.extend([Ascii, Cyrillic, Cjk].map(|script| Workload {
            script,
            form: Program,
            ..Workload::new(job, side)
        }));
    }
    all
}
