//! All about a sweep that does not depend on the fragments, worked out once.

use wordsearch_core::{Cell, Meter, Stop};

use crate::cut::{End, Lacking, Part, Slot};

/// A sweep through one region, for its paths of one length.
#[derive(Default)]
pub(crate) struct Traversal {
    pub(crate) steps: Vec<Step>,
    /// The slots that a cut needs.
    pub(crate) width: Slot,
    /// Roughly the cuts that the whole sweep can meet.
    pub(crate) cuts: f64,
}

/// The sweep of one cell.
#[derive(Default)]
pub(crate) struct Step {
    pub(crate) cell: Cell,
    pub(crate) slot: Slot,
    /// The cell's colour on a chessboard, or 0 with eight neighbours.
    pub(crate) colour: u8,
    /// The cells to sweep after this one.
    pub(crate) cells_left: u32,
    /// The frontier after it, in order across the board.
    pub(crate) frontier: Box<[FrontierCell]>,
    pub(crate) onward: [Onward; 8],
    pub(crate) onward_count: u8,
    /// The ways to spell the word's head before this cell, and its tail after it.
    pub(crate) ways: [u32; 2],
    /// The values of [`Lacking`] that the later cells can make good, as a set.
    pub(crate) suppliable: u8,

    /// The cells in a path. This and the fields below are the same in every step.
    pub(crate) length: u32,
    /// 1 if a path alternates between two colours, so that a cut's lengths go up in twos; else 0.
    pub(crate) parity: u32,
    /// If so, all the fragments of a layer have one length, and none is hopeless for that.
    pub(crate) takes_every_cell: bool,
    /// Whether every cell suits both ends alike. Then only the paths that start at the end which
    /// is swept first are followed, and each stands for its reverse too.
    pub(crate) is_reversible: bool,
}

/// A neighbour that is swept later.
#[derive(Clone, Copy, Default)]
pub(crate) struct Onward {
    pub(crate) slot: Slot,
    /// The bit that stands for it among the cell's neighbours.
    pub(crate) link: u8,
}

/// A cell of the frontier.
pub(crate) struct FrontierCell {
    pub(crate) slot: Slot,
    /// It lies at least this many moves further across than the one before.
    pub(crate) gap: u8,
}

impl Step {
    #[inline]
    pub(crate) fn onward(&self) -> &[Onward] {
        &self.onward[..usize::from(self.onward_count)]
    }

    /// How many times a path counts for giving the cell this part.
    #[inline]
    pub(crate) fn ways(&self, part: Part) -> u64 {
        match part {
            Part::Unused | Part::Middle => 1,
            Part::End(end) => self.ways[end as usize].into(),
            Part::Whole => u64::from(self.ways[0]) * u64::from(self.ways[1]),
        }
    }

    /// Fragments shorter than this cannot reach the length even with every cell that is left.
    #[inline]
    pub(crate) fn least_length(&self) -> u32 {
        self.length.saturating_sub(self.cells_left)
    }
}

impl Traversal {
    pub(crate) fn bytes(&self) -> usize {
        Self::bytes_for(self.steps.len(), self.width)
    }

    pub(crate) fn bytes_for(steps: usize, width: Slot) -> usize {
        steps * (size_of::<Step>() + 16 + size_of::<FrontierCell>() * usize::from(width))
    }

    /// Roughly the steps that counting takes, by a formula fitted to boards without holes.
    pub(crate) fn forecast(&self) -> f64 {
        let (cells, length) = (self.steps.len() as f64, f64::from(self.steps[0].length));
        let lengths_per_cut = length.min(cells - length) / 4.0;
        // A short path cannot cross the cut often, so most cuts never arise.
        let width = f64::from(self.width);
        let share_of_cuts = (length / (2.3 * width)).min(1.0).powf(0.4 * width);
        cells * 100.0 + self.cuts * share_of_cuts * (5.0 + lengths_per_cut)
    }

    /// Bars the ends that the supply of each colour rules out, and notes which ends are left after
    /// each step. It is `None` unless a path can still have both.
    pub(crate) fn with_ends(mut self, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let (mut supply, mut is_reversible) = ([0; 2], true);
        for step in &self.steps {
            meter.spend(1)?;
            supply[usize::from(step.colour)] += 1;
            is_reversible &= step.ways[0] == step.ways[1] && step.length > 1;
        }
        let (mut suppliable, mut has_end) = (Lacking::NEITHER.bit(), [false; 2]);
        for step in self.steps.iter_mut().rev() {
            meter.spend(2)?;
            let [own, other] = [0, 1].map(|flip| supply[usize::from(step.colour ^ flip)]);
            if step.parity == 1 && (own < step.length.div_ceil(2) || other < step.length / 2) {
                step.ways = [0; 2];
            }
            step.is_reversible = is_reversible;
            step.suppliable =
                suppliable | if has_end == [true; 2] { Lacking::BOTH.bit() } else { 0 };
            for end in [End::Start, End::Finish] {
                if step.ways[end as usize] > 0 {
                    suppliable |= Lacking::one(end, step.colour).bit();
                    has_end[end as usize] = true;
                }
            }
        }
        Ok((has_end == [true; 2]).then_some(self))
    }
}
