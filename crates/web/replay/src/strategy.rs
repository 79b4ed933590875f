//! The textbook strategies, whose state the page shows.
//!
//! A trace holds only visits, so that the solvers pay nothing for it. The rest of a backtracking
//! search's state follows from its path and its order of moves, which is stated here. Tests hold
//! each order to the solver's real visits.

use itertools::Itertools;
use serde::Serialize;
use wordsearch_core::Board;

/// `bitboard` has a bit for each cell of a board this small, and else one for each move.
const MOST_PACKED_CELLS: usize = 128;

type Move = (isize, isize);
const IN_PLACE: [Move; 8] = [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (1, -1), (1, 1), (-1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    VisitedGrid,
    MarkedBoard,
    Stack,
    CellMasks,
    MoveMasks,
    TextbookTrie,
    Trie,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Strategy {
    kind: Kind,
    /// As (down, right), in the order in which they are tried.
    moves: Vec<Move>,
    /// Whether it counts letters first, and starts from the rarer end.
    pub(crate) prunes: bool,
}

impl Strategy {
    /// The strategy of the solver with this name, if its state can be told from its visits.
    pub(crate) fn of(name: &str, board: &Board) -> Option<Self> {
        let bare = name.strip_suffix("+prune");
        let mut moves = board.adjacency().moves().to_vec();
        let kind = match bare.unwrap_or(name) {
            "recursive" => Kind::VisitedGrid,
            "recursive-inplace" => {
                moves = IN_PLACE[..moves.len()].to_vec();
                Kind::MarkedBoard
            }
            "iterative" => Kind::Stack,
            "bitboard" if board.cell_count() <= MOST_PACKED_CELLS => {
                moves.sort_unstable();
                Kind::CellMasks
            }
            "bitboard" => Kind::MoveMasks,
            "trie-textbook" => Kind::TextbookTrie,
            "trie" => Kind::Trie,
            _ => return None,
        };
        let prunes = bare.is_some();
        let is_unclear = board.has_long_tiles() && (prunes || a_tile_begins_another(board));
        (!is_unclear).then_some(Self { kind, moves, prunes })
    }

    /// Whether it takes all the words of a list in one search.
    pub(crate) fn shares_prefixes(&self) -> bool {
        matches!(self.kind, Kind::Trie | Kind::TextbookTrie) && !self.prunes
    }
}

/// A word may then split into tiles in several ways, and no visit says which is being tried.
fn a_tile_begins_another(board: &Board) -> bool {
    board.symbol_texts().sorted_unstable().tuple_windows().any(|(a, b)| b.starts_with(a))
}
