//! Finding a built-in case by its id, as `compare` or `generate` prints it.

use std::sync::Arc;

use anyhow::{Result, bail};
use wordsearch::{Adjacency, WordList};
use wordsearch_families::{Plan, family};
use wordsearch_formats::Case;
use wordsearch_lab::workloads;

use crate::terminal;

const MOST_IDS_LISTED: usize = 40;
/// A generated case is found by making all those before it.
const MOST_GENERATED: u64 = 1000;

pub(super) fn find(
    name: &str,
    id: Option<&str>,
    seed: u64,
    dictionary: &Arc<WordList>,
) -> Result<Case> {
    if let Some(case) = id.and_then(|id| generated(name, id, dictionary)) {
        return Ok(case);
    }
    let mut cases = workloads([name], seed, dictionary)?;
    let is_chosen =
        |case: &Case| if id.is_some() { case.id.as_deref() == id } else { cases.len() == 1 };
    if let Some(index) = cases.iter().position(is_chosen) {
        return Ok(cases.swap_remove(index));
    }
    let ids =
        Vec::from_iter(cases.iter().take(MOST_IDS_LISTED).filter_map(|case| case.id.as_deref()));
    let ids = ids.join(", ") + if cases.len() > MOST_IDS_LISTED { ", …" } else { "" };
    match id {
        Some(id) => {
            bail!("no case has the id {id:?}; choose from {ids}; or pipe `generate` to `--cases -`")
        }
        None => bail!("there are several cases; choose one with --id: {ids}"),
    }
}

/// The case with an id such as `random/8x8-king-k2-12-seed0-3`.
///
/// An id does not say whether the size and the length were given or were the family's own, and
/// the cases differ. So a note names the options that were assumed.
fn generated(name: &str, id: &str, dictionary: &Arc<WordList>) -> Option<Case> {
    let parts: Vec<&str> = id.rsplit('/').next()?.split('-').collect();
    let [size, options @ .., length, seed, number] = &parts[..] else { return None };
    let (rows, columns) = size.split_once('x')?;
    let (shape, length) = ((rows.parse().ok()?, columns.parse().ok()?), length.parse().ok()?);
    let (seed, number) = (seed.strip_prefix("seed")?.parse().ok()?, number.parse::<u64>().ok()?);
    let letters = options.iter().find_map(|part| part.strip_prefix('k')?.parse().ok());

    let family = family(name).ok().filter(|_| number < MOST_GENERATED)?;
    let mut plan = Plan::new(family).with_seed(seed).with_copies(number + 1).with_letters(letters);
    plan = plan.with_dictionary(dictionary.clone());
    if options.contains(&"king") {
        plan = plan.with_adjacency(Adjacency::King);
    }
    [(false, false), (true, true), (true, false), (false, true)].into_iter().find_map(
        |(is_sized, is_measured)| {
            let length = (is_measured && family.takes_a_length()).then_some(length);
            let plan = plan.clone().with_shapes(is_sized.then_some(shape)).with_lengths(length);
            let case = plan.cases().ok()?.find(|case| case.id.as_deref() == Some(id))?;
            let size = if is_sized { format!("--size {size}") } else { "no --size".to_owned() };
            let length =
                length.map_or("no --length".to_owned(), |length| format!("--length {length}"));
            terminal::note(format_args!(
                "this is the case that `generate` gives that id with {size} and {length}; \
             for other options, pipe its output to `--cases -`"
            ));
            Some(case)
        },
    )
}
