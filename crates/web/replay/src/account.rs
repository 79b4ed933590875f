//! The answer, and why one search was shorter than another. It claims only what the traces show.

use serde::Serialize;
use wordsearch_formats::prose::listed;

use crate::search::{Search, Status};
use crate::strategy::Strategy;

#[derive(Debug, Serialize)]
pub(crate) struct Account {
    answer: String,
    why: Vec<String>,
}

impl Account {
    /// `list_length` is `None` for a single word.
    pub(crate) fn of(searches: &[Search], list_length: Option<usize>) -> Self {
        let (undecided, decided): (Vec<_>, Vec<_>) =
            searches.iter().partition(|it| it.verdict == Status::Undecided);
        let answer = match (&decided[..], list_length) {
            ([], _) => "No solver could finish.".to_owned(),
            ([first, rest @ ..], _) if rest.iter().any(|it| it.found != first.found) => {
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

        let is_plain = |it: &&Search| it.strategy.as_ref().is_some_and(|it| !it.prunes);
        let (plain, others): (Vec<_>, Vec<_>) = decided.into_iter().partition(is_plain);
        let mut why = Vec::new();
        if list_length.is_some() {
            let (tries, one_by_one): (Vec<_>, Vec<_>) =
                plain.into_iter().partition(|it| is_trie(it));
            why.extend(tries.iter().map(|it| {
                let tree = "builds a tree, and walks a prefix once for all the words that share it";
                format!("{} {tree}: {}, among {}.", it.solver, visits(it), steps(it))
            }));
            why.extend(one_by_one.first().map(|_| {
                let counts = Vec::from_iter(one_by_one.iter().map(|it| visits(it)));
                format!(
                    "{} must start afresh for each word: {}.",
                    names(&one_by_one),
                    listed(&counts)
                )
            }));
            why.extend(others.iter().map(|it| format!("{} takes {}.", it.solver, steps(it))));
        } else {
            why.extend(same_tree(&plain));
            why.extend(others.iter().map(|it| shortcut(it)));
        }
        for same in undecided.chunk_by(|a, b| a.reason == b.reason) {
            let reason = same[0].reason.as_deref().unwrap_or_default();
            why.push(format!("No answer from {}: {reason}.", names(same)));
        }
        Self { answer, why }
    }
}

/// Plain backtracking visits every path that spells a prefix, until one spells the word.
fn same_tree(plain: &[&Search]) -> Option<String> {
    let fewest = plain.iter().min_by_key(|it| it.visit_count)?;
    let most = plain.iter().max_by_key(|it| it.visit_count)?;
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
        let lucky: Vec<_> =
            plain.iter().copied().filter(|it| it.visit_count == fewest.visit_count).collect();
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
    let Search { solver, method, visit_count, .. } = search;
    let (steps, reason) = (steps(search), search.reason.as_deref().unwrap_or_default());
    // After its scan, `auto` may give a shortage of letters as the reason, which is no deduction.
    if *method == Some("scan") {
        let scan =
            "tests many cells at once for where the word can start, and backtracks only there";
        return format!("{solver} {scan}: {}, among {steps}.", visits(search));
    }
    if search.proof.is_some() && (*visit_count == 0 || *method == Some("deduce")) {
        return format!("{solver} proves it by deduction: {reason}.");
    }
    let opening = match (&search.strategy, search.candidates) {
        (Some(_), _) if search.starts_backwards => {
            "starts from the last letter, which is rarer on the board, and ".to_owned()
        }
        (Some(_), _) => "gains nothing here by counting letters, and ".to_owned(),
        (None, Some((before, after))) if after < before => {
            format!(
                "strikes out {} of {} by deduction, and ",
                grouped(before - after),
                amount(before, "candidate")
            )
        }
        _ => String::new(),
    };
    let by =
        method.map(|method| format!(", ending with its method “{method}”")).unwrap_or_default();
    format!("{solver} {opening}takes {steps}{by}.")
}

fn is_trie(search: &Search) -> bool {
    search.strategy.as_ref().is_some_and(Strategy::shares_prefixes)
}

fn names(searches: &[&Search]) -> String {
    listed(&Vec::from_iter(searches.iter().map(|it| &it.solver)))
}

fn steps(search: &Search) -> String {
    amount(search.steps, "step")
}

fn visits(search: &Search) -> String {
    let at_least = if search.counts_every_visit { "" } else { "at least " };
    format!("{at_least}{}", amount(search.visit_count, "visit"))
}

fn amount(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Such as `12,345`, as the page's scripts write numbers.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
