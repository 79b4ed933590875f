//! Counting the candidates that the rules leave, for a replay.

use wordsearch_core::{Board, Meter, Narrowing};

use crate::layers::Layers;

/// It does nothing unless the search is traced, and charges no steps, so that a trace has the
/// same steps as a plain search.
pub(crate) struct NarrowingLog(Option<Narrowing>);

impl NarrowingLog {
    pub(crate) fn new(board: &Board, meter: &Meter) -> Self {
        Self(meter.trace().map(|_| {
            let mut narrowing = Narrowing::default();
            narrowing.candidates_by_cell = vec![0; board.cell_count()];
            narrowing
        }))
    }

    /// Notes how many candidates `stage` left.
    pub(crate) fn count<'a>(
        &mut self,
        stage: &'static str,
        left: impl IntoIterator<Item = &'a Layers>,
    ) {
        let Some(narrowing) = &mut self.0 else { return };
        let sizes = left
            .into_iter()
            .flat_map(|layers| (0..layers.length()).map(|at| layers.size(at) as u64));
        narrowing.stages.push((stage, sizes.sum()));
    }

    /// Gives the trace the stages, and where the last candidates lie.
    pub(crate) fn record(self, left: &[Layers], meter: &mut Meter) {
        let Some(mut narrowing) = self.0 else { return };
        for layers in left {
            for spot in (0..layers.length()).flat_map(|position| layers.spots(position)) {
                narrowing.candidates_by_cell[layers.grid().cell(spot).index()] += 1;
            }
        }
        meter.show_narrowing(narrowing);
    }
}
