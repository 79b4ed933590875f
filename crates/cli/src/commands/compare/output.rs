//! The options that say what is made of the results.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wordsearch_lab::{FileKind, FilesInUse, Format, OutputFile, Results, is_plot_name};

use crate::status::Status;
use crate::terminal;

#[derive(Args)]
pub(super) struct Output {
    /// How to write the table
    #[arg(long, default_value = "terminal", value_parser = format_parser())]
    format: Format,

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

impl Output {
    /// Checks the files, so that a slip is caught before the race, and reads any baseline. The
    /// command also reads `inputs`, and may `save` its results.
    pub(super) fn prepare(
        &self,
        inputs: &[PathBuf],
        save: Option<&Path>,
    ) -> Result<Option<Results>> {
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
        Ok(baseline)
    }

    /// Writes all that was asked for. One part that fails does not cost the others.
    pub(super) fn write(&self, results: &Results, baseline: Option<&Results>) -> Result<Status> {
        let page = self.html.iter().try_for_each(|path| write_page(results, baseline, path));
        let plots = self.plots.iter().try_for_each(|folder| write_plots(results, folder));
        self.print(results, baseline).and(page).and(plots)?;
        let mut status = Status::Success;
        if let Some((baseline, tolerance)) = baseline.zip(self.fail_slower) {
            for change in results.regressions_since(baseline, tolerance)? {
                terminal::remark(format_args!("regression: {change}"));
                status = Status::Regressed;
            }
        }
        Ok(status)
    }

    fn print(&self, results: &Results, baseline: Option<&Results>) -> Result<()> {
        let Self { format, by_family, per_case, portfolio, .. } = *self;
        let report = match (per_case, by_family) {
            (true, _) if portfolio => results.best_choices(format),
            (true, _) => results.per_case(format),
            _ if portfolio && format == Format::Csv => results.portfolio(format),
            _ if portfolio => format!("{}\n{}", results.report(format), results.portfolio(format)),
            (_, true) => results.report_by_family(format),
            _ => results.report(format),
        };
        let changes = baseline.map(|baseline| results.changes_since(baseline, format)).transpose();
        if format == Format::Csv || per_case {
            results.remarks().into_iter().for_each(terminal::note);
        }
        terminal::print(match &changes {
            Ok(Some(changes)) if format != Format::Csv => format!("{report}\n{changes}"),
            // CSV has room for one table.
            Ok(Some(changes)) if !per_case && !portfolio => changes.clone(),
            _ => report,
        })?;
        Ok(changes.map(drop)?)
    }
}

fn write_page(results: &Results, baseline: Option<&Results>, path: &Path) -> Result<()> {
    let page = baseline.map_or_else(|| results.page(), |baseline| results.page_against(baseline));
    OutputFile::new(path, FileKind::Page).replace(&page)?;
    terminal::note(format_args!("wrote {}", path.display()));
    Ok(())
}

fn write_plots(results: &Results, folder: &Path) -> Result<()> {
    let plots = results.plots();
    for (name, svg) in &plots {
        OutputFile::new(folder.join(format!("{name}.svg")), FileKind::Plot).replace(svg)?;
    }
    terminal::note(match plots.len() {
        0 => "these results give nothing to plot".into(),
        count => format!("wrote {} into {}", terminal::counted(count, "plot"), folder.display()),
    });
    Ok(())
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["terminal", "markdown", "csv"]).map(|name| match &*name {
        "markdown" => Format::Markdown,
        "csv" => Format::Csv,
        _ => Format::Terminal,
    })
}

/// Reads `10` or `10%` as 0.1.
fn parse_percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse::<f64>().ok();
    let percent = percent.filter(|percent| (0.0..f64::INFINITY).contains(percent));
    percent.map(|percent| percent / 100.0).ok_or("give a percentage, such as 10")
}
