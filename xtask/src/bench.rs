//! `cargo xtask bench`: every solver on every family.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use wordsearch::{Folding, WordList};
use wordsearch_formats::{read_text, read_word_list, replace_file};
use wordsearch_lab::{CaseSource, Format, Race, Results, workloads};

/// The columns of the manual's table by family. The other solvers are variants of these.
const MAIN_SOLVERS: [&str; 6] =
    ["auto", "walk", "constraint", "bitboard", "recursive-inplace+prune", "trie"];
/// The plots that the manual shows.
const PLOTS_IN_DOCS: [&str; 3] = ["answered", "board-size", "word-length"];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Families to run, or the groups everyday and hard
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "all")]
    family: Vec<String>,
    /// Solvers to run [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    solver: Vec<String>,
    /// The words for the family of lists [default: the built-in English list]
    #[arg(long, value_name = "LIST")]
    dict: Option<PathBuf>,
    /// Chooses the cases
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The limit for one solve; 0 is none
    #[arg(long, value_name = "SECONDS", default_value = "0.1", value_parser = parse_seconds)]
    timeout: Duration,
    /// Use these saved results instead of running
    #[arg(long, value_name = "RESULTS", conflicts_with_all = ["family", "solver", "dict", "seed", "timeout"])]
    load: Option<PathBuf>,
    /// Rewrite the tables in docs/benchmarks.md and the plots in docs/plots
    #[arg(long, conflicts_with_all = ["family", "solver"])]
    docs: bool,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let folder = crate::output_folder("bench")?;
    let results = match &options.load {
        Some(path) => Results::load([path])?,
        None => race(options, &folder.join("results.jsonl"))?,
    };
    replace_file(folder.join("index.html"), results.page())?;
    std::io::stdout().write_all(results.report_by_family(Format::Terminal).as_bytes())?;
    eprintln!("the page is {}", folder.join("index.html").display());
    ensure!(!results.has_faults(), "a solver gave a wrong answer");
    if options.docs {
        rewrite_docs(&results, &crate::workspace().join("docs"))?;
    }
    Ok(())
}

fn race(options: &Options, save_to: &Path) -> Result<Results> {
    let solvers = crate::chosen_solvers(&options.solver)?;
    let dictionary = Arc::new(dictionary(options.dict.as_deref())?);
    let cases = workloads(&options.family, options.seed, &dictionary)?;
    if save_to.exists() {
        fs::rename(save_to, save_to.with_file_name("previous.jsonl"))?;
    }
    let race = solvers.into_iter().fold(Race::new(), Race::with_solver).with_seed(options.seed);
    let race = race.with_timeout(Some(options.timeout).filter(|timeout| !timeout.is_zero()));
    let progress = ProgressBar::new(cases.len() as u64);
    let results =
        race.with_source(CaseSource::BuiltIn).saving_to(save_to).run(&cases, || progress.inc(1))?;
    progress.finish_and_clear();
    eprintln!("the results are in {}", save_to.display());
    Ok(results)
}

fn dictionary(path: Option<&Path>) -> Result<WordList> {
    let Some(path) = path else {
        return Ok(WordList::new(wordsearch_english::words(), Folding::EXACT));
    };
    let read = || -> Result<WordList> {
        let text = read_text(fs::File::open(path)?)?;
        let list = read_word_list(&text, Folding::EXACT.ignore_case(true))?.value;
        ensure!(!list.is_empty(), "the list has no words");
        Ok(list)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn rewrite_docs(results: &Results, docs: &Path) -> Result<()> {
    let path = docs.join("benchmarks.md");
    let mut page = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let main = results.filtered(|it| MAIN_SOLVERS.contains(&it.solver()));
    let main = main.context("the results have none of the main solvers")?;
    for (name, table) in [
        ("overall", without_notes(&results.report(Format::Markdown))),
        ("families", main.family_matrix(Format::Markdown)),
    ] {
        page = between_markers(&page, name, &table).with_context(|| path.display().to_string())?;
    }
    replace_file(path, page)?;
    fs::create_dir_all(docs.join("plots"))?;
    for (name, svg) in main.plots().into_iter().filter(|(name, _)| PLOTS_IN_DOCS.contains(&&**name))
    {
        replace_file(docs.join("plots").join(name + ".svg"), svg)?;
    }
    Ok(())
}

/// The conditions, the table and the advice of a report, which are its first two parts and its last.
fn without_notes(report: &str) -> String {
    let mut parts: Vec<&str> = report.split("\n\n").collect();
    parts.drain(2..parts.len() - 1);
    parts.join("\n\n")
}

/// `page` with `content` between `<!-- bench:NAME -->` and `<!-- /bench:NAME -->`.
fn between_markers(page: &str, name: &str, content: &str) -> Result<String> {
    let (start, end) = (format!("<!-- bench:{name} -->"), format!("<!-- /bench:{name} -->"));
    let (before, rest) = page.split_once(&start).with_context(|| format!("{start} is missing"))?;
    let (_, after) = rest.split_once(&end).with_context(|| format!("{end} is missing"))?;
    Ok(format!("{before}{start}\n\n{content}\n{end}{after}"))
}

#[cfg(test)]
mod tests {
    use super::between_markers;

    #[test]
    fn only_the_marked_part_of_a_page_is_replaced() {
        let page = "prose\n<!-- bench:a -->old<!-- /bench:a -->\nmore";
        let rewritten = between_markers(page, "a", "new\n").unwrap();
        assert_eq!(rewritten, "prose\n<!-- bench:a -->\n\nnew\n\n<!-- /bench:a -->\nmore");
        assert!(between_markers(page, "b", "new").is_err());
    }

    #[test]
    fn the_benchmarks_page_has_the_markers() {
        let page = include_str!("../../docs/benchmarks.md");
        for name in ["overall", "families"] {
            between_markers(page, name, "").unwrap();
        }
    }
}
