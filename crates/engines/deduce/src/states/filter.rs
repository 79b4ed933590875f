//! A list that is filtered as it is filled, without a branch.

/// Writes the items that are marked `true` to `buffer`, and returns them. There are at most `most`
/// items in all.
///
/// Whether a move is worth keeping is close to a coin toss, and a wrongly guessed branch costs
/// more than the move. So every item is written, and only the count depends on the test.
#[inline(always)]
pub(crate) fn keep_marked<T: Copy + Default>(
    buffer: &mut Vec<T>,
    most: usize,
    items: impl Iterator<Item = (bool, T)>,
) -> &mut [T] {
    buffer.resize(buffer.len().max(most), T::default());
    let slots = &mut buffer[..];
    let kept = items.fold(0, |kept, (is_kept, item)| {
        slots[kept] = item;
        kept + usize::from(is_kept)
    });
    &mut slots[..kept]
}
