//! One technique at work on each set of layers. The word is absent once every set is refuted.

use wordsearch_core::{Meter, Stop, Verdict};
use wordsearch_schedule::Engine;

/// A set gets steps by this power of its reach against the best, and at least this weight. A word
/// with few paths often has none from one colour, and attempts there end sooner.
const POWER_OF_REACH: i32 = 6;
const LEAST_WEIGHT: f32 = 0.12;

/// One technique at work on one set of layers.
pub(crate) trait Searcher: Send {
    /// Does one piece of work, such as a walk or a beam.
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Verdict>, Stop>;

    /// How many letters it manages to lay, if that is known and says something of its chances.
    fn reach(&self) -> Option<f32> {
        None
    }
}

/// A searcher's "absent" speaks only for its own set of layers, and there are two sets when the
/// word may start on either colour of the chessboard.
pub(crate) struct EitherColour<'a> {
    pub(crate) method: &'static str,
    /// Those whose sets are not refuted, each with the steps that it has used.
    pub(crate) searchers: Vec<(Box<dyn Searcher + 'a>, u64)>,
}

impl EitherColour<'_> {
    fn weights(&self) -> Vec<f32> {
        let reaches: Option<Vec<f32>> = self.searchers.iter().map(|(one, _)| one.reach()).collect();
        let reaches = reaches.unwrap_or_else(|| vec![1.0; self.searchers.len()]);
        let best = reaches.iter().copied().fold(1.0, f32::max);
        reaches.iter().map(|reach| (reach / best).powi(POWER_OF_REACH).max(LEAST_WEIGHT)).collect()
    }
}

impl Engine for EitherColour<'_> {
    fn method(&self) -> &'static str {
        self.method
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let (weights, end) = (self.weights(), meter.steps().saturating_add(ration));
        let total = self.searchers.iter().fold(ration, |all, (_, used)| all.saturating_add(*used));
        let per_weight = total as f64 / f64::from(weights.iter().sum::<f32>());
        for (index, (searcher, used)) in self.searchers.iter_mut().enumerate() {
            let due = (per_weight * f64::from(weights[index])).ceil() as u64;
            while *used < due && meter.steps() < end {
                let before = meter.steps();
                match searcher.advance(meter)? {
                    Some(Verdict::Absent(_)) if weights.len() > 1 => {
                        self.searchers.remove(index);
                        return Ok(None);
                    }
                    Some(verdict) => return Ok(Some(verdict)),
                    None => *used += meter.steps() - before,
                }
            }
        }
        Ok(None)
    }
}
