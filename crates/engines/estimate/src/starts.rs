//! The cells where a path can begin, ready for drawing a few out of millions.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::{Grid, Spot};

pub(crate) struct Starts {
    pub(crate) spots: Vec<Spot>,
    /// The sum of the guide's figures.
    pub(crate) walks: f64,
    /// They lie end to end on a line, each as long as it is likely. These are their borders.
    borders: Vec<f64>,
}

impl Starts {
    /// The cells that have a `figure` above zero.
    pub(crate) fn new(
        grid: &Grid,
        figure: impl Fn(Spot) -> f32,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let (mut spots, mut borders, mut walks) = (Vec::new(), vec![0.0], 0.0);
        for spot in grid.spots() {
            meter.spend(1)?;
            if figure(spot) > 0.0 {
                walks += f64::from(figure(spot));
                spots.push(spot);
                borders.push(walks);
            }
        }
        // Half of the chance goes by the guide, and half evenly.
        let mean = walks / spots.len() as f64;
        (1..borders.len()).for_each(|index| borders[index] += mean * index as f64);
        Ok(Self { spots, walks, borders })
    }

    /// Draws `count` of them, each with the number of starts that it stands for. One may be drawn
    /// several times.
    pub(crate) fn draw(&self, count: usize, random: &mut Rng) -> impl Iterator<Item = (Spot, f64)> {
        let Self { spots, borders, .. } = self;
        let stretch = borders[spots.len()] / count as f64;
        (0..count).map(move |draw| {
            // Even strides could keep time with the lines of the board.
            let point = (draw as f64 + random.f64()) * stretch;
            let index = borders[1..spots.len()].partition_point(|&border| border <= point);
            (spots[index], stretch / (borders[index + 1] - borders[index]))
        })
    }
}
