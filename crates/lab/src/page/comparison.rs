//! The page that shows a race.

use plotters::style::RGBColor;

use super::charts::{GROWTHS, pens};
use super::plot::Chart;
use crate::report::standing::Standing;
use crate::report::{KEY, matrix_entry};
use crate::results::Status;
use crate::text::{html, time};
use crate::{Format, Results};

impl Results {
    /// One HTML page that needs no network and no script: charts, a heat map and the tables.
    pub fn page(&self) -> String {
        let standings = self.standings();
        let (legend, legend_style) = legend(&standings);
        let answered_caption = "Higher and further left is better.";
        let mut figures = figure(
            "Cases answered against time",
            answered_caption,
            &self.answered_chart(&standings),
        );
        for growth in &GROWTHS {
            let (title, caption) =
                (format!("Growth with {}", growth.name), self.growth_caption(growth));
            figures += &figure(&title, &caption, &self.growth_chart(&standings, growth));
        }
        let body = format!(
            r#"<p class="faint">{conditions}</p>
<p class="advice">{advice}</p>
{faults}<div class="legend">{legend}</div>
<div class="plots">
{figures}</div>
<h2>Solver by family</h2>
<p class="faint">Time as a multiple of the family's best, which is in bold: the bluer, the nearer.
Orange cells count the cases answered by a solver that missed some.</p>
<div class="scrolls" tabindex="0">{heat_map}</div>
<h2>All cases</h2>
<p class="faint">{KEY}</p>
<div class="scrolls" tabindex="0">{table}</div>
{notes}<details><summary>The same table for each family</summary>
<div class="scrolls" tabindex="0">{by_family}</div></details>
"#,
            conditions = html(&self.conditions()),
            advice = html(&self.recommendation()),
            faults = list("faults", &self.faults()),
            heat_map = self.heat_map(&standings),
            table = self.overall_table(Format::Markdown).html(),
            notes = list("faint", &self.notes()),
            by_family = self.family_table(Format::Markdown).html(),
        );
        let style = include_str!("comparison.css").to_owned() + &legend_style;
        super::document("Word-search solvers compared", &style, &body)
    }

    fn heat_map(&self, solvers: &[Standing]) -> String {
        let heading =
            |it: &Standing| format!("<th>{}</th>", html(it.solver).replace('+', "<wbr>+"));
        let headings: String = solvers.iter().map(heading).collect();
        let rows = self.standings_by_family().into_iter().map(|(family, standings)| {
            let cells = solvers.iter().map(|overall| {
                let here = standings.iter().find(|it| it.solver == overall.solver);
                here.map_or("<td>-</td>".into(), |here| heat_cell(here, &standings[0]))
            });
            format!(
                "<tr><td class=\"text\">{}</td>{}</tr>\n",
                html(family),
                cells.collect::<String>()
            )
        });
        format!(
            "<table class=\"heat\"><thead><tr><th class=\"text\">family</th>{headings}</tr></thead>\
             <tbody>\n{}</tbody></table>",
            rows.collect::<String>()
        )
    }
}

fn heat_cell(standing: &Standing, best: &Standing) -> String {
    let (answered, cases) = (standing.answered(), standing.cases.len());
    let (class, level) = match standing.against(best) {
        _ if standing.count(Status::Wrong) > 0 => ("wrong", 0.0),
        _ if standing.count(Status::Declined) == cases => ("declined", 0.0),
        // The colour runs out at a hundred times the best.
        Some(duel) if answered == cases => {
            ("timed", (duel.typical.value.log10() / 2.0).clamp(0.0, 1.0))
        }
        _ => ("short", 0.75 - 0.4 * answered as f64 / cases as f64),
    };
    let rank = if standing.solver == best.solver && best.is_contender() { " best" } else { "" };
    let typical = standing.typical_seconds().map(|it| format!(", typically in {}", time(it)));
    format!(
        r#"<td class="{class}{rank}" style="--level:{:.0}%" title="{answered} of {cases} answered{}">{}</td>"#,
        level * 100.0,
        typical.unwrap_or_default(),
        matrix_entry(standing, best),
    )
}

/// Tick boxes, and the style by which clearing one hides a solver's lines.
fn legend(standings: &[Standing]) -> (String, String) {
    let entries = standings.iter().zip(pens(standings)).enumerate();
    let entries = entries.map(|(index, (standing, pen))| {
        let RGBColor(red, green, blue) = pen.colour;
        let colour = format!("#{red:02X}{green:02X}{blue:02X}");
        let (class, name) = (if pen.is_dashed { "dashed" } else { "solid" }, html(standing.solver));
        (
            format!(
                r#"<label><input type="checkbox" id="line{index}" checked><i class="{class}" style="color:{colour}"></i>{name}</label>"#
            ),
            format!(
                "body:has(#line{index}:not(:checked)) svg \
                 :is([stroke=\"{colour}\"], [fill=\"{colour}\"]) {{ display: none; }}\n"
            ),
        )
    });
    entries.unzip()
}

fn figure(title: &str, caption: &str, chart: &Chart) -> String {
    let drawing = match chart.lines.iter().any(|line| !line.points.is_empty()) {
        true => chart.bare_svg().replacen(
            "<svg",
            &format!(r#"<svg role="img" aria-label="{title}""#),
            1,
        ),
        false => "<p>These cases give nothing to draw.</p>".into(),
    };
    let caption = html(caption);
    format!(
        "<figure><h2>{title}</h2>{drawing}<figcaption class=\"faint\">{caption}</figcaption></figure>\n"
    )
}

fn list(class: &str, sentences: &[String]) -> String {
    let items: String = sentences.iter().map(|it| format!("<li>{}</li>", html(it))).collect();
    if items.is_empty() { items } else { format!("<ul class=\"{class}\">{items}</ul>\n") }
}
