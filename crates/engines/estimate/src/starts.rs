//! The cells where a path can begin, ready for drawing a few out of millions.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::Spot;

pub(crate) struct Starts {
    spots: Vec<Spot>,
    /// The running total of the guide's figures, from 0 before the first spot.
    walks_before: Vec<f64>,
}

impl Starts {
    /// Those of `spots` from which some of the `walks` begin.
    pub(crate) fn new(
        spots: impl Iterator<Item = Spot>,
        walks: impl Fn(Spot) -> f32,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let (mut starts, mut total) = (Self { spots: Vec::new(), walks_before: vec![0.0] }, 0.0);
        for spot in spots {
            meter.spend(1)?;
            if walks(spot) > 0.0 {
                total += f64::from(walks(spot));
                starts.spots.push(spot);
                starts.walks_before.push(total);
            }
        }
        Ok(starts)
    }

    pub(crate) fn len(&self) -> usize {
        self.spots.len()
    }

    /// The sum of the guide's figures.
    pub(crate) fn walks(&self) -> f64 {
        self.walks_before[self.len()]
    }

    /// Each, with a weight of 1.
    pub(crate) fn all(&self) -> impl Iterator<Item = (Spot, f64)> {
        self.spots.iter().map(|&spot| (spot, 1.0))
    }

    /// Draws `count` of them, half by the guide and half evenly, each with the number of starts
    /// that it stands for. One may be drawn several times.
    pub(crate) fn draw(&self, count: usize, random: &mut Rng) -> impl Iterator<Item = (Spot, f64)> {
        // The starts lie end to end on a line, each as long as it is likely.
        let mean_walks = self.walks() / self.len() as f64;
        let place = move |index: usize| self.walks_before[index] + mean_walks * index as f64;
        let stretch = place(self.len()) / count as f64;
        (0..count).map(move |draw| {
            // Even strides could keep time with the lines of the board.
            let point = (draw as f64 + random.f64()) * stretch;
            let (mut index, mut beyond) = (0, self.len());
            while beyond - index > 1 {
                let middle = index.midpoint(beyond);
                *if place(middle) <= point { &mut index } else { &mut beyond } = middle;
            }
            (self.spots[index], stretch / (place(index + 1) - place(index)))
        })
    }
}
