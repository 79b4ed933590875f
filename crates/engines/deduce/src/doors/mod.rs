//! A path passes a door once, so a room with few doors binds the whole word.
//!
//! `rooms.rs` picks rooms that are worth a look, and `placement.rs` works out which positions of
//! the word can lie in one. Any set of cells makes a sound room, so picking can only cost time.

mod placement;
mod rooms;

use wordsearch_core::{Board, Meter, Reason, Stop, Word};

use self::placement::Place;
use self::rooms::{Floor, Room};
use crate::layers::Layers;
use crate::spot_set::SpotSet;
use crate::supply::LetterSupply;

/// Narrows `layers` by each room in turn, the largest first, or refutes the word.
///
/// If it is stopped, the layers still hold every path.
pub(crate) fn narrow(
    board: &Board,
    word: Word<'_>,
    layers: &mut Layers,
    meter: &mut Meter,
) -> Result<Option<Reason>, Stop> {
    let floor = Floor::new(layers, word, &LetterSupply::new(board), meter)?;
    let mut seen = Vec::new();
    let rooms = floor.likely_rooms(meter)?;
    for cells in rooms.ranges.iter().map(|range| &rooms.spots[range.clone()]) {
        let Some(room) = floor.enclose(cells, meter)? else { continue };
        // The rooms on the two sides of a wall say the same thing.
        let wall = (room.doors.clone(), room.inside.len().min(room.cells_outside));
        if seen.contains(&wall) {
            continue;
        }
        seen.push(wall);
        if !narrow_by(&room, layers, meter)? {
            let coordinates = |&spot| board.coordinates(layers.grid().cell(spot));
            let mut doors: Vec<_> = room.doors.iter().map(coordinates).collect();
            doors.sort_unstable();
            let (inside, cells) = (coordinates(&cells[0]), room.inside.len());
            return Ok(Some(Reason::TooFewDoors { inside, cells, doors }));
        }
    }
    Ok(None)
}

/// Returns `false` if the word has no way through the room's doors.
fn narrow_by(room: &Room, layers: &mut Layers, meter: &mut Meter) -> Result<bool, Stop> {
    // In the order of `Place`.
    let sets = [&room.inside, &room.doors, &room.walls].map(|spots| SpotSet::new(spots));
    let word_count: usize = sets.iter().map(|set| set.words().len()).sum();
    let mut possible = Vec::with_capacity(layers.length());
    for position in 0..layers.length() {
        meter.spend(3 + word_count as u64 / 4)?;
        let counts = sets.each_ref().map(|set| layers.count_in(position, set));
        let outside = layers.size(position) - counts.iter().sum::<usize>();
        possible.push([counts[0], counts[1], counts[2], outside].map(|count| count > 0));
    }

    let before = possible.clone();
    for (side, cells) in [(Place::Inside, room.inside.len()), (Place::Outside, room.cells_outside)]
    {
        placement::narrow(&mut possible, room.doors.len(), side, cells, meter)?;
    }
    if possible[0] == [false; Place::COUNT] {
        return Ok(false);
    }
    for (position, (now, before)) in possible.iter().zip(before).enumerate() {
        for (set, (&is_possible, was_possible)) in sets.iter().zip(now.iter().zip(before)) {
            if was_possible && !is_possible {
                layers.remove(position, set, meter)?;
            }
        }
        if before[Place::Outside as usize] && !now[Place::Outside as usize] {
            let not_outside = |word| sets.iter().fold(0, |all, set| all | set.word(word));
            layers.keep_only(position, not_outside, meter)?;
        }
    }
    Ok(true)
}
