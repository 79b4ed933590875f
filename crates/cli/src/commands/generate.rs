//! `wordsearch generate`.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Args;
use wordsearch::{Adjacency, Folding, WordList};
use wordsearch_families::{Plan, families, family, samples};
use wordsearch_formats::Shape;

use crate::entrants::range;
use crate::options::Moves;
use crate::terminal;

/// More values than this in one range are surely a slip.
const MOST_VALUES: usize = 1_000_000;

/// Print case lines for an experiment, at each combination of size, length and letters
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch generate --family random --size 16x16 --letters 2,3 --length 16..256:16 --cases 20
  wordsearch generate --family text --size 25,50,100,200 --length 10 | wordsearch compare
  wordsearch generate --family census --cases 600 --seed 1 > census.jsonl

Exit status: 0 done, 2 a combination is impossible or past the limits.")]
#[command(mut_arg("family", |option| option.long_help(describe_families())))]
pub(crate) struct Generate {
    /// The kinds of case: random, planted, census, or any family of `compare`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', required = true)]
    family: Vec<String>,

    /// Boards, such as 8x8,12x30; a number or a range gives squares [default: the family's own]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_shapes)]
    size: Vec<Vec<(usize, usize)>>,

    /// Letters in the word, or words in a list, such as 8,12 or 16..256:16 [default: the family's own]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_numbers)]
    length: Vec<Vec<usize>>,

    /// Sizes of the alphabet, up to 62, such as 2,3 or 2..6 [default: the family's own]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_numbers)]
    letters: Vec<Vec<usize>>,

    /// Cases for each combination
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..1 << 48))]
    cases: u64,

    /// Chooses the cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    moves: Moves,

    /// Ask for the number of paths
    #[arg(long)]
    count: bool,
}

fn describe_families() -> String {
    let all = samples().iter().chain(families());
    let lines = all.map(|family| format!("\n  {:12} {}", family.name(), family.stresses()));
    format!("The kinds of case:{}", String::from_iter(lines))
}

impl Generate {
    pub(crate) fn run(self) -> Result<()> {
        let plans = self.family.iter().map(|name| self.plan(name)).collect::<Result<Vec<_>>>()?;
        // A plan that is refused must leave no half of an experiment in the pipe.
        let streams: Vec<_> = plans.iter().map(Plan::cases).collect::<Result<_, _>>()?;
        let mut out = terminal::output();
        for case in streams.into_iter().flatten().take_while(|_| !terminal::reader_has_left()) {
            writeln!(out, "{}", case.to_line())?;
        }
        Ok(out.flush()?)
    }

    fn plan(&self, name: &str) -> Result<Plan> {
        let family = family(name)?;
        let mut plan = Plan::new(family)
            .with_shapes(self.size.concat())
            .with_lengths(self.length.concat())
            .with_letters(self.letters.concat())
            .with_copies(self.cases)
            .with_seed(self.seed);
        if family.makes_lists() && self.letters.is_empty() {
            let english = WordList::new(wordsearch_english::words(), Folding::EXACT);
            let (most, advice) = (english.len(), "with --letters, any number are made up");
            if self.length.iter().flatten().any(|&length| length > most) {
                terminal::note(format_args!("the built-in list has only {most} words; {advice}"));
            }
            plan = plan.with_dictionary(Arc::new(english));
        }
        if !self.length.is_empty() && !family.takes_a_length() {
            terminal::note(format_args!("the board decides the length in the family {name}"));
            plan = plan.with_lengths([]);
        }
        if self.moves.adjacency().has_diagonals() {
            plan = plan.with_adjacency(Adjacency::King);
        }
        Ok(if self.count { plan.counting() } else { plan })
    }
}

/// Reads `N`, `FROM..TO` or `FROM..TO:STEP`.
fn parse_numbers(text: &str) -> Result<Vec<usize>> {
    let numbers = match text.trim().split_once("..") {
        Some((from, rest)) => range(from, rest, MOST_VALUES)?,
        None => vec![text.trim().to_owned()],
    };
    let advice = "give whole numbers such as 8,12, or a range such as 16..256:16";
    numbers.iter().map(|number| number.parse().context(advice)).collect()
}

fn parse_shapes(text: &str) -> Result<Vec<(usize, usize)>> {
    if text.contains("..") {
        return Ok(parse_numbers(text)?.into_iter().map(|side| (side, side)).collect());
    }
    let shape = text.parse::<Shape>()?;
    Ok(vec![(shape.rows(), shape.columns())])
}
