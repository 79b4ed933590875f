//! One technique at work on each set of layers. The word is absent once every set is refuted.

use wordsearch_core::{Engine, Meter, Stop, Verdict};

/// An engine's "absent" speaks only for its own set of layers, and there are two sets when the
/// word may start on either colour of the chessboard.
pub(crate) struct EitherColour<'a> {
    method: &'static str,
    /// The engines whose sets are not refuted, each with the steps that it has used.
    engines: Vec<(Box<dyn Engine + 'a>, u64)>,
}

impl<'a> EitherColour<'a> {
    pub(crate) fn new(engines: impl Iterator<Item = Box<dyn Engine + 'a>>) -> Self {
        let engines: Vec<_> = engines.map(|engine| (engine, 0)).collect();
        Self { method: engines[0].0.method(), engines }
    }
}

impl Engine for EitherColour<'_> {
    fn method(&self) -> &'static str {
        self.method
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let count = self.engines.len();
        let total = self.engines.iter().fold(ration, |all, (_, used)| all.saturating_add(*used));
        let due = total.div_ceil(count as u64);
        for (index, (engine, used)) in self.engines.iter_mut().enumerate() {
            if *used >= due {
                continue;
            }
            let before = meter.steps();
            let verdict = engine.resume(due - *used, meter)?;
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
