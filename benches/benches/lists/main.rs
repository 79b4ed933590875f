//! A `Dictionary`: the time to prepare it, and to score Boggle boards.
//!
//! `cargo bench --bench lists -- [--dict LIST] [--write-boards FOLDER]`

mod boards;

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Parser;
use wordsearch::{Budget, Cpu, Dictionary, Folding, Scratch, WordList};

const ROUNDS: usize = 7;

#[derive(Parser)]
struct Arguments {
    /// The words to use, one on each line [default: the built-in list]
    #[arg(long, value_name = "LIST")]
    dict: Option<PathBuf>,
    /// Write the Boggle boards here instead, for timing whole programs
    #[arg(long, value_name = "FOLDER")]
    write_boards: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    if let Some(folder) = &arguments.write_boards {
        fs::create_dir_all(folder)?;
        for set in boards::sets(200) {
            fs::write(folder.join(format!("{}.txt", set.name)), set.boards.join("\n") + "\n")?;
        }
        return Ok(());
    }
    let text = match &arguments.dict {
        Some(path) => {
            fs::read_to_string(path).map_err(|why| format!("{}: {why}", path.display()))?
        }
        None => wordsearch_english::TEXT.to_owned(),
    };
    let prepare = || Dictionary::new(WordList::new(text.lines(), Folding::EXACT));
    let (time, dictionary) = median_time(prepare);
    let dictionary = dictionary?;
    println!("{} words are ready in {time:.1?}", dictionary.list().len());

    println!("a board's time with the best instructions, and with the portable ones:");
    for set in boards::sets(1) {
        let [best, portable] = [Cpu::detect(), Cpu::PORTABLE].map(|cpu| {
            let (scratch, meter) =
                (&mut Scratch::new().with_cpu(cpu), &mut Budget::unlimited().start());
            let mut score =
                |board: &String| dictionary.score_boggle(board, set.side, scratch, meter);
            median_time(|| Vec::from_iter(set.boards.iter().map(&mut score)))
        });
        assert!(best.1 == portable.1, "{}: the scores differ", set.name);
        let [best, portable] = [best.0, portable.0].map(|time| time / set.boards.len() as u32);
        println!("  {:<20}{best:>10.2?}{portable:>10.2?}", set.name);
    }
    Ok(())
}

/// The median time of some runs, and the result of that run.
fn median_time<T>(mut work: impl FnMut() -> T) -> (Duration, T) {
    let mut runs = Vec::from_iter((0..ROUNDS).map(|_| {
        let start = Instant::now();
        let result = black_box(work());
        (start.elapsed(), result)
    }));
    runs.sort_by_key(|&(time, _)| time);
    runs.swap_remove(ROUNDS / 2)
}
