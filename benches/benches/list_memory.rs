//! The heap that a prepared dictionary needs, with its list.
//!
//! `cargo bench --bench list_memory -- [--dict LIST]`
//!
//! It is apart from `lists` because counting allocations would slow the baselines there.

use std::error::Error;
use std::fs::File;

use wordsearch::{Dictionary, Folding};
use wordsearch_formats::{read_text, read_word_list};

fn main() -> Result<(), Box<dyn Error>> {
    let text = match std::env::args().skip_while(|argument| argument != "--dict").nth(1) {
        Some(path) => read_text(File::open(&path).map_err(|error| format!("{path}: {error}"))?)?,
        None => wordsearch_english::TEXT.to_owned(),
    };
    let mut list = None;
    let reading = allocation_counter::measure(|| {
        list = Some(read_word_list(&text, Folding::EXACT.ignore_case(true)));
    });
    let (list, mut dictionary) = (list.expect("the closure has run")?.value, None);
    let building = allocation_counter::measure(|| dictionary = Some(Dictionary::new(list)));
    let dictionary = dictionary.expect("the closure has run")?;

    let megabytes = |bytes: i64| bytes as f64 / 1e6;
    println!("{} words", dictionary.list().len());
    println!("  list       {:.1} MB", megabytes(reading.bytes_current));
    println!("  tree       {:.1} MB", megabytes(building.bytes_current));
    let peak = reading.bytes_current + building.bytes_max as i64;
    println!("  both, at the peak of building {:.1} MB", megabytes(peak));
    Ok(())
}
