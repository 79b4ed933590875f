//! The solvers that the program knows: the library's, and then the user's own.

use anyhow::{Result, anyhow, ensure};
use wordsearch::Solver;

/// The settings of the budget. A solver declares any others.
pub(crate) const SETTINGS_OF_EVERY_SOLVER: [&str; 4] = ["seed", "threads", "timeout", "max-steps"];

/// The four strategies, and the two solvers that are most often the fastest.
const USUAL: [&str; 6] = ["recursive", "iterative", "bitboard", "trie", "scan", "auto"];

pub(crate) struct SolverList {
    own: Vec<&'static dyn Solver>,
}

impl SolverList {
    /// Refuses a solver that a command line could not name, or could not configure.
    pub(crate) fn new(own: Vec<&'static dyn Solver>) -> Result<Self> {
        let mut list = Self { own: Vec::new() };
        for solver in own {
            let about = solver.about();
            let name = about.name();
            ensure!(
                is_one_word(name) && name != "none",
                "a solver cannot be called {name:?}: in Solver::about, give it a name that starts \
                 with a letter and has no space, comma, colon or ="
            );
            ensure!(list.get(name).is_err(), "there are two solvers called {name}");
            for setting in about.settings().iter().map(|setting| setting.name()) {
                ensure!(
                    is_one_word(setting) && !SETTINGS_OF_EVERY_SOLVER.contains(&setting),
                    "{name} cannot declare a setting called {setting:?}: give it one word other \
                     than {}, which every solver has",
                    SETTINGS_OF_EVERY_SOLVER.join(", ")
                );
            }
            list.own.push(solver);
        }
        Ok(list)
    }

    /// The `items` of `--solver`, with `all` spelled out. If there are none, the usual solvers
    /// and the user's own.
    pub(crate) fn named_or_usual(&self, items: &[String]) -> Vec<String> {
        let name = |solver: &dyn Solver| solver.about().name().to_owned();
        let usual = USUAL.map(String::from).into_iter().chain(self.own.iter().copied().map(name));
        let others = wordsearch::solvers().map(name).filter(|other| !USUAL.contains(&&**other));
        let all = Vec::from_iter(usual.clone().chain(others));
        let spelled = |item: &String| match item == "all" && self.get(item).is_err() {
            true => all.clone(),
            false => vec![item.clone()],
        };
        if items.is_empty() { usual.collect() } else { items.iter().flat_map(spelled).collect() }
    }

    pub(crate) fn all(&self) -> Vec<&'static dyn Solver> {
        let built_in = wordsearch::solvers().chain(wordsearch::techniques());
        built_in.chain(self.own.iter().copied()).collect()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.all().iter().map(|solver| solver.about().name().to_owned()).collect()
    }

    pub(crate) fn get(&self, name: &str) -> Result<&'static dyn Solver> {
        let own = || self.own.iter().copied().find(|solver| solver.about().name() == name);
        let unknown =
            || anyhow!("unknown solver {name:?}; choose from {}", self.names().join(", "));
        wordsearch::solver(name).ok().or_else(own).ok_or_else(unknown)
    }
}

fn is_one_word(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && !name.contains(|letter: char| letter.is_whitespace() || ",:=".contains(letter))
}

#[cfg(test)]
mod tests {
    use wordsearch::{About, Board, Meter, OnPath, Stop, Word};

    use super::*;

    struct Named(&'static str, &'static str);

    impl Solver for Named {
        fn about(&self) -> About {
            About::new(self.0, "").with_setting(self.1, 1, "")
        }

        fn search(&self, _: &Board, _: Word, _: &mut Meter, _: &mut OnPath) -> Result<(), Stop> {
            Ok(())
        }
    }

    #[test]
    fn a_solver_that_no_command_line_could_reach_is_refused() {
        let refusal = |solver| SolverList::new(vec![solver]).err().map(|error| error.to_string());
        assert_eq!(refusal(&Named("mine", "width")), None);
        for (solver, cause) in [
            (&Named("walk-beam", "width"), "two solvers called walk-beam"),
            (&Named("study::Mine", "width"), "cannot be called \"study::Mine\""),
            (&Named("none", "width"), "cannot be called"),
            (&Named("mine", "seed"), "cannot declare a setting called \"seed\""),
        ] {
            assert!(refusal(solver).unwrap().contains(cause), "{cause}");
        }
    }
}
