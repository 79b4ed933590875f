//! `wordsearch words`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, ValueEnum};
use wordsearch::{
    Board, Boggle, Folding, FoundWord, Problem, Question, Solution, WordList, letters,
};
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
        let solver = self.search.solver.get(solvers)?;
        let list = self.dictionary.read(&self.board.input, self.search.matching.folding())?;
        let boggle = Boggle::new().with_min_length(self.min_length);
        let (written, board, list) = if self.boggle {
            let written = self.board.read_for_boggle()?;
            let board = boggle.board(&written);
            (Some(written), board, boggle.words(&{ list }))
        } else {
            let board = self.board.read()?.with_adjacency(self.search.moves.adjacency());
            (None, board, self.without_short_words(list))
        };
        if list.is_empty() {
            let least = self.min_length.max(if self.boggle { 3 } else { 1 });
            terminal::note(format_args!(
                "the list has no word of {} or more",
                counted(least, "letter")
            ));
        }
        let list = Arc::new(list);
        let case =
            Case::new(Problem::unprepared(board.clone(), Question::Words(Arc::clone(&list))));
        let progress = Progress::spinner("searching");
        let mut meter = self.search.budget().start();
        let mut search = Search::run(&case, solver, &mut meter);
        drop(progress);

        let Solution::Words(found) = &mut search.solution else { unreachable!("a list was asked") };
        if let Some(written) = written.filter(|_| found.gave_up.is_none()) {
            hints::for_lone_q(written, &list, &found.words).into_iter().for_each(terminal::note);
        }
        keep_one_spelling(&mut found.words, &list);
        let (summary, gave_up) = (self.summary.then(|| summarise(&found.words)), found.gave_up);
        let status = if found.words.is_empty() { Status::Absent } else { Status::Success };
        let spellings = found.words.iter().map(|found| &*found.word);
        let score = self.boggle.then(|| boggle.score(spellings, list.folding()));
        let mut out = terminal::output();
        if self.json {
            let mut line = search.answer_line(&case);
            line.points = score.map(|score| score.points);
            match &search.solution {
                Solution::Words(found) if self.paths => {
                    line.write_with_paths(&board, &found.words, &mut out)?
                }
                _ => out.write_all(line.to_line().as_bytes())?,
            }
            writeln!(out)?;
        } else {
            self.print(
                &mut found.words,
                &board,
                |word| boggle.points(word, list.folding()),
                &mut out,
            )?;
        }
        out.flush()?;
        summary.into_iter().flatten().for_each(terminal::remark);
        if let Some(score) = score.filter(|_| !self.json) {
            let [points, words] = [score.points, score.words].map(|count| count as usize);
            terminal::remark(format_args!(
                "{} for {}",
                counted(points, "point"),
                counted(words, "word")
            ));
        }
        if let Some(why) = gave_up {
            terminal::note(format_args!("the list is incomplete: {why}"));
            return Ok(Status::Undecided);
        }
        if status == Status::Absent {
            hints::for_absence(&case.problem).into_iter().for_each(terminal::remark);
        }
        Ok(status)
    }

    fn without_short_words(&self, list: WordList) -> WordList {
        if self.min_length <= 1 {
            return list;
        }
        WordList::new(list.iter().filter(|word| length(word) >= self.min_length), list.folding())
    }

    fn print(
        &self,
        words: &mut [FoundWord],
        board: &Board,
        points: impl Fn(&str) -> u64,
        out: &mut impl Write,
    ) -> Result<()> {
        if self.sort == Order::Length {
            words.sort_by_cached_key(|found| Reverse(length(&found.word)));
        }
        for FoundWord { word, path, .. } in words {
            write!(out, "{}", escape(word))?;
            if self.points {
                write!(out, "\t{}", points(word))?;
            }
            if self.paths {
                write!(out, "\t{}", Drawing::new(board).with_path(path).coordinates())?;
            }
            writeln!(out)?;
        }
        Ok(())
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
    let keys = words.iter().map(|found| (key(&found.word), &found.word));
    let shared =
        HashSet::<String>::from_iter(keys.filter_map(|(key, word)| (key != *word).then_some(key)));
    if shared.is_empty() {
        return;
    }
    let rivals = words.iter().map(|found| found.word.clone());
    let mut losers =
        HashSet::<String>::from_iter(rivals.filter(|word| shared.contains(&key(word))));
    let mut ranked = Vec::from_iter(list.iter().filter(|word| losers.contains(*word)));
    ranked.sort_by_key(|word| word.contains(char::is_uppercase));
    let mut unclaimed = shared;
    for word in ranked.into_iter().filter(|word| unclaimed.remove(&key(word))) {
        losers.remove(word);
    }
    words.retain(|found| !losers.contains(&found.word));
}

fn summarise(words: &[FoundWord]) -> Vec<String> {
    let mut counts = BTreeMap::new();
    words.iter().for_each(|found| *counts.entry(length(&found.word)).or_insert(0) += 1);
    let rows = counts
        .into_iter()
        .map(|(length, count)| format!("{count:>7} of {}", counted(length, "letter")));
    rows.chain([format!("{:>7} in all", words.len())]).collect()
}
