//! Finding and listing the paths of a whole word, traversal after traversal.

use wordsearch_core::{Cell, Meter, OnPath, Reason, Stop, Verdict, Visit};
use wordsearch_schedule::Engine;

use crate::cut::{Cut, Huge, Narrow, Wide};
use crate::limits::in_pieces;
use crate::retrace::{Progress, Retracer, Runs};
use crate::run::Traversals;

pub(crate) struct PathSearch<'a> {
    traversals: Traversals<'a>,
    /// The runs of the latest traversal.
    runs: Option<Box<dyn Runs + 'a>>,
}

impl<'a> PathSearch<'a> {
    pub(crate) fn new(traversals: Traversals<'a>) -> Self {
        Self { traversals, runs: None }
    }

    pub(crate) fn for_each(
        mut self,
        meter: &mut Meter,
        on_path: &mut OnPath<'_>,
    ) -> Result<(), Stop> {
        loop {
            match self.work(meter)? {
                Progress::Working => {}
                Progress::Found(run) => {
                    for path in self.traversals.whole_paths(&run) {
                        spell_out(&path, meter)?;
                        on_path(&path)?;
                    }
                }
                Progress::Exhausted => return Ok(()),
            }
        }
    }

    fn work(&mut self, meter: &mut Meter) -> Result<Progress, Stop> {
        let board = self.traversals.floor.board;
        match &mut self.runs {
            Some(runs) => match runs.work(meter)? {
                Progress::Exhausted => self.runs = None,
                progress => return Ok(progress),
            },
            None if self.traversals.is_done() => return Ok(Progress::Exhausted),
            None => {
                let Some(plan) = self.traversals.work(meter)? else { return Ok(Progress::Working) };
                self.runs = Some(match plan.width {
                    ..=Narrow::SLOTS => Box::new(Retracer::<Narrow>::new(board, plan)),
                    width if width <= Wide::SLOTS => Box::new(Retracer::<Wide>::new(board, plan)),
                    _ => Box::new(Retracer::<Huge>::new(board, plan)),
                });
            }
        }
        Ok(Progress::Working)
    }
}

impl Engine for PathSearch<'_> {
    fn method(&self) -> &'static str {
        "frontier"
    }

    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop> {
        let end_of_turn = meter.steps().saturating_add(ration);
        while meter.steps() < end_of_turn {
            match self.work(meter)? {
                Progress::Working => {}
                Progress::Found(run) => {
                    if let Some(path) = self.traversals.whole_paths(&run).next() {
                        spell_out(&path, meter)?;
                        return Ok(Some(Verdict::Found(path)));
                    }
                }
                Progress::Exhausted => return Ok(Some(Verdict::Absent(Reason::Exhausted))),
            }
        }
        Ok(None)
    }
}

/// A sweep never walks along the path, so a replay is shown it at the end.
fn spell_out(path: &[Cell], meter: &mut Meter) -> Result<(), Stop> {
    in_pieces(path.len(), path.len(), meter, drop)?;
    meter.show(path.iter().enumerate().map(|(depth, &cell)| Visit::new(depth, cell)));
    Ok(())
}
