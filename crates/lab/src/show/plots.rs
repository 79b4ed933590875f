//! Every plot of a race, with a name for its file.

use wordsearch_draw::svg;
use wordsearch_formats::excerpt;

use super::findings::metric_name;
use super::{chart, map};
use crate::analyse::{Analysis, Held, Metric};
use crate::groups::Names;
use crate::results::Results;
use crate::workloads::{BY_BOARD_SIZE, BY_WORD_LENGTH};

/// More steps than this in a line cannot be told apart, and would only make the file large.
const MOST_STEPS: usize = 300;
const LONGEST_NAME: usize = 100;

impl Results {
    /// Each plot as an SVG image that stands alone, with a name fit for a file.
    ///
    /// `answered` shows the cases answered within each time. Where params vary there are also
    /// plots such as `time-by-length`, `steps-by-length`, `found-by-length` and
    /// `winner-by-length-and-letters`, whose names end in the values that they hold still.
    pub fn plots(&self) -> Vec<(String, String)> {
        let analysis = Analysis::new(self);
        let title = |subject: String, held: &Held| {
            let family = held.family.filter(|_| analysis.families().len() > 1).unwrap_or_default();
            let family = excerpt(family, LONGEST_NAME - 20);
            format!("{family} {subject} {}", held.particular.join(" "))
        };
        let (mut plots, mut taken) = (Vec::new(), Names::new());
        let mut add = |title: &str, image| plots.push((free_name(title, &mut taken), image));
        if let Some(chart) = chart::answered(&analysis, analysis.ranking(), MOST_STEPS) {
            add("answered", svg::chart(&chart));
        }
        for sweep in &analysis.sweeps {
            for curves in &sweep.curves {
                let measure = metric_name(curves.metric).trim_start_matches("share ");
                let title = match (curves.metric, sweep.held.family) {
                    // The main plot of each built-in sweep has the sweep's name.
                    (Metric::Time, Some(name @ (BY_BOARD_SIZE | BY_WORD_LENGTH))) => name.into(),
                    _ => title(format!("{measure} by {}", sweep.variable.name), &sweep.held),
                };
                add(&title, svg::chart(&chart::of_sweep(&analysis, sweep, curves)));
            }
        }
        let solvers = Vec::from_iter(analysis.solvers.iter().map(|name| &**name));
        for plane in &analysis.maps {
            let [across, down] = map::axes(plane).map(|axis| &plane.variables[axis].name);
            let image = svg::map(&map::describe(&analysis, plane), &solvers);
            add(&title(format!("winner by {across} and {down}"), &plane.held), image);
        }
        plots
    }
}

/// Whether one of the [`plots`](Results::plots) could have this name, with `.svg` after it.
pub fn is_plot_name(file_name: &str) -> bool {
    let name = file_name.to_ascii_lowercase();
    let Some(name) = name.strip_suffix(".svg") else { return false };
    let unnumbered = name.rsplit_once('-').filter(|(_, end)| end.parse::<usize>().is_ok());
    ["answered", BY_BOARD_SIZE, BY_WORD_LENGTH].contains(&unnumbered.map_or(name, |(stem, _)| stem))
        || ["time-by", "steps-by", "found-by", "winner-by"].iter().any(|part| name.contains(part))
}

/// A name that no other plot has, even where file names ignore case.
fn free_name(title: &str, taken: &mut Names) -> String {
    let title = title.replace('×', "x").to_ascii_lowercase();
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
    let name = |number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") };
    (1..).map(name).find(|name| taken.insert(name.clone().into())).unwrap_or_default()
}
