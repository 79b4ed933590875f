//! A list that is filtered as it is filled, without a branch.

/// Whether a move is worth keeping is close to a coin toss, and a wrongly guessed branch costs
/// more than the move. So every item is written, and only the count depends on the test.
#[derive(Debug, Default)]
pub(crate) struct FilterBuffer<T> {
    slots: Vec<T>,
}

impl<T: Copy + Default> FilterBuffer<T> {
    /// Calls `fill` with room for `most` items, and returns those that it kept.
    #[inline(always)]
    pub(crate) fn collect(
        &mut self,
        most: usize,
        fill: impl FnOnce(&mut Offers<'_, T>),
    ) -> &mut [T] {
        if self.slots.len() < most {
            self.slots.resize(most, T::default());
        }
        let mut offers = Offers { slots: &mut self.slots, kept: 0 };
        fill(&mut offers);
        &mut offers.slots[..offers.kept]
    }
}

/// The room in a [`FilterBuffer`] that is being filled.
#[derive(Debug)]
pub(crate) struct Offers<'a, T> {
    slots: &'a mut [T],
    kept: usize,
}

impl<T> Offers<'_, T> {
    /// Adds `item` if `is_kept`.
    #[inline(always)]
    pub(crate) fn keep_if(&mut self, is_kept: bool, item: T) {
        self.slots[self.kept] = item;
        self.kept += usize::from(is_kept);
    }
}
