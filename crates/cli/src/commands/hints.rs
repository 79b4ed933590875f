//! Hints at the option that would have found something.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use wordsearch::{
    Adjacency, Auto, Board, FoundWord, GaveUp, Problem, Question, Solution, WordList,
};
use wordsearch_formats::excerpt;

use crate::options::budget_within;
use crate::terminal;

/// A hint is given only if it is this cheap to learn.
const STEPS: u64 = 2_000_000;
const TIME: Duration = Duration::from_millis(250);
const MOST_CELLS: usize = 1 << 18;
const MOST_WORDS: usize = 200_000;

/// An option, and what it does to a board.
type Loosening = (&'static str, fn(&Board) -> Board);

const LOOSENINGS: [Loosening; 3] = [
    ("--ignore-case", |board| board.clone().with_folding(board.folding().ignore_case(true))),
    ("--ignore-accents", |board| board.clone().with_folding(board.folding().ignore_accents(true))),
    ("--diagonal", |board| board.clone().with_adjacency(Adjacency::King)),
];

/// A line that names the options under which `problem`, which came to nothing, finds a word.
pub(super) fn for_absence(problem: &Problem) -> Option<String> {
    let (subject, word_count) = match problem.question() {
        Question::Words(list) => ("words are", list.len()),
        _ => ("it is", 1),
    };
    let is_small = problem.board().cell_count() <= MOST_CELLS && word_count <= MOST_WORDS;
    if !is_small || !finds(problem, &LOOSENINGS) {
        return None;
    }
    let mut options = LOOSENINGS.to_vec();
    for spare in (0..options.len()).rev() {
        let fewer = [&options[..spare], &options[spare + 1..]].concat();
        if finds(problem, &fewer) {
            options = fewer;
        }
    }
    let flags = Vec::from_iter(options.iter().map(|(flag, _)| *flag));
    Some(format!("hint: {subject} found with {}", flags.join(" ")))
}

fn finds(problem: &Problem, options: &[Loosening]) -> bool {
    let board = options.iter().fold(problem.board().clone(), |board, (_, loosen)| loosen(&board));
    let question = match problem.question() {
        _ if board == *problem.board() => return false,
        Question::Words(list) if list.folding() != board.folding() => {
            Question::Words(Arc::new(WordList::new(list.iter(), board.folding())))
        }
        Question::Count(word) => Question::Find(word.clone()),
        question => question.clone(),
    };
    match solve_briefly(&Problem::unprepared(board, question)) {
        Solution::Words(found) => !found.words.is_empty(),
        solution => matches!(solution, Solution::Find(outcome) if outcome.path().is_some()),
    }
}

fn solve_briefly(problem: &Problem) -> Solution {
    problem.solve(&Auto::new(), &mut budget_within(Some(TIME)).with_steps(STEPS).start())
}

/// Names a word that the board as it was `written` has, and that Boggle's `qu` keeps from being `found`.
pub(super) fn for_lone_q(written: Board, list: &WordList, found: &[FoundWord]) -> Option<String> {
    written.symbol_texts().find(|tile| tile.eq_ignore_ascii_case("q"))?;
    let found: HashSet<&str> = found.iter().map(|found| &*found.word).collect();
    let missed = list.iter().filter(|word| word.contains(['q', 'Q']) && !found.contains(word));
    let missed = Question::Words(Arc::new(WordList::new(missed, list.folding())));
    let problem = Problem::new(written.with_adjacency(Adjacency::King), missed);
    let Solution::Words(lost) = solve_briefly(&problem) else { return None };
    let word = excerpt(&lost.words.first()?.word, 24);
    Some(format!(
        "in Boggle the tile q is qu, which loses `{word}`; --diagonal alone takes it as q"
    ))
}

/// Says how far a count got before it was cut short, and what to try instead.
pub(super) fn note_unfinished_count(why: GaveUp, paths_reached: u64) {
    let progress = match paths_reached {
        0 => "no whole path yet".to_owned(),
        1 => "1 path".to_owned(),
        paths => format!("at least {paths} paths"),
    };
    if matches!(why, GaveUp::TimedOut(_) | GaveUp::OutOfMemory) {
        let advice = "add --estimate for an estimate of them all";
        terminal::note(format_args!("the count had reached {progress}; {advice}"));
    }
}
