//! Drawing a chart of lines as SVG, in colours that read on light and on dark.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use wordsearch_formats::excerpt;

/// A grey with about the same contrast on white as on near-black.
const INK: RGBColor = RGBColor(0x76, 0x7e, 0x88);
const FONT: (&str, u32) = ("sans-serif", 21);
const LEGEND_WIDTH: u32 = 300;
const LEGEND_ROW: i32 = 29;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// How one solver is drawn.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: RGBColor,
    pub(super) is_dashed: bool,
}

impl Pen {
    fn stroke(self) -> ShapeStyle {
        self.colour.stroke_width(if self.is_dashed { 2 } else { 3 })
    }
}

pub(super) struct Line {
    pub(super) label: String,
    pub(super) pen: Pen,
    pub(super) points: Vec<(f64, f64)>,
}

pub(super) struct Chart {
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) lines: Vec<Line>,
    pub(super) marks_points: bool,
}

/// A scale that chooses its own ticks, since the library's logarithmic ticks suit no units.
#[derive(Clone)]
pub(super) struct Axis {
    pub(super) title: &'static str,
    pub(super) label: fn(f64) -> String,
    ticks: Vec<f64>,
    range: Range<f64>,
    is_logarithmic: bool,
}

impl Axis {
    /// Powers of ten, or of two where the values span little, around all of `values`.
    pub(super) fn logarithmic(
        title: &'static str,
        label: fn(f64) -> String,
        values: &[f64],
    ) -> Self {
        let low = values.iter().copied().fold(f64::INFINITY, f64::min);
        let high = values.iter().copied().fold(0.0, f64::max);
        let (low, high) = if low <= high { (low, high) } else { (1.0, 1.0) };
        let base: f64 = if low >= 1.0 && high / low < 100.0 { 2.0 } else { 10.0 };
        let first = (low.log(base) + 1e-9).floor() as i32;
        let end = (high * 1.15).max(base.powi(first + 1));
        let last = end.log(base).floor() as i32;
        let stride = (last - first) as usize / 5 + 1;
        let ticks = (first..=last).rev().step_by(stride).map(|power| base.powi(power)).collect();
        Self { title, label, ticks, range: base.powi(first)..end, is_logarithmic: true }
    }

    /// Whole numbers from 0 to `most`.
    pub(super) fn counting(title: &'static str, most: usize) -> Self {
        let strides = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let stride = strides.into_iter().find(|stride| most / stride <= 7).unwrap_or(1);
        let ticks = (0..=most).step_by(stride).map(|tick| tick as f64).collect();
        let (label, range) = (|count| format!("{count:.0}"), 0.0..most as f64 * 1.03);
        Self { title, label, ticks, range, is_logarithmic: false }
    }
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        let scale = |value: f64| if self.is_logarithmic { value.ln() } else { value };
        let (low, high) = (scale(self.range.start), scale(self.range.end));
        start + ((scale(*value) - low) / (high - low) * f64::from(end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.clone()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl Chart {
    /// For a page, which has one legend for all its charts.
    pub(super) fn bare_svg(&self) -> String {
        svg((480, 440), |area| self.draw(area))
    }

    /// An image that stands alone, with a title and a legend.
    pub(super) fn svg_with_legend(&self, title: &str) -> String {
        let height = (self.lines.len() as u32 * LEGEND_ROW as u32 + 80).max(500);
        svg((1000, height), |area| {
            let (heading, below) = area.split_vertically(36);
            heading.draw_text(title, &("sans-serif", 26).into_font().color(&INK), (90, 8))?;
            let (plot, legend) = below.split_horizontally(1000 - LEGEND_WIDTH);
            self.draw(&plot)?;
            self.draw_legend(&legend)
        })
    }

    fn draw(&self, area: &Area) -> Drawn {
        let mut builder = ChartBuilder::on(area);
        builder
            .margin(6)
            .margin_top(12)
            .margin_right(36)
            .x_label_area_size(58)
            .y_label_area_size(90);
        let mut chart = builder.build_cartesian_2d(self.x.clone(), self.y.clone())?;
        chart
            .configure_mesh()
            .x_desc(self.x.title)
            .y_desc(self.y.title)
            .x_label_formatter(&|value| (self.x.label)(*value))
            .y_label_formatter(&|value| (self.y.label)(*value))
            .label_style(FONT.into_font().color(&INK))
            .axis_style(INK)
            .bold_line_style(INK.mix(0.22))
            .light_line_style(TRANSPARENT)
            .draw()?;
        // The best solver is drawn last, on top.
        for line in self.lines.iter().rev() {
            let points = line.points.iter().copied();
            chart.draw_series(LineSeries::new(points.clone(), line.pen.stroke()))?;
            let dots = points.filter(|_| self.marks_points);
            chart.draw_series(dots.map(|point| Circle::new(point, 3, line.pen.colour.filled())))?;
        }
        Ok(())
    }

    fn draw_legend(&self, area: &Area) -> Drawn {
        let style = FONT.into_font().color(&INK).pos(Pos::new(HPos::Left, VPos::Center));
        for (line, row) in self.lines.iter().zip(0..) {
            let y = 22 + row * LEGEND_ROW;
            area.draw(&PathElement::new([(0, y), (30, y)], line.pen.stroke()))?;
            area.draw_text(&excerpt(&line.label, 30), &style, (38, y))?;
        }
        Ok(())
    }
}

fn svg(size: (u32, u32), draw: impl FnOnce(&Area) -> Drawn) -> String {
    let mut text = String::new();
    let area = SVGBackend::with_string(&mut text, size).into_drawing_area();
    draw(&area).and_then(|()| area.present()).expect("drawing into a string does no I/O");
    drop(area);
    // The library draws a dashed line as many short ones. Width 2 is ours for "dashed".
    text.replace(r#"stroke-width="2""#, r#"stroke-width="2" stroke-dasharray="5 4""#)
}
