//! The Rust side of `benches/speed.py`: `library_scores WORDS BOARDS` scores a file of 4×4 boards, 16 bytes
//! each, and prints the seconds that took and the sum of the points.

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

use wordsearch::{Budget, Dictionary, Folding, Scratch, WordList};

fn main() -> Result<(), Box<dyn Error>> {
    let files: Vec<String> =
        env::args().skip(1).map(fs::read_to_string).collect::<Result<_, _>>()?;
    let [words, boards] = &files[..] else { return Err("give a list and a file of boards".into()) };
    let dictionary = Dictionary::new(WordList::new(words.lines(), Folding::EXACT))?;
    let (mut scratch, mut meter) = (Scratch::new(), Budget::unlimited().start());
    let (start, mut points) = (Instant::now(), 0);
    for first in (0..boards.len()).step_by(16) {
        let letters = &boards[first..first + 16];
        points += dictionary.score_boggle(letters, 4, &mut scratch, &mut meter)?.points;
    }
    println!("{} {points}", start.elapsed().as_secs_f64());
    Ok(())
}
