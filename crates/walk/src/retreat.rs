//! The simplest technique: walk the whole word again and again, cutting no run short.

use fastrand::Rng;
use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::Spot;

use crate::chance::restart_scale;
use crate::search::Technique;
use crate::terrain::Terrain;
use crate::walker::{Stretch, Walker};

/// The least patient walk tries this many cells for each letter before it starts afresh.
const STAMINA_PER_LETTER: u64 = 8;

pub(crate) struct Retreat<'a> {
    length: usize,
    walker: Walker<'a>,
    attempts: u64,
}

impl<'a> Retreat<'a> {
    pub(crate) fn new(terrain: Terrain<'a>) -> Self {
        Self { length: terrain.word.len(), walker: Walker::new(terrain, None), attempts: 0 }
    }
}

impl Technique for Retreat<'_> {
    fn work(
        &mut self,
        steps: u64,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Spot>>, Stop> {
        let end = meter.steps().saturating_add(steps);
        while meter.steps() < end {
            self.attempts += 1;
            let stamina = STAMINA_PER_LETTER * self.length as u64 * restart_scale(self.attempts);
            let sketch = self.walker.walk(&Stretch::whole(self.length), stamina, rng, meter)?;
            if sketch.len() == self.length {
                return Ok(Some(sketch.into_iter().map(|(_, spot)| spot).collect()));
            }
        }
        Ok(None)
    }
}
