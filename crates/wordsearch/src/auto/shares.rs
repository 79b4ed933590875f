//! How `auto` divides its steps between the engines.

use wordsearch_deduce::Candidates;
use wordsearch_deduce::tables::layers_of;
use wordsearch_schedule::Share;

/// The engines' parts of the steps. They add up to about 20, as `Auto::with_engine` promises.
pub(super) struct Shares {
    pub(super) plain: Share,
    pub(super) constraint: Share,
    /// If not, `constraint` runs only to stand in for a plain search that is switched off.
    pub(super) constraint_helps: bool,
    pub(super) dead_ends: Share,
    pub(super) walk: Share,
}

/// On a large board plain search wins only by luck, and finding is far likelier than refuting.
/// In the census, most words that can be refuted at all are refuted early.
const LARGE_BOARD: Shares = Shares {
    plain: Share::new(0.5, 0.3),
    constraint: Share::new(2.0, 1.0),
    constraint_helps: false,
    dead_ends: Share::new(2.5, 1.2),
    walk: Share::new(15.0, 17.5),
};
/// A small board is exhausted about as soon as `walk` could find anything.
const SMALL_BOARD: Shares = Shares {
    plain: Share::even(12.0),
    constraint: Share::even(5.0),
    constraint_helps: true,
    dead_ends: Share::even(1.0),
    walk: Share::even(1.0),
};
const MOST_CELLS_OF_A_SMALL_BOARD: usize = 64;
/// Without layers, plain search is the only engine that can prove absence.
const NO_LAYERS: Shares = Shares {
    plain: Share::even(4.0),
    constraint: Share::even(0.0),
    constraint_helps: false,
    dead_ends: Share::even(0.0),
    walk: Share::even(12.0),
};

/// `frontier` joins only for a run of one letter, and soon leaves unless the board is narrow.
pub(super) const FRONTIER_SHARE: Share = Share::even(8.0);

impl Shares {
    pub(super) fn for_input(candidates: &Candidates<'_>) -> Self {
        match layers_of(candidates) {
            None => NO_LAYERS,
            Some(_) if candidates.board().cell_count() <= MOST_CELLS_OF_A_SMALL_BOARD => {
                SMALL_BOARD
            }
            Some(_) => LARGE_BOARD,
        }
    }
}
