//! `cargo xtask diff`: differential tests over every registered solver.

use wordsearch::{Bitboard, Cpu, Scan, Solver};
use wordsearch_deduce::Deduce;
use wordsearch_testkit::Differential;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Random problems small enough for the oracle; a twentieth as many large ones are added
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
    let mut solvers: Vec<&dyn Solver> = crate::chosen_solvers(&options.solvers)?;
    if options.solvers.is_empty() {
        solvers.extend([&portable.0 as &dyn Solver, &portable.1, &deduce]);
        solvers.extend(wordsearch::techniques().map(|technique| technique as &dyn Solver));
    }
    println!("{} solvers, seed {}", solvers.len(), options.seed);

    let checks = Differential::new(solvers).with_seed(options.seed);
    println!("pitfalls: {}", checks.pitfalls()?);
    println!("random, against the oracle: {}", checks.random(options.cases)?);
    println!("at the edges of rows and of vectors: {}", checks.edges(options.cases)?);
    println!(
        "large, against planted paths and a SAT solver: {}",
        checks.large(options.cases.div_ceil(20))?
    );
    println!(
        "counts on boards with holes, beyond 64 bits and as CNF: {}",
        checks.counts(options.cases.div_ceil(5))?
    );
    if !options.no_exhaustive {
        println!("every two-letter board up to 3x3: {}", checks.exhaustive(3, 3)?);
    }
    println!("all solvers agree");
    Ok(())
}
