//! Telling a route that crosses the walk from one that only leans on it.
//!
//! Both share a cell. But a stretch that is leant on can move aside, whereas a crossing only
//! slides along, and with four neighbours no path has one. So the walk has a fence along each
//! side, and a route pays for passing one. A round counts only the left fences or only the right:
//! a route can lean on the walk from the open side for nothing, and no crossing is free.

use wordsearch_deduce::tables::{Grid, Spot};

/// The grid's four directions in clockwise order. The table is its own inverse.
const CLOCKWISE: [usize; 4] = [0, 2, 1, 3];

/// For each direction, how many fences a move from each spot passes.
pub(super) type FenceCounts = [Vec<u16>; 4];

pub(super) struct Fences {
    grid: Grid,
    sides: [FenceCounts; 2],
}

impl Fences {
    /// There are none with eight neighbours, where paths may cross between cells.
    pub(super) fn new(grid: Grid) -> Option<Self> {
        let side = || [(); 4].map(|()| vec![0; grid.spot_limit()]);
        (grid.directions() == 4).then(|| Self { grid, sides: [side(), side()] })
    }

    /// Fences each cell of `cells` but the first and the last.
    pub(super) fn put_up(&mut self, cells: &[Spot]) {
        self.add(cells, 1);
    }

    pub(super) fn take_down(&mut self, cells: &[Spot]) {
        self.add(cells, -1);
    }

    /// The side whose fences `route` passes less often, and how often that is.
    pub(super) fn open_side(&self, route: &[Spot], prefers_left: bool) -> (&FenceCounts, u32) {
        let passed = |side: &FenceCounts| -> u32 {
            let at = |&[from, to]: &[Spot; 2]| side[self.direction(from, to)][from.index()];
            route.array_windows().map(at).map(u32::from).sum()
        };
        let [one, other] = [prefers_left, !prefers_left]
            .map(|is_left| &self.sides[usize::from(is_left)])
            .map(|side| (side, passed(side)));
        if other.1 < one.1 { other } else { one }
    }

    fn add(&mut self, cells: &[Spot], change: i16) {
        for &[before, spot, after] in cells.array_windows() {
            let ahead = CLOCKWISE[self.direction(spot, after)];
            let turns_to_behind = (CLOCKWISE[self.direction(spot, before)] + 4 - ahead) % 4;
            for turns in (1..4).filter(|&turns| turns != turns_to_behind) {
                let direction = CLOCKWISE[(ahead + turns) % 4];
                let side = &mut self.sides[usize::from(turns > turns_to_behind)];
                let neighbour = self.grid.step(spot, direction);
                for (direction, from) in [(direction, spot), (direction ^ 1, neighbour)] {
                    let count = &mut side[direction][from.index()];
                    *count = count.wrapping_add_signed(change);
                }
            }
        }
    }

    #[inline]
    fn direction(&self, from: Spot, to: Spot) -> usize {
        2 * usize::from(from.index().abs_diff(to.index()) > 1) + usize::from(to < from)
    }
}

#[cfg(test)]
mod tests {
    use wordsearch_core::Board;

    use super::*;

    #[test]
    fn only_a_crossing_passes_a_fence_on_both_sides() {
        let grid = Grid::new(&Board::from_rows(["aaaaa"; 5]).unwrap());
        let cells = |cells: &[(usize, usize)]| -> Vec<Spot> {
            cells.iter().map(|&(line, along)| grid.spot(line, along)).collect()
        };
        let (mut fences, walk) =
            (Fences::new(grid).unwrap(), cells(&[(2, 0), (2, 1), (2, 2), (2, 3), (2, 4)]));
        let crossing = cells(&[(1, 1), (2, 1), (2, 2), (3, 2)]);
        let from_above = cells(&[(1, 1), (2, 1), (2, 2), (1, 2)]);
        let from_below = cells(&[(3, 3), (2, 3), (2, 2), (3, 2)]);
        fences.put_up(&walk);
        for prefers_left in [false, true] {
            let passed = |route| fences.open_side(route, prefers_left).1;
            assert_eq!([&crossing, &from_above, &from_below].map(|route| passed(route)), [1, 0, 0]);
        }
        fences.take_down(&walk);
        assert_eq!(fences.open_side(&crossing, true).1, 0);
    }
}
