//! Prints five case lines of one family at any size: `cases FAMILY ROWS COLUMNS LETTERS`.

use std::error::Error;
use std::io::{Write, stdout};
use std::sync::Arc;

use wordsearch_testkit::{Size, family};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, rows, columns, letters] = &arguments[..] else {
        return Err("usage: cases FAMILY ROWS COLUMNS LETTERS".into());
    };
    let size = Size::new(rows.parse()?, columns.parse()?, letters.parse()?);
    let no_words = Arc::default();
    for seed in 0..5 {
        writeln!(stdout(), "{}", family(name)?.generate(size, seed, &no_words).to_line())?;
    }
    Ok(())
}
