//! A search that works in turns.

use wordsearch_core::{Meter, Stop, Verdict};

/// One way of deciding one word on one board, which can be paused and carries on where it
/// stopped. A [`Schedule`](crate::Schedule) shares effort between several.
///
/// What an engine does must follow from its input, its seed and the rations that it was given,
/// never from the clock. That is what makes a search repeatable on any number of threads.
pub trait Engine: Send {
    /// The name that [`Meter::method`] gives while it works.
    fn method(&self) -> &'static str;

    /// Works for about `ration` steps. `Ok(None)` means that it has not decided yet.
    ///
    /// It may run over to finish a move, and then waits longer for its next turn. It may leave
    /// steps unused, to save up for a large move, and is then offered them again. If it cannot
    /// take the input it [gives up](Meter::give_up) with a cause that is
    /// [about the input](wordsearch_core::GaveUp::is_about_the_input), and the other engines go on.
    ///
    /// It is not called again after a verdict or an `Err`.
    fn resume(&mut self, ration: u64, meter: &mut Meter) -> Result<Option<Verdict>, Stop>;
}
