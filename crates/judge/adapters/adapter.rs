//! Runs a Rust solution. See README.md.
//!
//! The solution's file gains the functions `wordsearch_exist` and `wordsearch_find_words`.

mod solution;

use std::io::{self, BufRead};
use std::thread;
use std::time::Instant;

/// The judge declares this. A solution that declares its own hides it.
pub struct Solution;

fn answer(line: &str) -> String {
    let fields: Vec<&str> = line.split('\t').collect();
    let (rows, words) = fields[2..].split_at(fields[1].parse().expect("a height"));
    let board = rows.iter().map(|row| row.chars().collect()).collect();
    let mut words: Vec<String> = words.iter().map(|word| word.to_string()).collect();
    let start = Instant::now();
    let answer = match fields[0] {
        "exist" => vec![solution::wordsearch_exist(board, words.remove(0)).to_string()],
        _ => solution::wordsearch_find_words(board, words),
    };
    let time = start.elapsed().as_nanos().to_string();
    [vec![time], answer].concat().join("\t")
}

fn serve() {
    println!("\n@wordsearch\tready");
    for line in io::stdin().lock().lines().map_while(Result::ok) {
        let answer = answer(&line);
        println!("\n@wordsearch\tanswer\t{answer}");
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
