//! Which positions of the word can be inside a room, in a door, or outside.
//!
//! A placement gives each position a place. It goes between inside and outside only by a door
//! or a wall, has no more positions in doors than there are doors, and no more on one side than
//! that side has cells. Every path has one, so a place that no placement uses is ruled out.

use wordsearch_core::{Meter, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Inside,
    Door,
    /// A wall is made of a letter that the word seldom uses. Those few positions pass freely.
    Wall,
    Outside,
}

impl Place {
    pub(super) const COUNT: usize = 4;
    const ALL: [Self; Self::COUNT] = [Self::Inside, Self::Door, Self::Wall, Self::Outside];
}

/// For each [`Place`], whether a position can be there.
pub(super) type Places = [bool; Place::COUNT];

/// For each [`Place`], the fewest positions on the counted side, up to and with this one.
type Fewest = [u32; Place::COUNT];

/// More positions than any word has, and small enough to add to.
const NEVER: u32 = u32::MAX / 4;

/// Keeps the places that are on a placement with at most `cells` positions on `side`.
pub(super) fn narrow(
    possible: &mut [Places],
    doors: usize,
    side: Place,
    cells: usize,
    meter: &mut Meter,
) -> Result<(), Stop> {
    meter.spend((possible.len() * (doors + 1) * 3) as u64)?;
    let forwards = sweep(possible.iter(), doors, side);
    let backwards = sweep(possible.iter().rev(), doors, side);
    let halves = forwards.chunks(doors + 1).zip(backwards.chunks(doors + 1).rev());
    for (places, (before, after)) in possible.iter_mut().zip(halves) {
        for place in Place::ALL {
            // Both halves count this position.
            let [is_door, is_counted] = [Place::Door, side].map(|kind| usize::from(place == kind));
            let at = place as usize;
            places[at] = (is_door..=doors).any(|used| {
                let on_side = before[used][at] + after[doors + is_door - used][at];
                on_side as usize <= cells + is_counted
            });
        }
    }
    Ok(())
}

/// For each position in turn, the best starts of placements with at most 0, 1, … `doors` doors.
fn sweep<'a>(possible: impl Iterator<Item = &'a Places>, doors: usize, side: Place) -> Vec<Fewest> {
    let mut table = vec![[0; Place::COUNT]; doors + 1];
    for (position, places) in possible.enumerate() {
        let mut with_one_door_fewer = NEVER;
        for used in 0..=doors {
            let [inside, door, wall, outside] = table[position * (doors + 1) + used];
            let (between, anywhere) = (door.min(wall), door.min(wall).min(inside).min(outside));
            let mut fewest =
                [inside.min(between), with_one_door_fewer, anywhere, outside.min(between)];
            fewest[side as usize] += 1;
            table.push(std::array::from_fn(|at| if places[at] { fewest[at] } else { NEVER }));
            with_one_door_fewer = anywhere;
        }
    }
    table.split_off(doors + 1)
}
