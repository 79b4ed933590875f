//! An upper bound on the longest path in a connected region.
//!
//! A cut cell is one whose removal splits the region, and the pieces between cut cells are
//! blocks. A path that leaves a block can never return, so it runs along one chain of blocks.
//! Within a block it alternates colours, so it cannot use many more cells of one than of the
//! other. The bound is the best chain, found during Hopcroft and Tarjan's search for blocks.

use std::ops::Range;

use wordsearch_core::{Meter, Stop};

use crate::grid::{Grid, Spot};

/// A depth-first search over regions. Each cell is visited once, however many are measured.
pub(crate) struct BlockSearch<'a> {
    grid: &'a Grid,
    /// The order in which each spot was reached, from 1. Zero is not yet reached.
    order: Vec<u32>,
    reached: u32,
}

/// A cell on the search's current branch.
struct BranchCell {
    spot: Spot,
    /// Its index in the stack of cells that are not yet assigned to a block.
    pending_at: u32,
    /// The earliest cell that its subtree touches.
    low: u32,
    next_direction: u8,
}

/// A cell, and the most moves that a path from it can make into the blocks that hang below it.
#[derive(Clone, Copy)]
struct Pending {
    colour: u8,
    moves_below: u32,
}

impl<'a> BlockSearch<'a> {
    pub(crate) fn new(grid: &'a Grid) -> Self {
        Self { grid, order: vec![0; grid.spot_limit()], reached: 0 }
    }

    pub(crate) fn has_reached(&self, spot: Spot) -> bool {
        self.order[spot.index()] != 0
    }

    /// Bounds the cells on any path in the region around `root`, whose spots join `members`.
    ///
    /// `on_branch` is given the members that hang below each cut cell, and those below the root.
    pub(crate) fn measure(
        &mut self,
        root: Spot,
        is_inside: impl Fn(Spot) -> bool,
        members: &mut Vec<Spot>,
        mut on_branch: impl FnMut(Range<usize>),
        meter: &mut Meter,
    ) -> Result<usize, Stop> {
        let (mut branch, mut pending) = (Vec::<BranchCell>::new(), Vec::<Pending>::new());
        let (mut most_moves, mut newly_reached) = (0, Some(root));
        loop {
            if let Some(spot) = newly_reached.take() {
                meter.spend(8)?;
                self.reached += 1;
                self.order[spot.index()] = self.reached;
                members.push(spot);
                let pending_at = pending.len() as u32;
                branch.push(BranchCell { spot, pending_at, low: self.reached, next_direction: 0 });
                pending.push(Pending { colour: self.grid.colour(spot) as u8, moves_below: 0 });
            }
            let Some(tip) = branch.last_mut() else { return Ok(most_moves as usize + 1) };
            if usize::from(tip.next_direction) < self.grid.directions() {
                let next = self.grid.step(tip.spot, tip.next_direction.into());
                tip.next_direction += 1;
                match self.order[next.index()] {
                    _ if !is_inside(next) => {}
                    0 => newly_reached = Some(next),
                    order => tip.low = tip.low.min(order),
                }
            } else if let (Some(child), Some(parent)) = (branch.pop(), branch.last_mut()) {
                meter.spend(2)?;
                parent.low = parent.low.min(child.low);
                if child.low >= self.order[parent.spot.index()] {
                    let (above, rest) = pending.split_at_mut(child.pending_at as usize);
                    most_moves = most_moves
                        .max(self.close_block(&mut above[parent.pending_at as usize], rest));
                    pending.truncate(child.pending_at as usize);
                    let later_members = self.reached - self.order[child.spot.index()];
                    on_branch(members.len() - 1 - later_members as usize..members.len());
                }
            }
        }
    }

    /// Hangs the block of `head` and `rest` below `head`, and returns the most moves on a path
    /// that uses it and nothing above `head`.
    fn close_block(&self, head: &mut Pending, rest: &[Pending]) -> u32 {
        let mut cells = [0, 0];
        cells[usize::from(head.colour)] = 1;
        // For each colour, the two cells with the most below them.
        let mut best_exits = [[None; 2]; 2];
        for cell in rest {
            cells[usize::from(cell.colour)] += 1;
            let [best, second] = best_exits[usize::from(cell.colour)];
            let exit = Some(cell.moves_below);
            best_exits[usize::from(cell.colour)] = [best.max(exit), second.max(best.min(exit))];
        }
        let moves_across = |from: usize, to: usize| match () {
            () if self.grid.directions() > 4 => cells[0] + cells[1] - 1,
            () if from == to => 2 * (cells[from] - 1).min(cells[1 - from]),
            () => 2 * cells[0].min(cells[1]) - 1,
        };

        let from_head = |to: usize| Some(moves_across(head.colour.into(), to) + best_exits[to][0]?);
        let down = from_head(0).max(from_head(1)).unwrap_or(0);
        let between = |from: usize, to: usize| {
            let exits = best_exits[from][0]? + best_exits[to][usize::from(from == to)]?;
            Some(exits + moves_across(from, to))
        };
        let across = between(0, 0).max(between(0, 1)).max(between(1, 1)).unwrap_or(0);
        let through_head = head.moves_below + down;
        head.moves_below = head.moves_below.max(down);
        across.max(through_head)
    }
}
