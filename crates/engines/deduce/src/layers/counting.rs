//! Any number of positions need as many cells between them.
//!
//! Trying every set of positions is too slow, so this takes them from the fewest cells up, as
//! the Glasgow Subgraph Solver does, and watches the size of their union.

use std::iter::zip;

use wordsearch_core::{Meter, Stop};

use super::Layers;

impl Layers {
    #[inline(always)]
    pub(super) fn count_group(&mut self, group: usize, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(2 + self.groups[group].len() as u64 / 2)?;
        let sized = |&position: &u32| (self.summaries[position as usize].size, position);
        let mut open = Vec::from_iter(self.groups[group].iter().map(sized).filter(|at| at.0 > 1));
        // A position with more cells than there are positions is in no crowded set.
        let open_count = open.len();
        if open.iter().all(|&(size, _)| size as usize > open_count) {
            return Ok(());
        }
        meter.spend(2 * open_count as u64 + self.pitch as u64 / 4)?;
        open.sort_unstable();

        self.scratch.iter_mut().for_each(|words| words.fill(0));
        let (mut available, mut claimed) = (0, 0);
        for (needed, &(_, position)) in (1..).zip(&open) {
            meter.spend(2 + self.words(position as usize).len() as u64 / 2)?;
            available += self.add_to_union(position as usize);
            if available < needed {
                self.pending.note_crowding(position as usize, needed, available);
            } else if available == needed {
                self.share_out(&open[claimed..needed], &open[needed..], needed, meter)?;
                claimed = needed;
            }
            if available > open_count || self.pending.conflict.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Adds a layer to the scratch sets of cells seen once and seen twice. Returns how many
    /// cells are new.
    #[inline(always)]
    fn add_to_union(&mut self, position: usize) -> usize {
        let words = self.words(position);
        let layer = &self.bits[self.start(position)..][words.clone()];
        let [once, twice] = &mut self.scratch;
        let (seen, mut new_cells) = (zip(&mut once[words.clone()], &mut twice[words]), 0);
        for (&cells, (once, twice)) in zip(layer, seen) {
            new_cells += (cells & !*once).count_ones();
            *twice |= cells & *once;
            *once |= cells;
        }
        new_cells as usize
    }

    /// The `needed` positions so far need every cell of their union. So the others get none of those,
    /// and a cell that only one of `owners` can take is that one's.
    #[inline(always)]
    fn share_out(
        &mut self,
        owners: &[(u32, u32)],
        others: &[(u32, u32)],
        needed: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        for position in others.iter().map(|&(_, position)| position as usize) {
            meter.spend(2 + self.words(position).len() as u64 / 2)?;
            self.narrow(position, self.words(position), |[once, _], word| !once[word]);
            if self.size(position) == 0 {
                self.pending.note_crowding(position, needed + 1, needed);
                return Ok(());
            }
        }
        for position in owners.iter().map(|&(_, position)| position as usize) {
            meter.spend(1 + self.words(position).len() as u64 / 4)?;
            let (layer, twice) = (&self.bits[self.start(position)..], &self.scratch[1]);
            if self.words(position).any(|word| layer[word] & !twice[word] != 0) {
                self.narrow(position, self.words(position), |[_, twice], word| !twice[word]);
                // Left with two cells that nobody else can take, it would strand one.
                if self.size(position) > 1 {
                    self.pending.note_crowding(position, needed, needed - 1);
                }
            }
        }
        Ok(())
    }
}
