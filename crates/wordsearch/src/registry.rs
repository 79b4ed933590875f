//! The list of solvers. Tests, benchmarks and the program all take theirs from here.

use std::fmt;
use std::sync::LazyLock;

use wordsearch_bitboard::Bitboard;
use wordsearch_constraint::Constraint;
use wordsearch_core::{About, Solver};
use wordsearch_deduce::DeadEnds;
use wordsearch_frontier::Frontier;
use wordsearch_iterative::Iterative;
use wordsearch_recursive::{Recursive, RecursiveInPlace};
use wordsearch_scan::Scan;
use wordsearch_trie::{TextbookTrie, Trie};
use wordsearch_walk::Walk;

use crate::{Auto, Prune};

/// The solvers, and then the [`techniques`].
static ENTRIES: LazyLock<Vec<SolverEntry>> = LazyLock::new(|| {
    let entry = SolverEntry::new;
    // The engines that rest on `deduce` search only what it leaves them.
    let mut entries = vec![
        entry(Box::new(Recursive), "wordsearch-recursive", "recursive").only_backtracks(),
        entry(Box::new(RecursiveInPlace), "wordsearch-recursive", "recursive-inplace")
            .only_backtracks(),
        entry(Box::new(Iterative), "wordsearch-iterative", "iterative").only_backtracks(),
        entry(Box::new(Bitboard::new()), "wordsearch-bitboard", "bitboard").only_backtracks(),
        entry(Box::new(TextbookTrie), "wordsearch-trie", "trie-textbook"),
        // Saved results may name the second method.
        entry(Box::new(Trie), "wordsearch-trie", "trie").methods(&["worklist", "worklist-avx2"]),
        entry(Box::new(Prune(Recursive)), "wordsearch", "recursive"),
        entry(Box::new(Prune(RecursiveInPlace)), "wordsearch", "recursive-inplace"),
        entry(Box::new(Prune(Iterative)), "wordsearch", "iterative"),
        entry(Box::new(Prune(Bitboard::new())), "wordsearch", "bitboard"),
        entry(Box::new(Prune(Trie)), "wordsearch", "trie"),
        entry(Box::new(Scan::new()), "wordsearch-scan", "scan"),
        entry(Box::new(Constraint::new()), "wordsearch-constraint", "deduce"),
        entry(Box::new(Walk::new()), "wordsearch-walk", "deduce"),
        entry(Box::new(Frontier::new()), "wordsearch-frontier", "frontier"),
        entry(Box::new(Auto::new()), "wordsearch", "auto"),
    ];
    for walk in Walk::techniques() {
        entries.push(entry(Box::new(walk), "wordsearch-walk", "deduce").technique());
    }
    entries.push(entry(Box::new(DeadEnds::new()), "wordsearch-deduce", "deduce").technique());
    entries
});

/// Every solver in the library.
pub fn solvers() -> impl ExactSizeIterator<Item = &'static dyn Solver> + Clone {
    let count = ENTRIES.partition_point(|entry| !entry.is_technique);
    ENTRIES[..count].iter().map(SolverEntry::solver)
}

/// The parts of `auto` that are not among the [`solvers`], each as a solver of its own, to be
/// raced or traced alone: `dead-ends` and the techniques of `walk`.
pub fn techniques() -> impl Iterator<Item = &'static dyn Solver> + Clone {
    ENTRIES.iter().filter(|entry| entry.is_technique).map(SolverEntry::solver)
}

/// The solver or technique with this name, such as `bitboard`, `recursive+prune` or `walk-beam`.
///
/// # Errors
///
/// If none has that name.
pub fn solver(name: &str) -> Result<&'static dyn Solver, UnknownSolver> {
    SolverEntry::named(name).map(SolverEntry::solver).ok_or_else(|| UnknownSolver(name.to_owned()))
}

/// All that the library knows of one of its solvers.
///
/// ```
/// use wordsearch::SolverEntry;
///
/// let entry = SolverEntry::named("walk-beam").unwrap();
/// assert_eq!((entry.crate_name(), entry.basis()), ("wordsearch-walk", "deduce"));
/// ```
pub struct SolverEntry {
    solver: Box<dyn Solver>,
    about: About,
    crate_name: &'static str,
    basis: &'static str,
    /// Its methods whose names do not start with its own.
    methods: &'static [&'static str],
    /// Whether it takes one step for each path that spells a prefix of the word.
    pub(crate) only_backtracks: bool,
    is_technique: bool,
}

impl SolverEntry {
    /// The entry of the solver or technique with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        ENTRIES.iter().find(|entry| entry.about.name() == name)
    }

    /// The entry of the solver that does the work of this [method](crate::Meter::method), such
    /// as `walk` for `walk (beam)`. A solver's own name gives its entry too.
    pub fn of_method(method: &str) -> Option<&'static Self> {
        let first_word = method.split([' ', ',']).next()?;
        Self::named(first_word)
            .or_else(|| ENTRIES.iter().find(|entry| entry.methods.contains(&method)))
    }

    /// The solver, with its default settings.
    pub fn solver(&self) -> &dyn Solver {
        &*self.solver
    }

    /// Its name, abilities and settings.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The smallest crate that has it.
    pub fn crate_name(&self) -> &'static str {
        self.crate_name
    }

    /// The name of the code that its answers rest on. Two solvers with one basis could share a
    /// mistake, so they do not confirm each other. For `auto`, ask about the method that answered.
    pub fn basis(&self) -> &'static str {
        self.basis
    }

    fn new(solver: Box<dyn Solver>, crate_name: &'static str, basis: &'static str) -> Self {
        Self {
            about: solver.about(),
            solver,
            crate_name,
            basis,
            methods: &[],
            only_backtracks: false,
            is_technique: false,
        }
    }

    fn methods(self, methods: &'static [&'static str]) -> Self {
        Self { methods, ..self }
    }

    fn only_backtracks(self) -> Self {
        Self { only_backtracks: true, ..self }
    }

    fn technique(self) -> Self {
        Self { is_technique: true, ..self }
    }
}

impl fmt::Debug for SolverEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolverEntry").field("about", &self.about).finish_non_exhaustive()
    }
}

/// No solver has the name that was asked for. The message lists the names that exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownSolver(String);

impl fmt::Display for UnknownSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = ENTRIES.iter().map(|entry| entry.about.name()).collect();
        write!(f, "unknown solver {:?}; choose from {}", self.0, names.join(", "))
    }
}

impl std::error::Error for UnknownSolver {}
