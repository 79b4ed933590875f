//! Runs a Rust solution. See README.md.
//!
//! The solution's file gains the functions `wordsearch_exist` and `wordsearch_find_words`.

mod solution;

use std::io::{self, BufRead};
use std::thread;
use std::time::Instant;

/// The judge declares this. A solution that declares its own hides it.
pub struct Solution;

fn serve() {
    println!("\n@wordsearch\tready");
    let mut kept = None;
    for line in io::stdin().lock().lines().map_while(Result::ok) {
        let fields: Vec<&str> = line.split('\t').collect();
        let (rows, words) = fields[3..].split_at(fields[2].parse().expect("a height"));
        let given: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let mut board = kept.take().unwrap_or_else(|| given.clone());
        let mut words: Vec<String> = words.iter().map(|word| word.to_string()).collect();
        let start = Instant::now();
        let (time, answer) = if fields[0] == "exist" {
            let is_present = solution::wordsearch_exist(&mut board, words.remove(0));
            (start.elapsed(), vec![is_present.to_string()])
        } else {
            let found = solution::wordsearch_find_words(&mut board, words);
            (start.elapsed(), found)
        };
        // A solution that takes its board by value leaves an empty one here.
        let state = if board.is_empty() || board == given { "intact" } else { "changed" };
        let items: String = answer.iter().flat_map(|item| ["\t", item]).collect();
        println!("\n@wordsearch\tanswer\t{}\t{state}{items}", time.as_nanos());
        kept = Some(board).filter(|_| fields[1] == "board");
    }
}

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("\n{}", panic.to_string().replace('\n', " "));
        std::process::exit(1);
    }));
    // Only a new thread can have a stack that is deep enough for long words.
    let thread = thread::Builder::new().stack_size(256 << 20).spawn(serve);
    _ = thread.expect("a thread").join();
}
