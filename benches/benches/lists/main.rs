//! Word lists: preparing a dictionary, one list on one board, and scoring many boards.
//!
//! `cargo bench --bench lists -- [--dict LIST] [--write-boards FOLDER] [FILTER]`
//!
//! The contenders take turns, so that a noisy machine slows them alike, and answers are checked.

mod inputs;
mod race;

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::PathBuf;

use clap::Parser;
use wordsearch::{Budget, Cpu, Dictionary, Folding, Scratch, SolverExt, WordList};
use wordsearch_benches::array_trie::{ArenaTrie, PointerTrie};
use wordsearch_benches::letters_of;
use wordsearch_formats::{read_text, read_word_list};

use crate::inputs::{BoggleBoards, ListProblem};
use crate::race::{Contender, race, timed};

#[derive(Parser)]
struct Arguments {
    /// Run only the rows whose name holds this
    #[arg(default_value = "")]
    filter: String,
    /// The words to use, of which those in a to z are kept [default: the built-in list]
    #[arg(long, value_name = "LIST")]
    dict: Option<PathBuf>,
    /// Write the Boggle boards here instead, for timing whole programs
    #[arg(long, value_name = "FOLDER")]
    write_boards: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    if let Some(folder) = &arguments.write_boards {
        fs::create_dir_all(folder)?;
        for set in inputs::boggle_boards(200) {
            fs::write(folder.join(format!("{}.txt", set.name)), set.boards.join("\n") + "\n")?;
        }
        return Ok(());
    }
    let text = match &arguments.dict {
        Some(path) => read_text(File::open(path).map_err(|e| format!("{}: {e}", path.display()))?)?,
        None => wordsearch_english::TEXT.to_owned(),
    };
    let list = read_word_list(&text, Folding::EXACT)?.value;
    let is_plain = |word: &&str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase());
    let words: Vec<&str> = list.iter().filter(is_plain).collect();
    println!("{} words; median time, its range, and its ratio to the first\n", words.len());

    let is_wanted = |name: &str| name.contains(&arguments.filter);
    if is_wanted("prepare") {
        race_preparing(&words);
    }
    for set in inputs::list_problems(&words).iter().filter(|set| is_wanted(&set.0)) {
        race_lists(&set.0, &set.1);
    }
    let dictionary = Dictionary::new(WordList::new(&words, Folding::EXACT))?;
    for set in inputs::boggle_boards(1).iter().filter(|set| is_wanted(set.name)) {
        race_scoring(set, &dictionary);
    }
    Ok(())
}

/// From text to a structure that can search.
fn race_preparing(words: &[&str]) {
    let dictionary = || Dictionary::new(WordList::new(words, Folding::EXACT));
    let contenders: Vec<Contender<'_, ()>> = vec![
        ("Dictionary", Box::new(|| (timed(dictionary).0, ()))),
        ("pointer trie", Box::new(|| (timed(|| PointerTrie::new(words.iter().copied())).0, ()))),
        ("arena trie", Box::new(|| (timed(|| ArenaTrie::new(words.iter().copied())).0, ()))),
    ];
    race("prepare", 1, contenders);
}

/// Building is timed. So are our paths and sorting, but not freeing the baselines' tries.
fn race_lists(name: &str, problems: &[ListProblem]) {
    let solver = |name| -> Contender<'_, _> {
        let solver = wordsearch::solver(name).expect("the solver is registered");
        let run = move |(board, list): &ListProblem| {
            let (time, found) =
                timed(|| solver.find_words(board, list, &mut Budget::unlimited().start()));
            (time, found.words.into_iter().map(|found| found.word).collect::<Vec<_>>())
        };
        (name, Box::new(move || race::total(problems.iter().map(run))))
    };
    let pointer = |(board, list): &ListProblem| {
        let (mut letters, moves) = (letters_of(board), board.adjacency().moves());
        let (time, (found, _trie)) = timed(|| {
            let mut trie = PointerTrie::new(list.iter());
            (trie.take_words(&mut letters, moves), trie)
        });
        (time, sorted_words(list, &found))
    };
    let arena = |(board, list): &ListProblem| {
        let (mut letters, moves) = (letters_of(board), board.adjacency().moves());
        let (time, (found, _trie)) = timed(|| {
            let mut trie = ArenaTrie::new(list.iter());
            (trie.take_words(&mut letters, moves), trie)
        });
        (time, sorted_words(list, &found))
    };
    let contenders = vec![
        solver("auto"),
        solver("trie"),
        ("pointer trie", Box::new(|| race::total(problems.iter().map(pointer)))),
        ("arena trie", Box::new(|| race::total(problems.iter().map(arena)))),
    ];
    race(name, problems.len(), contenders);
}

fn sorted_words(list: &WordList, indexes: &[u32]) -> Vec<String> {
    let mut words: Vec<_> = indexes.iter().map(|&at| list.word(at as usize).to_owned()).collect();
    words.sort();
    words
}

/// Each route of a prepared dictionary, counting the words of three letters or more.
fn race_scoring(set: &BoggleBoards, dictionary: &Dictionary) {
    let worklist = |name, cpu| -> Contender<'_, Vec<u64>> {
        let (mut scratch, mut meter) = (Scratch::new().with_cpu(cpu), Budget::unlimited().start());
        let mut score = move |board: &String| {
            let score = dictionary.score_boggle(board, set.side, &mut scratch, &mut meter);
            black_box(score).expect("there is no limit").words
        };
        (name, Box::new(move || timed(|| set.boards.iter().map(&mut score).collect())))
    };
    let (boards, mut scratch) = (set.to_boards(), Scratch::new());
    let mut walk = |board| {
        let (mut count, mut meter) = (0, Budget::unlimited().start());
        let on_word = |word: &str, _: &[_]| count += u64::from(word.len() >= 3);
        dictionary
            .for_each_word(board, &mut scratch, &mut meter, on_word)
            .expect("there is no limit");
        count
    };
    let contenders = vec![
        worklist("worklist", Cpu::detect()),
        worklist("portable worklist", Cpu::PORTABLE),
        ("plain search", Box::new(|| timed(|| boards.iter().map(&mut walk).collect()))),
    ];
    race(set.name, boards.len(), contenders);
}
