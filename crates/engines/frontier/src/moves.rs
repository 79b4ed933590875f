//! The ways that a path can pass through one cell, and what each does to the cut.

use crate::cut::{Cut, End, Lacking, Part, Slot};
use crate::traversal::{Onward, Step, Traversal};

/// What is decided at a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub(crate) part: Part,
    /// The later neighbours that the cell is joined to, as a bit for each of the board's moves.
    pub(crate) links: u8,
}

impl Choice {
    /// The cells that this adds to the length.
    #[inline]
    pub(crate) fn cells(self) -> u32 {
        u32::from(self.part != Part::Unused)
    }
}

/// Receives the cuts that one cut can turn into.
pub(crate) trait Outcomes<C> {
    /// The path is still in pieces.
    fn open(&mut self, cut: C, choice: Choice);
    /// One fragment now runs from start to finish. `cut` may hold others.
    fn closed(&mut self, cut: C, choice: Choice);
}

/// Takes `cut` through the cell of `step` in every possible way.
///
/// A cell on the path has two links, or one if it is an end. Its links to swept cells are
/// decided already, and its mate tells how many they are. This adds the rest.
#[inline(always)]
pub(crate) fn for_each_move<C: Cut>(
    mut cut: C,
    traversal: &Traversal,
    step: &Step,
    outcomes: &mut impl Outcomes<C>,
) {
    let mate = cut.get(step.slot);
    // The cell leaves the frontier, and a later one may have its slot.
    cut.set(step.slot, step.slot);
    let middle = |links| Choice { part: Part::Middle, links };

    if mate == C::FULL {
        outcomes.open(cut, middle(0));
    } else if mate != step.slot {
        // A fragment has arrived. It goes on, though not to its own other end, or it stops here.
        for onward in step.onward().iter().filter(|onward| onward.slot != mate) {
            let mut cut = cut;
            if let Some(far) = enter(&mut cut, onward.slot) {
                tie(cut, mate, far, middle(onward.link), outcomes);
            }
        }
        for_each_ending(cut, traversal, step, |cut, part| {
            tie(cut, mate, C::END, Choice { part, links: 0 }, outcomes);
        });
    } else if traversal.length == 1 {
        outcomes.closed(cut, Choice { part: Part::Whole, links: 0 });
    } else {
        outcomes.open(cut, Choice { part: Part::Unused, links: 0 });
        for (index, &Onward { slot, link }) in step.onward().iter().enumerate() {
            let mut cut = cut;
            let Some(far) = enter(&mut cut, slot) else { continue };
            for other in step.onward()[index + 1..].iter().filter(|other| other.slot != far) {
                let mut cut = cut;
                if let Some(other_far) = enter(&mut cut, other.slot) {
                    tie(cut, far, other_far, middle(link | other.link), outcomes);
                }
            }
            for_each_ending(cut, traversal, step, |cut, part| {
                tie(cut, C::END, far, Choice { part, links: link }, outcomes);
            });
        }
    }
}

/// Links a fragment to the cell in `slot`, if that has room, and returns where the longer
/// fragment now ends: in that cell, or at the far end of the fragment that was already there.
#[inline(always)]
fn enter<C: Cut>(cut: &mut C, slot: Slot) -> Option<Slot> {
    let mate = cut.get(slot);
    // If the cell was untouched, `tie` overwrites this.
    cut.set(slot, C::FULL);
    (mate != C::FULL).then_some(mate)
}

/// Records that a fragment now runs between `a` and `b`.
#[inline(always)]
fn tie<C: Cut>(mut cut: C, a: Slot, b: Slot, choice: Choice, outcomes: &mut impl Outcomes<C>) {
    if a == C::END && b == C::END {
        return outcomes.closed(cut, choice);
    }
    cut.set(a, b);
    cut.set(b, a);
    cut.set(C::END, 0);
    outcomes.open(cut, choice);
}

/// Makes the cell each end of the path that it can be, and that the path still lacks.
#[inline(always)]
fn for_each_ending<C: Cut>(
    cut: C,
    traversal: &Traversal,
    step: &Step,
    mut then: impl FnMut(C, Part),
) {
    let lacking = cut.lacking();
    if lacking == Lacking::NEITHER {
        return;
    }
    for (end, other) in [(End::Start, End::Finish), (End::Finish, End::Start)] {
        let after = if step.ways(Part::End(end)) == 0 {
            continue;
        } else if lacking == Lacking::one(end, step.colour) {
            Lacking::NEITHER
        } else if lacking == Lacking::BOTH && (end == End::Start || !traversal.is_reversible) {
            Lacking::one(other, traversal.colour_of_other_end(step.colour))
        } else {
            continue;
        };
        then(cut.with_lacking(after), Part::End(end));
    }
}
