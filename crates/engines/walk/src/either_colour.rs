//! One technique at work on each set of layers. The word is absent once every set is refuted.

use wordsearch_core::{Meter, Stop, Verdict};
use wordsearch_schedule::Engine;

/// A set gets steps by this power of its reach against the best, and at least this weight. A word
/// with few paths often has none from one colour, and attempts there end sooner.
const POWER_OF_REACH: i32 = 6;
const LEAST_WEIGHT: f32 = 0.12;

/// One technique at work on one set of layers.
pub(crate) trait Searcher: Engine {
    /// How many letters it manages to lay, if that is known and says something of its chances.
    fn reach(&self) -> Option<f32> {
        None
    }
}

/// An engine's "absent" speaks only for its own set of layers, and there are two sets when the
/// word may start on either colour of the chessboard.
pub(crate) struct EitherColour<'a> {
    method: &'static str,
    /// The engines whose sets are not refuted, each with the steps that it has used.
    engines: Vec<(Box<dyn Searcher + 'a>, u64)>,
}

impl<'a> EitherColour<'a> {
    pub(crate) fn new(engines: impl Iterator<Item = Box<dyn Searcher + 'a>>) -> Self {
        let engines: Vec<_> = engines.map(|engine| (engine, 0)).collect();
        Self { method: engines[0].0.method(), engines }
    }

    fn weights(&self) -> Vec<f32> {
        let reaches: Option<Vec<f32>> =
            self.engines.iter().map(|(engine, _)| engine.reach()).collect();
        let reaches = reaches.unwrap_or_else(|| vec![1.0; self.engines.len()]);
        let best = reaches.iter().copied().fold(1.0, f32::max);
        reaches.iter().map(|reach| (reach / best).powi(POWER_OF_REACH).max(LEAST_WEIGHT)).collect()
    }
}

impl Engine for EitherColour<'_> {
    fn method(&self) -> &'static str {
        self.method
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let (count, weights) = (self.engines.len(), self.weights());
        let end = meter.steps().saturating_add(ration);
        let total = self.engines.iter().fold(ration, |all, (_, used)| all.saturating_add(*used));
        let per_weight = total as f64 / f64::from(weights.iter().sum::<f32>());
        for (index, (engine, used)) in self.engines.iter_mut().enumerate() {
            let (due, before) = ((per_weight * f64::from(weights[index])).ceil(), meter.steps());
            let owed = (due as u64).saturating_sub(*used).min(end.saturating_sub(before));
            if owed == 0 {
                continue;
            }
            let verdict = engine.resume(owed, meter)?;
            *used += meter.steps() - before;
            match verdict {
                Some(Verdict::Absent(_)) if count > 1 => {
                    self.engines.remove(index);
                    break;
                }
                Some(verdict) => return Ok(Some(verdict)),
                None => {}
            }
        }
        Ok(None)
    }
}
