//! The answer, and why one search was shorter than another. It claims only what the traces show.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use itertools::{Itertools, chain};
use serde::Serialize;
use wordsearch_core::Answer;
use wordsearch_draw::prose::listed;

use crate::search::{Search, Status};
use crate::strategy::Strategy;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Account {
    answer: String,
    /// Whether the solvers contradict each other, or the answer that was expected.
    is_disputed: bool,
    why: Vec<String>,
}

impl Account {
    /// The searches were for `words`. `list_length` is `None` for a single word, and `expected` is
    /// any answer that came with the problem.
    pub(crate) fn of(
        searches: &[Search],
        words: &[&str],
        list_length: Option<usize>,
        expected: Option<&Answer>,
    ) -> Self {
        let (undecided, decided): (Vec<_>, Vec<_>) =
            searches.iter().partition(|search| search.verdict == Status::Undecided);
        let (answer, is_disputed) = match decided
            .iter()
            .map(|search| &search.found)
            .all_equal_value()
        {
            Ok(found) => agreed(found.iter().map(|&at| words[at]).collect(), list_length, expected),
            Err(None) => ("No solver could finish.".into(), false),
            Err(_) => ("The solvers disagree, so one that misses a word is wrong.".into(), true),
        };

        let is_plain = |search: &&Search| search.strategy.as_ref().is_some_and(|own| !own.prunes);
        let (plain, others): (Vec<_>, Vec<_>) = decided.into_iter().partition(is_plain);
        let mut why: Vec<String> = match list_length {
            Some(_) => chain(tree_or_word_by_word(plain), others.into_iter().map(work)).collect(),
            None => chain(same_tree(&plain), others.into_iter().map(shortcut)).collect(),
        };
        for same in undecided.chunk_by(|a, b| a.reason == b.reason) {
            let reason = same[0].reason.as_deref().unwrap_or_default();
            why.push(format!("No answer from {}: {reason}.", names(same)));
        }
        Self { answer, is_disputed, why }
    }
}

/// What all the solvers have `found`, and whether that contradicts what was `expected`.
fn agreed(
    found: BTreeSet<&str>,
    listed: Option<usize>,
    expected: Option<&Answer>,
) -> (String, bool) {
    let answer = match listed.map(|length| amount(length as u64, "word")) {
        Some(all) => format!("The board has {} of {all}.", grouped(found.len() as u64)),
        None => format!("The word is {}there.", if found.is_empty() { "not " } else { "" }),
    };
    let is_disputed = match expected {
        Some(Answer::Present(is_present)) => *is_present == found.is_empty(),
        Some(Answer::Words(words)) => found != words.iter().map(|word| &**word).collect(),
        _ => return (answer, false),
    };
    let verb = if is_disputed { "contradicts" } else { "agrees with" };
    (format!("{answer} That {verb} the output given with the problem."), is_disputed)
}

/// How the two ways of searching for a list fared.
fn tree_or_word_by_word(plain: Vec<&Search>) -> Vec<String> {
    let shares = |search: &&Search| search.strategy.as_ref().is_some_and(Strategy::shares_prefixes);
    let (tries, one_by_one): (Vec<_>, Vec<_>) = plain.into_iter().partition(shares);
    let fewest = one_by_one.iter().min_by_key(|search| search.steps);
    let afresh = fewest.map(|_| {
        let counts = Vec::from_iter(one_by_one.iter().map(|search| steps(search)));
        format!("{} must start afresh for each word: {}.", names(&one_by_one), listed(&counts))
    });
    let trees = tries.into_iter().map(|trie| {
        let outcome = match fewest.map(|search| trie.steps.cmp(&search.steps)) {
            Some(Ordering::Less) => ", so here the tree saves steps",
            Some(Ordering::Greater) => ", so here the tree costs more steps than it saves",
            _ => "",
        };
        let (solver, visits, steps) = (&trie.solver, visits(trie), steps(trie));
        format!("{solver} follows all the words at once in {visits}. With its setting up that is {steps}{outcome}.")
    });
    afresh.into_iter().chain(trees).collect()
}

/// Plain backtracking visits every path that spells a prefix, until one spells the word.
fn same_tree(plain: &[&Search]) -> Option<String> {
    let fewest = plain.iter().min_by_key(|search| search.visit_count)?;
    let most = plain.iter().max_by_key(|search| search.visit_count)?;
    if plain.len() == 1 {
        return Some(format!("{} backtracks through {}.", most.solver, visits(most)));
    }
    let lucky = names(&plain.iter().copied().min_set_by_key(|search| search.visit_count));
    let rest = if !most.counts_every_visit {
        "and differ in its order and the cost of a step".to_owned()
    } else if fewest.visit_count == most.visit_count {
        format!("in {} each. They differ in the cost of a step", visits(most))
    } else {
        let (few, many) = (visits(fewest), grouped(most.visit_count));
        format!(
            "and differ in the cost of a step. The {few} of {lucky}, against {many}, are the luck \
             of which neighbour is tried first"
        )
    };
    Some(format!("{} search the same tree of paths, {rest}.", names(plain)))
}

/// What a solver that is more than plain backtracking did.
fn shortcut(search: &Search) -> String {
    let (steps, reason) = (steps(search), search.reason.as_deref().unwrap_or_default());
    let is_refuted = search.verdict == Status::Absent && search.ran_out_of_cells;
    let is_deduced = search.proof.is_some() && search.method.is_none_or(|name| name == "deduce");
    let deed = match &search.strategy {
        Some(_) if is_deduced => format!("only counts letters: {reason}"),
        Some(_) if search.starts_backwards => {
            format!("starts from the last letter, which is rarer on the board, and takes {steps}")
        }
        Some(_) => format!("gains nothing here by counting letters, and takes {steps}"),
        None if is_deduced && (search.visit_count == 0 || search.method.is_some()) => {
            format!("proves it by deduction: {reason}")
        }
        None if is_refuted => {
            format!("sweeps the board until one letter has no cell left, in {steps}")
        }
        None if search.proof.is_some() => return format!("{} Its reason: {reason}.", work(search)),
        None => return work(search),
    };
    format!("{} {deed}.", search.solver)
}

/// What a solver spent. One run cannot show what its earlier methods were worth, so none is credited.
fn work(search: &Search) -> String {
    let (solver, steps) = (&search.solver, steps(search));
    match search.method {
        None => format!("{solver} takes {steps}."),
        // Such a name covers the turns of several methods.
        Some(method) if search.steps_of_method == search.steps || method.contains(',') => {
            format!("{solver} takes {steps}, by the method “{method}”.")
        }
        Some(method) => format!(
            "{solver} takes {steps}, and ends with the method “{method}”, which had {} of them.",
            grouped(search.steps_of_method)
        ),
    }
}

fn names(searches: &[&Search]) -> String {
    listed(&Vec::from_iter(searches.iter().map(|search| &search.solver)))
}

fn steps(search: &Search) -> String {
    amount(search.steps, "step")
}

fn visits(search: &Search) -> String {
    let at_least = if search.counts_every_visit { "" } else { "at least " };
    format!("{at_least}{}", amount(search.visit_count, "visit"))
}

pub(crate) fn amount(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Such as `12,345`, as the page's scripts write numbers.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
