//! `cargo xtask diff`: differential tests over every registered solver.

use wordsearch::{Bitboard, Cpu, Scan, Solver};
use wordsearch_deduce::Deduce;
use wordsearch_testkit::Differential;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Random problems small enough for the oracle; fewer of each other kind are added
    #[arg(long, default_value_t = 5000)]
    cases: u32,
    /// The seed, to repeat a run or to try new problems
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Test only this solver (may be repeated)
    #[arg(long = "solver", value_name = "NAME")]
    solvers: Vec<String>,
    /// Leave out the run over every two-letter board up to 3x3, which no seed changes
    #[arg(long)]
    no_exhaustive: bool,
}

pub(crate) fn run(options: &Options) -> anyhow::Result<()> {
    let portable = (Bitboard::with_cpu(Cpu::PORTABLE), Scan::with_cpu(Cpu::PORTABLE));
    let deduce = Deduce::new();
    let named = options.solvers.iter().map(|name| wordsearch::solver(name));
    let mut solvers: Vec<&dyn Solver> = named.collect::<Result<Vec<_>, _>>()?;
    if solvers.is_empty() {
        solvers.extend(wordsearch::solvers().map(|solver| solver as &dyn Solver));
        println!("bitboard and scan run twice: with and without this processor's wide vectors");
        solvers.extend([&portable.0 as &dyn Solver, &portable.1, &deduce]);
        solvers.extend(wordsearch::techniques().map(|technique| technique as &dyn Solver));
    }
    println!("{} solvers, seed {}", solvers.len(), options.seed);

    let checks = Differential::new(solvers).with_seed(options.seed);
    println!("pitfalls: {}", checks.pitfalls()?);
    println!("random, against the oracle: {}", checks.random(options.cases)?);
    let fifth = options.cases.div_ceil(5);
    println!("at the edges of rows and of vectors, in many alphabets: {}", checks.edges(fifth)?);
    let large = checks.large(options.cases.div_ceil(20))?;
    println!("large, by family, against planted paths and a SAT solver: {large}");
    let counts = checks.counts(fifth)?;
    println!("counts on boards with holes, beyond 64 bits and as CNF: {counts}");
    if !options.no_exhaustive {
        println!("every two-letter board up to 3x3: {}", checks.exhaustive(3, 3)?);
    }
    if large.undecided + counts.undecided > 0 {
        println!(
            "Giving up is no fault where it is listed above: those problems are meant to be too hard \
             for most solvers, and each gets only a few million steps. On a small problem, it would \
             have failed this run, unless the solver declares that it may."
        );
    }
    println!("all solvers agree");
    Ok(())
}
