//! Charts and maps as SVG images that stand alone, in black on white, for a paper or a README.

use wordsearch_formats::{escape_html as html, excerpt};

use crate::Axis;
use crate::chart::{Chart, Dot, Map, Mark};

/// Okabe and Ito's colours, which colour-blind readers can tell apart, less the faint yellow.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333"];
/// Colour and dashes both change from one solver to the next, so a grey print reads too.
const DASHES: [&str; 3] = ["none", "7 4", "2 3"];
const GREY: &str = "#555";

const WIDTH: f64 = 900.0;
/// The edges of the frame.
const LEFT: f64 = 88.0;
const RIGHT: f64 = 640.0;
const TOP: f64 = 64.0;
const BOTTOM: f64 = 404.0;
const ROW: f64 = 19.0;
/// The letters that fit a row of the legend, and of the caption.
const LEGEND_LETTERS: usize = 26;
const CAPTION_LETTERS: usize = 115;
const MOST_ROWS_OF_A_TEXT: usize = 4;
/// A map's cell needs this many pixels for its lead, and this many for the winner's letter.
const ROOM_FOR_LEAD: f64 = 30.0;
const ROOM_FOR_LETTER: f64 = 10.0;

const MARKS_IN_A_LEGEND: [(Mark, &str); 2] =
    [(Mark::SomeTimeouts, "some cases timed out"), (Mark::LowerBound, "timed out: at least this")];

/// A row of a legend: its sample, drawn around the origin, and its text.
type Key = (String, String);

pub fn chart(chart: &Chart) -> String {
    let (mut bands, mut lines, mut legend) = (String::new(), String::new(), Vec::<Key>::new());
    for line in &chart.lines {
        let colour = colour(line.solver);
        let dashes = format!(r#"stroke-dasharray="{}""#, DASHES[line.solver % DASHES.len()]);
        let pen = format!(r#"fill="none" stroke="{colour}" stroke-width="2" {dashes}"#);
        let shade = format!(r#"fill="{colour}" opacity=".15""#);
        bands.extend(line.bands.iter().map(|outline| shape("polygon", outline, &shade)));
        let strokes = line.strokes.iter().map(|corners| shape("polyline", corners, &pen));
        let marked = |dot: &Dot| Some(placed(pixel(dot.at), &mark(dot.mark?, colour)));
        let marks = line.dots.iter().filter_map(marked);
        // The first line is drawn last, on top.
        lines.insert_str(0, &strokes.chain(marks).collect::<String>());
        legend.push((format!(r#"<path d="M-14 0H14" {pen}/>"#), line.label.clone()));
    }
    for (kind, text) in MARKS_IN_A_LEGEND {
        if chart.lines.iter().flat_map(|part| &part.dots).any(|part| part.mark == Some(kind)) {
            legend.push((mark(kind, GREY), text.into()));
        }
    }
    let mut caption = vec![&*chart.caption];
    caption.extend(chart.findings.iter().map(|(_, sentence)| &**sentence));
    let body = frame(&chart.x, &chart.y) + &bands + &lines;
    figure([&chart.title, &chart.subtitle], &body, &legend, &caption)
}

/// `solvers` are the names that go with the winners' numbers.
pub fn map(map: &Map, solvers: &[&str]) -> String {
    let [(x, xs), (y, ys)] = map.params.each_ref().map(|(name, all)| Axis::of(name, all, None));
    let (width, height) = ((xs[1] - xs[0]) * (RIGHT - LEFT), (ys[1] - ys[0]) * (BOTTOM - TOP));
    let (mut body, mut winners, mut legend) = (frame(&x, &y), Vec::new(), Vec::<Key>::new());
    for cell in &map.cells {
        // Solvers can share a colour, and a print has none, so each winner also has a letter.
        let place = winners.iter().position(|&known| known == cell.winner).unwrap_or(winners.len());
        let letter = cell.winner.and(('A'..).nth(place)).unwrap_or('–');
        if place == winners.len() {
            winners.push(cell.winner);
            let name = cell.winner.map_or("mostly unanswered", |solver| solvers[solver]);
            legend.push((rectangle(24.0, 14.0, cell.winner, true), format!("{letter}: {name}")));
        }
        let mut drawing = rectangle(width, height, cell.winner, cell.is_clear);
        if width.min(height) >= ROOM_FOR_LETTER {
            let name = format!("{letter}{}", if cell.timeouts > 0 { "†" } else { "" });
            drawing += &text([0.0, 0.0], 12, "middle", &name);
        }
        if width.min(height) >= ROOM_FOR_LEAD {
            drawing += &text([0.0, 13.0], 9, "middle", &cell.lead);
        }
        body += &placed(pixel([xs[cell.ticks[0]], ys[cell.ticks[1]]]), &drawing);
    }
    figure([&map.title, &map.subtitle], &body, &legend, &[map.caption])
}

/// A cell of a map, around the origin. It is pale unless the lead `is_clear`.
fn rectangle(width: f64, height: f64, winner: Option<usize>, is_clear: bool) -> String {
    let strength = if is_clear { 0.6 } else { 0.15 };
    let (fill, opacity) = winner.map_or((GREY, 0.25), |solver| (colour(solver), strength));
    let (left, top) = (-width / 2.0, -height / 2.0);
    let path = format!(r#"path d="M{left:.1} {top:.1}h{width:.1}v{height:.1}h-{width:.1}z""#);
    let tint = format!(r##"fill="{fill}" fill-opacity="{opacity}" stroke="#fff""##);
    format!(r##"<{path} fill="#fff"/><{path} {tint}/>"##)
}

fn figure([title, subtitle]: [&str; 2], body: &str, legend: &[Key], caption: &[&str]) -> String {
    let mut svg =
        text([16.0, 26.0], 18, "start", title) + &text([16.0, 47.0], 14, "start", subtitle) + body;
    let mut y = TOP + 12.0;
    for (sample, label) in legend {
        svg += &placed([RIGHT + 36.0, y - 4.0], sample);
        for row in wrapped(label, LEGEND_LETTERS) {
            svg += &text([RIGHT + 58.0, y], 13, "start", &row);
            y += ROW;
        }
    }
    y = y.max(BOTTOM + 70.0);
    for row in caption.iter().flat_map(|sentence| wrapped(sentence, CAPTION_LETTERS)) {
        svg += &text([16.0, y], 13, "start", &row);
        y += ROW;
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{y}\" \
         viewBox=\"0 0 {WIDTH} {y}\" font-family=\"sans-serif\"><title>{}</title>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{svg}</svg>\n",
        html(title)
    )
}

fn frame(x: &Axis, y: &Axis) -> String {
    let (mut grid, mut labels) = (String::new(), String::new());
    for (position, label) in &x.ticks {
        let [across, _] = pixel([*position, 0.0]);
        grid += &format!("M{across:.1} {TOP}V{BOTTOM}");
        labels += &text([across, BOTTOM + 18.0], 12, "middle", label);
    }
    for (position, label) in &y.ticks {
        let [_, down] = pixel([0.0, *position]);
        grid += &format!("M{LEFT} {down:.1}H{RIGHT}");
        labels += &text([LEFT - 7.0, down + 4.0], 12, "end", label);
    }
    labels += &text([LEFT.midpoint(RIGHT), BOTTOM + 40.0], 14, "middle", &x.title);
    let upright = text([-TOP.midpoint(BOTTOM), 22.0], 14, "middle", &y.title);
    format!(
        "<path d=\"{grid}\" stroke=\"#e5e5e5\"/>\n\
         <path d=\"M{LEFT} {TOP}V{BOTTOM}H{RIGHT}\" fill=\"none\" stroke=\"#000\"/>\n\
         {labels}<g transform=\"rotate(-90)\">{upright}</g>\n"
    )
}

fn colour(solver: usize) -> &'static str {
    COLOURS[solver % COLOURS.len()]
}

fn mark(mark: Mark, colour: &str) -> String {
    let hollow = format!(r##"fill="#fff" stroke="{colour}" stroke-width="2""##);
    match mark {
        Mark::Measured => format!(r#"<circle r="3" fill="{colour}"/>"#),
        Mark::SomeTimeouts => format!(r#"<circle r="4" {hollow}/>"#),
        Mark::LowerBound => format!(r#"<path d="M-6 4H6L0-7z" {hollow}/>"#),
    }
}

fn pixel([x, y]: [f64; 2]) -> [f64; 2] {
    [LEFT + x * (RIGHT - LEFT), BOTTOM - y * (BOTTOM - TOP)]
}

fn shape(kind: &str, corners: &[[f64; 2]], style: &str) -> String {
    let pixels = corners.iter().map(|&corner| pixel(corner));
    let points = Vec::from_iter(pixels.map(|[x, y]| format!("{x:.1},{y:.1}"))).join(" ");
    format!("<{kind} points=\"{points}\" {style}/>\n")
}

fn placed([x, y]: [f64; 2], drawing: &str) -> String {
    format!("<g transform=\"translate({x:.1} {y:.1})\">{drawing}</g>\n")
}

fn text([x, y]: [f64; 2], size: u32, anchor: &str, text: &str) -> String {
    // XML has no way to write these two.
    let text = html(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let style = format!(r#"font-size="{size}" text-anchor="{anchor}""#);
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {style}>{text}</text>\n")
}

/// `text` in rows of at most `width` letters.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let text = excerpt(text, MOST_ROWS_OF_A_TEXT * width);
    textwrap::wrap(&text, width).into_iter().map(String::from).collect()
}
