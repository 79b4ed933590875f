//! `cargo xtask bench`: a race on every family, by `wordsearch compare`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wordsearch_formats::replace_file;
use wordsearch_lab::{FileKind, Format, OutputFile, Results};

/// The plots that the manual shows.
const PLOTS_IN_DOCS: [&str; 3] = ["answered", "board-size", "word-length"];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Families to run, or the groups everyday and hard
    #[arg(long, value_name = "NAMES", default_value = "all")]
    family: Vec<String>,
    /// Solvers to run, or all [default: the four strategies, scan and auto]
    #[arg(long, value_name = "NAMES")]
    solver: Vec<String>,
    /// The words for the family of lists [default: the built-in English list]
    #[arg(long, value_name = "LIST")]
    dict: Option<String>,
    /// Chooses the cases
    #[arg(long, default_value = "0")]
    seed: String,
    /// The limit for one solve; 0 is none
    #[arg(long, value_name = "SECONDS", default_value = "0.1")]
    timeout: String,
    /// Use these saved results instead of running
    #[arg(long, value_name = "RESULTS", conflicts_with_all = ["family", "solver", "dict", "seed", "timeout"])]
    load: Option<PathBuf>,
    /// Rewrite the tables in docs/benchmarks.md and the plots in docs/plots
    #[arg(long, conflicts_with = "family")]
    docs: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let folder = crate::output_folder("bench")?;
    let saved = options.load.clone().unwrap_or(folder.join("results.jsonl"));
    let mut compare = crate::program("compare");
    compare.args(["--by-family", "--html"]).arg(folder.join("index.html"));
    if options.load.is_none() {
        if saved.exists() {
            fs::rename(&saved, folder.join("previous.jsonl"))?;
        }
        compare.args(["--seed", &options.seed, "--timeout", &options.timeout]);
        compare.args(options.family.iter().flat_map(|names| ["--family", names]));
        compare.args(options.solver.iter().flat_map(|names| ["--solver", names]));
        compare.args(options.dict.iter().flat_map(|list| ["--dict", list]));
    }
    compare.arg(if options.load.is_some() { "--load" } else { "--save" });
    crate::finish(compare.arg(&saved))?;
    eprintln!("the results are in {}", saved.display());
    if options.docs {
        rewrite_docs(&Results::load([saved])?, &crate::workspace().join("docs"))?;
    }
    Ok(())
}

fn rewrite_docs(results: &Results, docs: &Path) -> Result<()> {
    let path = docs.join("benchmarks.md");
    let mut page = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let overall = without_notes(&results.report(Format::Markdown));
    let families = results.family_matrix(Format::Markdown);
    for (name, table) in [("overall", overall), ("families", families)] {
        page = between_markers(&page, name, &table).with_context(|| path.display().to_string())?;
    }
    replace_file(path, page)?;
    for (name, svg) in results.plots().iter().filter(|(name, _)| PLOTS_IN_DOCS.contains(&&**name)) {
        OutputFile::new(docs.join(format!("plots/{name}.svg")), FileKind::Plot).replace(svg)?;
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
