//! `wordsearch profile`.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordsearch::Budget;
use wordsearch_lab::{FileKind, FilesInUse, Profile as Counts, profile_report};

use crate::entrants::Choice;
use crate::input::Input;
use crate::numbers::parse_steps;
use crate::options::{Matching, Moves};
use crate::progress::Progress;
use crate::solver_list::SolverList;
use crate::source::Source;
use crate::status::Status;
use crate::terminal;

/// Count the instructions, wrong branch guesses and cache misses of searches, with valgrind
#[derive(Args)]
#[command(
    mut_arg("file", |option| option.value_name("CASES").help("The file of cases [default: standard input]")),
    mut_arg("board", |option| option.help("A whole problem instead of a file")),
    after_help = "\
Example:
  wordsearch generate --family near-miss --size 8x8 --length 10 | wordsearch profile --solver recursive,bitboard"
)]
pub(crate) struct Profile {
    #[command(flatten)]
    input: Input,
    /// The solvers to profile, with any settings, or `all` [default: those that `compare` races]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solver: Vec<String>,
    /// Stop a search after this many steps, since valgrind is some fifty times slower; 0 is never
    #[arg(long, alias = "steps", value_name = "N", default_value = "2e6", value_parser = parse_steps)]
    max_steps: u64,
    /// Keep callgrind's file for each solver in this folder, for callgrind_annotate
    #[arg(long, value_name = "FOLDER", overrides_with = "save")]
    save: Option<PathBuf>,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    matching: Matching,
    /// Search with the solver of this number, as the process under valgrind
    #[arg(long, hide = true)]
    inside: Option<usize>,
}

impl Profile {
    pub(crate) fn run(self, solvers: &SolverList) -> Result<Status> {
        let choices = Choice::list(&solvers.named_or_usual(&self.solver))?;
        for choice in &choices {
            choice.solver(solvers)?;
            let is_plain = choice.timeout.is_none() && choice.threads.is_none();
            ensure!(is_plain, "--solver {}: a profile has one thread and no timeout", choice.text);
        }
        let source = match self.inside {
            Some(_) => Source::open(None, Default::default())?,
            None => self.input.open()?,
        };
        let (name, text) = (source.name.clone(), source.text()?);
        let cases = Source::inline(&name, &text).cases(&self.moves, &self.matching);
        let cases = cases.collect::<Result<Vec<_>, _>>().context(name.clone())?;
        ensure!(!cases.is_empty(), "{name}: there is no case");

        match self.inside.and_then(|number| choices.get(number)) {
            Some(choice) => {
                let steps = if self.max_steps == 0 { u64::MAX } else { self.max_steps };
                let budget = choice.budget(Budget::unlimited().with_steps(steps));
                terminal::print(Counts::search(choice.solver(solvers)?, &cases, &budget)?)?;
            }
            None => terminal::print(profile_report(&self.measure(&choices, &text)?))?,
        }
        Ok(Status::Success)
    }

    fn measure(&self, choices: &[Choice], cases: &str) -> Result<Vec<Counts>> {
        let (mut files, mut saved) = (FilesInUse::reading(&self.input.file).printing(), Vec::new());
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder).context(format!("cannot make {}", folder.display()))?;
            for choice in choices {
                let name = format!("callgrind.out.{}", choice.text.replace(['/', ':'], "_"));
                saved.push(files.claim(&folder.join(name), FileKind::Profile)?);
            }
        }
        let scratch = tempfile::tempdir()?;
        let copy = scratch.path().join("cases");
        fs::write(&copy, cases)?;
        let progress = Progress::counter("solvers", Some(choices.len() as u64));
        let profiles = choices.iter().enumerate().map(|(number, choice)| {
            let mut arguments = Vec::from_iter(env::args_os().skip(1));
            arguments.insert(1, format!("--inside={number}").into());
            let profile = Counts::measure(&choice.text, &arguments, &copy, scratch.path())?;
            saved.get(number).map(|file| file.replace(&profile.callgrind_file)).transpose()?;
            progress.bar().inc(1);
            Ok(profile)
        });
        profiles.collect()
    }
}
