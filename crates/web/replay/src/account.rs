//! The answer, and why one search was shorter than another. It claims only what the traces show.

use std::cmp::Ordering;
use std::collections::BTreeSet;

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
    /// `list_length` is `None` for a single word.
    pub(crate) fn of(searches: &[Search], list_length: Option<usize>) -> Self {
        let (undecided, decided): (Vec<_>, Vec<_>) =
            searches.iter().partition(|search| search.verdict == Status::Undecided);
        let is_disputed = decided.iter().any(|search| search.found != decided[0].found);
        let answer = match (&decided[..], list_length) {
            ([], _) => "No solver could finish.".to_owned(),
            _ if is_disputed => {
                "The solvers disagree, so one that misses a word is wrong.".to_owned()
            }
            ([first, ..], Some(length)) => {
                let (found, all) = (first.found.len() as u64, amount(length as u64, "word"));
                format!("The board has {} of {all}.", grouped(found))
            }
            ([first, ..], None) if first.verdict == Status::Found => {
                "The word is there.".to_owned()
            }
            _ => "The word is not there.".to_owned(),
        };

        let is_plain = |search: &&Search| search.strategy.as_ref().is_some_and(|own| !own.prunes);
        let (plain, others): (Vec<_>, Vec<_>) = decided.into_iter().partition(is_plain);
        let mut why = Vec::new();
        if list_length.is_some() {
            why.extend(tree_or_word_by_word(plain));
            why.extend(others.into_iter().map(work));
        } else {
            why.extend(same_tree(&plain));
            why.extend(others.into_iter().map(shortcut));
        }
        for same in undecided.chunk_by(|a, b| a.reason == b.reason) {
            let reason = same[0].reason.as_deref().unwrap_or_default();
            why.push(format!("No answer from {}: {reason}.", names(same)));
        }
        Self { answer, is_disputed, why }
    }

    /// Adds whether the searches for `words` bear out the answer that came with the problem.
    pub(crate) fn against(
        mut self,
        expected: Option<&Answer>,
        searches: &[Search],
        words: &[&str],
    ) -> Self {
        let decided = searches.iter().find(|search| search.verdict != Status::Undecided);
        let Some(search) = decided.filter(|_| !self.is_disputed) else { return self };
        let found = BTreeSet::from_iter(search.found.iter().map(|&index| words[index]));
        self.is_disputed = match expected {
            Some(Answer::Present(is_present)) => *is_present == found.is_empty(),
            Some(Answer::Words(words)) => found != words.iter().map(|word| &**word).collect(),
            _ => return self,
        };
        let verb = if self.is_disputed { "contradicts" } else { "agrees with" };
        self.answer += &format!(" That {verb} the output given with the problem.");
        self
    }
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
    let all = names(plain);
    Some(if !most.counts_every_visit {
        format!(
            "{all} search the same tree of paths, and differ in its order and the cost of a step."
        )
    } else if fewest.visit_count == most.visit_count {
        let visits = visits(most);
        format!(
            "{all} search the same tree of paths, in {visits} each. They differ in the cost of a step."
        )
    } else {
        let lucky: Vec<_> = plain
            .iter()
            .copied()
            .filter(|search| search.visit_count == fewest.visit_count)
            .collect();
        format!(
            "{all} search the same tree of paths, and differ in the cost of a step. The {} of {}, \
             against {}, are the luck of which neighbour is tried first.",
            visits(fewest),
            names(&lucky),
            grouped(most.visit_count),
        )
    })
}

/// What a solver that is more than plain backtracking did.
fn shortcut(search: &Search) -> String {
    let (solver, reason) = (&search.solver, search.reason.as_deref().unwrap_or_default());
    let is_refuted = search.verdict == Status::Absent && search.ran_out_of_cells;
    let is_deduced = search.proof.is_some() && search.method.is_none_or(|name| name == "deduce");
    match &search.strategy {
        Some(_) if is_deduced => format!("{solver} only counts letters: {reason}."),
        Some(_) if search.starts_backwards => format!(
            "{solver} starts from the last letter, which is rarer on the board, and takes {}.",
            steps(search)
        ),
        Some(_) => {
            format!("{solver} gains nothing here by counting letters, and takes {}.", steps(search))
        }
        None if is_deduced && (search.visit_count == 0 || search.method.is_some()) => {
            format!("{solver} proves it by deduction: {reason}.")
        }
        None if is_refuted => format!(
            "{solver} sweeps the board until one letter has no cell left, in {}.",
            steps(search)
        ),
        None if search.proof.is_some() => format!("{} Its reason: {reason}.", work(search)),
        None => work(search),
    }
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
