//! The ways that a path can pass through one cell, and what each does to the cut.

use crate::cut::{Cut, End, Lacking, Part, Slot};
use crate::layer::{Choice, Closing, Layer, Lengths, Move, State};
use crate::traversal::{Onward, Step};

/// Notes in `layer` the moves from one state of the layer before.
pub(crate) struct Moves<'a, C> {
    pub(crate) source: u32,
    pub(crate) lengths: Lengths,
    pub(crate) step: &'a Step,
    pub(crate) layer: &'a mut Layer<C>,
}

impl<C: Cut> Moves<'_, C> {
    /// Takes `cut` through the step's cell in every possible way.
    ///
    /// A cell on the path has two links, or one if it is an end. Its links to swept cells are
    /// decided already, and its mate tells how many they are. This adds the rest.
    #[inline(always)]
    pub(crate) fn make_all(mut self, mut cut: C) {
        let (step, mate) = (self.step, cut.get(self.step.slot));
        // The cell leaves the frontier, and a later one may have its slot.
        cut.set(step.slot, step.slot);
        let middle = |links| Choice { part: Part::Middle, links };

        if mate == C::FULL {
            self.go_on(cut, middle(0));
        } else if mate != step.slot {
            // A fragment has arrived. It goes on, though not to its own other end, or it stops here.
            for onward in step.onward().iter().filter(|onward| onward.slot != mate) {
                if let Some((cut, far)) = enter(cut, onward.slot) {
                    self.tie(cut, mate, far, middle(onward.link));
                }
            }
            self.end_here(cut, mate, 0);
        } else if step.length == 1 {
            self.close(cut, Choice { part: Part::Whole, links: 0 });
        } else {
            self.go_on(cut, Choice { part: Part::Unused, links: 0 });
            for (index, &Onward { slot, link }) in step.onward().iter().enumerate() {
                let Some((cut, far)) = enter(cut, slot) else { continue };
                for other in step.onward()[index + 1..].iter().filter(|other| other.slot != far) {
                    if let Some((cut, other_far)) = enter(cut, other.slot) {
                        self.tie(cut, far, other_far, middle(link | other.link));
                    }
                }
                self.end_here(cut, far, link);
            }
        }
    }

    /// Makes the cell each end of the path that it can be, and that the path still lacks. Its
    /// fragment runs to `far`.
    #[inline(always)]
    fn end_here(&mut self, cut: C, far: Slot, links: u8) {
        let (step, lacking) = (self.step, cut.lacking());
        if lacking == Lacking::NEITHER {
            return;
        }
        for (end, other) in [(End::Start, End::Finish), (End::Finish, End::Start)] {
            let after = if step.ways(Part::End(end)) == 0 {
                continue;
            } else if lacking == Lacking::one(end, step.colour) {
                Lacking::NEITHER
            } else if lacking == Lacking::BOTH && (end == End::Start || !step.is_reversible) {
                Lacking::one(other, step.colour ^ ((step.length - 1) & step.parity) as u8)
            } else {
                continue;
            };
            self.tie(cut.with_lacking(after), far, C::END, Choice { part: Part::End(end), links });
        }
    }

    /// Records that a fragment runs between `a` and `b`.
    #[inline(always)]
    fn tie(&mut self, mut cut: C, a: Slot, b: Slot, choice: Choice) {
        if a == C::END && b == C::END {
            return self.close(cut, choice);
        }
        cut.set(a, b);
        cut.set(b, a);
        cut.set(C::END, 0);
        self.go_on(cut, choice);
    }

    /// The path is still in pieces.
    #[inline(always)]
    fn go_on(&mut self, cut: C, choice: Choice) {
        let (step, lengths) = (self.step, self.lengths.plus(choice.cells()));
        if lengths.most >= step.least_length() && step.suppliable & cut.lacking().bit() != 0 {
            self.layer.states.push(State { cut, lengths });
            self.layer.moves.push(Move { source: self.source, target: 0, choice });
        }
    }

    /// One fragment runs from start to finish. It is a path if `cut` holds no other.
    fn close(&mut self, cut: C, choice: Choice) {
        let slots = || self.step.frontier.iter().map(|cell| cell.slot);
        if slots().any(|slot| cut.is_loose(slot)) {
            return;
        }
        let unswept = slots().filter(|&slot| cut.get(slot) == C::FULL).count() as u32;
        if let Some(length) = self.step.length.checked_sub(1 + unswept)
            && self.lengths.contains(length)
        {
            self.layer.closings.push(Closing { source: self.source, length, choice });
        }
    }
}

/// Links a fragment to the cell in `slot`, if that has room. Gives the new cut, and where the longer
/// fragment ends: in that cell, or at the far end of the fragment that was already there.
#[inline(always)]
fn enter<C: Cut>(mut cut: C, slot: Slot) -> Option<(C, Slot)> {
    let mate = cut.get(slot);
    // If the cell was untouched, `tie` overwrites this.
    cut.set(slot, C::FULL);
    (mate != C::FULL).then_some((cut, mate))
}
