//! Noticing that a path has walled itself in.
//!
//! A beam that enters a pocket goes on filling it, and its members that stayed outside may lose
//! their places before it fails. So the free cells around each end are flooded, a line at a time.

use wordsearch_core::{Meter, Stop};
use wordsearch_deduce::tables::{Grid, Spot};

use super::occupancy::{CELLS_PER_READ, Occupancy, SetId};

/// Looking for pockets larger than this costs as much as it saves.
const LARGEST_POCKET: usize = 200;

#[derive(Default)]
pub(super) struct Flood {
    /// The cells reached in each line, and the cells of some lines that are still to be entered.
    reached: Vec<u64>,
    pending: Vec<(usize, u64)>,
}

impl Flood {
    /// Whether a path that ends at `end` surely has no room for so many more `letters`.
    pub(super) fn is_pocket(
        &mut self,
        occupancy: &Occupancy,
        set: SetId,
        grid: Grid,
        end: Spot,
        letters: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        // A wide board is flooded only in a strip, and whatever leaves that counts as open.
        let ((lines, length), (line, along)) = (grid.size(), grid.line_and_along(end));
        let width = length.min(CELLS_PER_READ);
        let first = along.saturating_sub(width / 2).min(length - width);
        let ways_out = u64::from(first > 0) | u64::from(first + width < length) << (width - 1);
        let widened = |cells: u64| cells | cells << 1 | cells >> 1;
        let across = |cells| if grid.directions() == 8 { widened(cells) } else { cells };
        let beside = |line: usize, cells| [(line.wrapping_sub(1), cells), (line + 1, cells)];

        self.reached.clear();
        self.reached.resize(lines, 0);
        self.pending.clear();
        self.pending.extend(beside(line, across(1 << (along - first))));
        self.pending.push((line, widened(1 << (along - first))));
        let (mut lacking, mut steps) = (letters.min(LARGEST_POCKET), lines as u64 / 64);
        while let (1.., Some((line, entered))) = (lacking, self.pending.pop()) {
            let Some(reached) = self.reached.get_mut(line) else { continue };
            let free = occupancy.read(set, grid.spot(line, first)) & !*reached & !(!0 << width);
            if entered & free != 0 {
                let cells = spread(entered & free, free);
                let count = if cells & ways_out == 0 { cells.count_ones() } else { u32::MAX };
                *reached |= cells;
                (lacking, steps) = (lacking.saturating_sub(count as usize), steps + 1);
                self.pending.extend(beside(line, across(cells)));
            }
        }
        meter.spend(steps).map(|()| lacking > 0)
    }
}

/// The runs of `free` bits that hold one of `cells`. The distance covered doubles each time.
#[inline]
fn spread(mut cells: u64, free: u64) -> u64 {
    let (mut up, mut down) = (free, free);
    for shift in [1, 2, 4, 8, 16, 32] {
        cells |= up & cells << shift | down & cells >> shift;
        (up, down) = (up & up << shift, down & down >> shift);
    }
    cells
}

#[cfg(test)]
mod tests {
    use wordsearch_core::{Adjacency, Board, Budget};

    use super::*;

    #[test]
    fn a_pocket_is_what_a_flood_cell_by_cell_finds_too_small() {
        let (mut rng, mut flood) = (fastrand::Rng::with_seed(1), Flood::default());
        for _ in 0..1000 {
            let board = Board::from_rows(vec!["a".repeat(rng.usize(1..80)); rng.usize(1..80)]);
            let moves = [Adjacency::Orthogonal, Adjacency::King][rng.usize(..2)];
            let (grid, density) = (Grid::new(&board.unwrap().with_adjacency(moves)), rng.f32());
            let end = rng.choice(Vec::from_iter(grid.spots())).unwrap();
            let free =
                Vec::from_iter(grid.spots().filter(|&spot| spot != end && rng.f32() < density));
            let ((occupancy, set), mut room) = (Occupancy::new(grid, &free, 1), vec![end]);
            for next in 0..LARGEST_POCKET {
                let Some(&from) = room.get(next) else { break };
                let is_new = |spot: &Spot| !room.contains(spot) && free.contains(spot);
                room.extend(Vec::from_iter(grid.around(from).filter(is_new)));
            }
            let mut is_pocket = |letters| {
                let meter = &mut Budget::unlimited().start();
                flood.is_pocket(&occupancy, set, grid, end, letters, meter).unwrap()
            };
            assert!(!is_pocket(room.len() - 1));
            if grid.size().1 <= CELLS_PER_READ {
                assert_eq!(is_pocket(room.len()), room.len() <= LARGEST_POCKET);
            }
        }
    }
}
