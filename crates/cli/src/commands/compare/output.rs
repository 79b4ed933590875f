//! The options that say what is made of the results.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use wordsearch_lab::{FileKind, FilesInUse, Format, OutputFile, Results, is_plot_name};

use crate::status::Status;
use crate::terminal;

#[derive(Args)]
pub(super) struct Output {
    /// How to write the table
    #[arg(long, default_value = "terminal")]
    format: TableFormat,

    /// Give each family its own rows
    #[arg(long)]
    by_family: bool,

    /// Give a row for each solver and case, with a column for each param
    #[arg(long, conflicts_with = "by_family")]
    per_case: bool,

    /// Also show what each solver adds to the others; with --per-case, the best for each case
    #[arg(long, conflicts_with = "by_family")]
    portfolio: bool,

    /// Write a page with charts, which works offline
    #[arg(long, value_name = "PAGE")]
    html: Option<PathBuf>,

    /// Write each plot into this folder, as an SVG file that stands alone
    #[arg(long, value_name = "FOLDER")]
    plots: Option<PathBuf>,

    /// Also show what has changed since these saved results
    #[arg(long, value_name = "RESULTS")]
    baseline: Option<PathBuf>,

    /// End with status 4 if a solver is slower than in the baseline by more than this and more
    /// than the noise, or answers fewer cases
    #[arg(long, value_name = "PERCENT", requires = "baseline", value_parser = parse_percent)]
    #[arg(allow_negative_numbers = true)]
    fail_slower: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TableFormat {
    Terminal,
    Markdown,
    Csv,
}

/// An [`Output`] whose files have been checked, so that a slip is caught before the race.
pub(super) struct ReadyOutput<'a> {
    options: &'a Output,
    pub(super) baseline: Option<Results>,
}

impl Output {
    /// The command also reads `inputs`, and may `save` its results.
    pub(super) fn prepare(
        &self,
        inputs: &[PathBuf],
        save: Option<&Path>,
    ) -> Result<ReadyOutput<'_>> {
        let baseline = self.baseline.as_ref().map(|path| Results::load([path])).transpose()?;
        let mut files = FilesInUse::reading(inputs.iter().chain(&self.baseline)).printing();
        if let Some(folder) = &self.plots {
            let name = folder.display();
            fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {name}"))?;
        }
        for (path, kind) in [(save, FileKind::Results), (self.html.as_deref(), FileKind::Page)] {
            path.map(|path| files.claim(path, kind)).transpose()?;
        }
        if let Some(folder) = &self.plots {
            files.claim_in(folder, FileKind::Plot, is_plot_name)?;
        }
        Ok(ReadyOutput { options: self, baseline })
    }
}

impl ReadyOutput<'_> {
    /// Writes all that was asked for. One part that fails does not cost the others.
    pub(super) fn write(&self, results: &Results) -> Result<Status> {
        let page = self.options.html.as_ref().map_or(Ok(()), |path| self.write_page(results, path));
        let plots = self.options.plots.as_ref().map_or(Ok(()), |path| write_plots(results, path));
        self.print(results).and(page).and(plots)?;
        let Some((baseline, tolerance)) = self.baseline.as_ref().zip(self.options.fail_slower)
        else {
            return Ok(Status::Success);
        };
        let regressions = results.regressions_since(baseline, tolerance)?;
        regressions
            .iter()
            .for_each(|change| terminal::remark(format_args!("regression: {change}")));
        Ok(if regressions.is_empty() { Status::Success } else { Status::Regressed })
    }

    fn write_page(&self, results: &Results, path: &Path) -> Result<()> {
        let page = self.baseline.as_ref().map(|baseline| results.page_against(baseline));
        OutputFile::new(path, FileKind::Page).replace(&page.unwrap_or_else(|| results.page()))?;
        terminal::note(format_args!("wrote {}", path.display()));
        Ok(())
    }

    fn print(&self, results: &Results) -> Result<()> {
        let Output { format, by_family, per_case, portfolio, .. } = *self.options;
        let format = match format {
            TableFormat::Terminal => Format::Terminal,
            TableFormat::Markdown => Format::Markdown,
            TableFormat::Csv => Format::Csv,
        };
        let report = match (per_case, by_family) {
            (true, _) if portfolio => results.best_choices(format),
            (true, _) => results.per_case(format),
            _ if portfolio && format == Format::Csv => results.portfolio(format),
            _ if portfolio => format!("{}\n{}", results.report(format), results.portfolio(format)),
            (_, true) => results.report_by_family(format),
            _ => results.report(format),
        };
        let changes = self
            .baseline
            .as_ref()
            .map(|baseline| results.changes_since(baseline, format))
            .transpose();
        let text = match &changes {
            Ok(Some(changes)) if format != Format::Csv => format!("{report}\n{changes}"),
            // CSV has room for one table.
            Ok(Some(changes)) if !per_case && !portfolio => changes.clone(),
            _ => report,
        };
        if format == Format::Csv || per_case {
            results.remarks().into_iter().for_each(terminal::note);
        }
        terminal::print(text)?;
        Ok(changes.map(drop)?)
    }
}

fn write_plots(results: &Results, folder: &Path) -> Result<()> {
    let plots = results.plots();
    for (name, svg) in &plots {
        OutputFile::new(folder.join(format!("{name}.svg")), FileKind::Plot).replace(svg)?;
    }
    match plots.len() {
        0 => terminal::note("these results give nothing to plot"),
        count => {
            let plots = terminal::counted(count, "plot");
            terminal::note(format_args!("wrote {plots} into {}", folder.display()));
        }
    }
    Ok(())
}

/// Reads `10` or `10%` as 0.1.
fn parse_percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse::<f64>().ok();
    let percent = percent.filter(|percent| (0.0..f64::INFINITY).contains(percent));
    percent.map(|percent| percent / 100.0).ok_or("give a percentage, such as 10")
}
