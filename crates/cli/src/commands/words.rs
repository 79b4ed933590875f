//! `wordsearch words`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, ValueEnum};
use itertools::Itertools;
use wordsearch::{Boggle, Folding, FoundWord, Problem, Question, Solution, WordList, letters};
use wordsearch_formats::{Case, Drawing, escape};

use super::hints;
use crate::input::{BoardInput, ListInput};
use crate::options::SearchOptions;
use crate::progress::Progress;
use crate::search::Search;
use crate::solver_list::SolverList;
use crate::status::Status;
use crate::terminal::{self, counted};

/// List every word of a dictionary that is on one board
#[derive(Args)]
#[command(after_help = "\
Examples:
  wordsearch words --board pers/latg/sine/ters --diagonal --min-length 9
  wordsearch words --board pers/latg/sine/ters --boggle --points
  wordsearch words board.txt --dict words.txt --paths --sort length --summary

The built-in list comes from SCOWL by way of Debian's wamerican; see `wordsearch notice`.
Exit status: 0 some found, 1 none, 2 bad input, 3 the list is incomplete.")]
pub(crate) struct Words {
    #[command(flatten)]
    board: BoardInput,
    #[command(flatten)]
    dictionary: ListInput,

    /// Add a path to each word, as (row,column) pairs from 0
    #[arg(long)]
    paths: bool,

    /// Read the board and play as `score` does, and print the total points on standard error
    #[arg(long)]
    boggle: bool,

    /// With --boggle, add its points to each word
    #[arg(long, requires = "boggle")]
    points: bool,

    /// Leave out words of fewer letters
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_length: usize,

    /// The order of the words; an answer line is always alphabetical
    #[arg(long, value_name = "ORDER", default_value = "alphabetical")]
    sort: Order,

    /// Also print how many words have each length, on standard error
    #[arg(long)]
    summary: bool,

    /// Print an answer line in JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchOptions<true>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Order {
    /// By code point
    Alphabetical,
    /// Longest first
    Length,
}

impl Words {
    pub(crate) fn run(self, solvers: &SolverList) -> Result<Status> {
        let (solver, folding) = (self.search.solver(solvers)?, self.search.matching.folding());
        let mut list = self.dictionary.read(&self.board.input, folding)?;
        let boggle = Boggle::new().with_min_length(self.min_length);
        if self.boggle {
            list = boggle.words(&list);
        } else if self.min_length > 1 {
            list =
                WordList::new(list.iter().filter(|word| length(word) >= self.min_length), folding);
        }
        let written = self.boggle.then(|| self.board.read_for_boggle()).transpose()?;
        let board = match &written {
            Some(written) => boggle.board(written),
            None => self.board.read()?.with_adjacency(self.search.moves.adjacency()),
        };
        if list.is_empty() {
            let least = counted(self.min_length.max(if self.boggle { 3 } else { 1 }), "letter");
            terminal::note(format_args!("the list has no word of {least} or more"));
        }
        let list = Arc::new(list);
        let case = Case::new(Problem::unprepared(board, Question::Words(Arc::clone(&list))));
        let progress = Progress::spinner("searching");
        let mut meter = self.search.budget().start();
        let mut search = Search::run(&case, solver, &mut meter);
        drop(progress);

        let Solution::Words(found) = &mut search.solution else { unreachable!("a list was asked") };
        if let Some(written) = written.filter(|_| found.gave_up.is_none()) {
            hints::for_lone_q(written, &list, &found.words).into_iter().for_each(terminal::note);
        }
        keep_one_spelling(&mut found.words, &list);
        if self.sort == Order::Length && !self.json {
            found.words.sort_by_cached_key(|found| Reverse(length(&found.word)));
        }
        self.report(&case, &search, boggle)
    }

    fn report(&self, case: &Case, search: &Search<'_>, boggle: Boggle) -> Result<Status> {
        let Solution::Words(found) = &search.solution else { unreachable!("a list was asked") };
        let (board, folding) = (case.problem.board(), self.search.matching.folding());
        let spellings = || found.words.iter().map(|found| &*found.word);
        let score = self.boggle.then(|| boggle.score(spellings(), folding));
        let mut out = terminal::output();
        if self.json {
            let mut line = search.answer_line(case);
            line.points = score.map(|score| score.points);
            match self.paths {
                true => line.write_with_paths(board, &found.words, &mut out)?,
                false => out.write_all(line.to_line().as_bytes())?,
            }
            writeln!(out)?;
        }
        for FoundWord { word, path, .. } in found.words.iter().filter(|_| !self.json) {
            write!(out, "{}", escape(word))?;
            if self.points {
                write!(out, "\t{}", boggle.points(word, folding))?;
            }
            if self.paths {
                write!(out, "\t{}", Drawing::new(board).with_path(path).coordinates())?;
            }
            writeln!(out)?;
        }
        out.flush()?;

        if self.summary {
            for (count, length) in spellings().map(length).sorted().dedup_with_count() {
                terminal::remark(format_args!("{count:>7} of {}", counted(length, "letter")));
            }
            terminal::remark(format_args!("{:>7} in all", found.words.len()));
        }
        if let Some(score) = score.filter(|_| !self.json) {
            let points = counted(score.points as usize, "point");
            terminal::remark(format!("{points} for {}", counted(score.words as usize, "word")));
        }
        if let Some(why) = found.gave_up {
            terminal::note(format_args!("the list is incomplete: {why}"));
            return Ok(Status::Undecided);
        }
        if found.words.is_empty() {
            hints::for_absence(&case.problem).into_iter().for_each(terminal::remark);
            return Ok(Status::Absent);
        }
        Ok(Status::Success)
    }
}

fn length(word: &str) -> usize {
    letters(word).count()
}

/// When case is ignored, `Cat` and `cat` are one word: the one in lower case, or else the list's
/// first. Words that differ in more, as `Maße` and `Masse` do, stay apart.
fn keep_one_spelling(words: &mut Vec<FoundWord>, list: &WordList) {
    let key = |word: &str| {
        let composed = Folding::EXACT.apply(word);
        if list.folding().ignores_case() { composed.to_lowercase() } else { composed.into_owned() }
    };
    // Of two spellings, one at least is not the key, and such words are few.
    let spellings = || words.iter().map(|found| &*found.word);
    let shared: HashSet<_> = spellings().filter(|word| key(word) != *word).map(key).collect();
    if shared.is_empty() {
        return;
    }
    let rivals: HashSet<_> = spellings().filter(|word| shared.contains(&key(word))).collect();
    let listed = list.iter().filter(|word| rivals.contains(word)).unique();
    let ranked = listed.sorted_by_key(|word| word.contains(char::is_uppercase));
    let mut claimed = HashSet::new();
    let losers: HashSet<_> = ranked.filter(|word| !claimed.insert(key(word))).collect();
    words.retain(|found| !losers.contains(&*found.word));
}
