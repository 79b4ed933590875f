//! Every way to split a word into a board's tiles, as one small graph.
//!
//! A *link* is a tile that fits at some letter of the word, and a split is a chain of links from
//! the first letter to the last. `the` has the links `t`, `th`, `h`, `he` and `e`, and three splits.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::{Board, Cell, GaveUp, Meter, Stop, Symbol, letters};

/// This many links take about half a gigabyte.
const MOST_LINKS: usize = 8_000_000;

/// The cells that all the links together may list, beside some for each cell and link. A
/// link that can lie almost anywhere rules out little, and is not worth following.
const LISTED_CELLS: usize = 1 << 12;

/// A link may always list this many, so that one narrow trail is followed to its end.
const LISTED_CELLS_PER_LINK: usize = 8;

/// A tile that holds the letters `start..end` of the word.
pub(super) struct Link {
    start: usize,
    pub(super) end: usize,
    pub(super) symbol: Symbol,
    /// The cells in which it can lie, in order. `None` is every cell that holds the tile.
    cells: Option<Box<[Cell]>>,
}

impl Link {
    pub(super) fn is_possible(&self) -> bool {
        self.cells.as_ref().is_none_or(|cells| !cells.is_empty())
    }

    /// Whether it can lie in `cell`, which holds its tile.
    pub(super) fn allows(&self, cell: Cell) -> bool {
        self.cells.as_ref().is_none_or(|cells| cells.binary_search(&cell).is_ok())
    }
}

pub(super) struct Lattice<'a> {
    pub(super) board: &'a Board,
    /// In order of their starts. Each one leads on to the end of the word.
    pub(super) links: Vec<Link>,
    /// For each letter and for the word's end, the first link that starts there or later.
    first_links: Vec<usize>,
    /// For each letter and for the word's end, the fewest tiles that spell the rest.
    pub(super) fewest_tiles: Vec<usize>,
    /// How many cells hold each symbol.
    pub(super) supply: Vec<u32>,
    is_ambiguous: bool,
}

impl<'a> Lattice<'a> {
    /// The links of a folded word, or `None` if the tiles plainly cannot spell it in any order.
    pub(super) fn new(
        board: &'a Board,
        text: &str,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stop> {
        let mut boundaries = vec![0];
        letters(text)
            .for_each(|letter| boundaries.push(boundaries[boundaries.len() - 1] + letter.len()));
        let letter_count = boundaries.len() - 1;
        let (mut links, mut fewest_tiles) = (Vec::new(), vec![usize::MAX; letter_count + 1]);
        let mut has_several_endings = vec![false; letter_count + 1];
        let mut tile_lengths =
            Vec::from_iter(board.symbol_texts().map(|tile| letters(tile).count()));
        tile_lengths.sort_unstable();
        tile_lengths.dedup();
        fewest_tiles[letter_count] = 0;
        for start in (0..letter_count).rev() {
            for end in tile_lengths.iter().rev().map(|length| start + length) {
                let bytes = boundaries.get(end).map(|&last| &text[boundaries[start]..last]);
                meter.spend(1 + bytes.map_or(0, |bytes| bytes.len() as u64 / 8))?;
                if let Some(symbol) = bytes.and_then(|bytes| board.compared.symbol_of(bytes))
                    && fewest_tiles[end] != usize::MAX
                {
                    has_several_endings[start] =
                        fewest_tiles[start] != usize::MAX || has_several_endings[end];
                    fewest_tiles[start] = fewest_tiles[start].min(fewest_tiles[end] + 1);
                    links.push(Link { start, end, symbol, cells: None });
                }
            }
            if links.len() > MOST_LINKS {
                let why = "the board's tiles fit the word in over 8 million places";
                return Err(meter.give_up(GaveUp::Unsupported(why)));
            }
        }
        if fewest_tiles[0] > board.cell_count() {
            return Ok(None);
        }
        meter.spend(board.cell_count() as u64 / 4)?;
        let mut supply = vec![0_u32; board.symbol_count()];
        board.symbols().iter().for_each(|symbol| supply[symbol.index()] += 1);
        if outruns(text, board, &supply, meter)? {
            return Ok(None);
        }

        links.reverse();
        let first_link = |letter| links.partition_point(|link| link.start < letter);
        let first_links = (0..=letter_count).map(first_link).collect();
        let is_ambiguous = has_several_endings[0];
        let mut lattice = Self { board, links, first_links, fewest_tiles, supply, is_ambiguous };
        // A word with one split goes to the solver as it is, like a word on plain letters.
        if is_ambiguous {
            lattice.keep_walkable(4 * tile_lengths.len() as u64, meter)?;
        }
        Ok(Some(lattice))
    }

    pub(super) fn letter_count(&self) -> usize {
        self.first_links.len() - 1
    }

    /// Whether the text has several splits, wherever the tiles may lie.
    pub(super) fn is_ambiguous(&self) -> bool {
        self.is_ambiguous
    }

    /// The indexes of the links that start at `letter`.
    pub(super) fn starting_at(&self, letter: usize) -> Range<usize> {
        self.first_links[letter]..self.first_links[self.letter_count().min(letter + 1)]
    }

    /// Keeps each link to the cells that lie on some walk that spells the word. A walk may use a
    /// cell twice, so one sweep from each end finds them.
    fn keep_walkable(&mut self, steps_per_link: u64, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(self.board.cell_count() as u64 + self.links.len() as u64)?;
        let mut holders = vec![Vec::new(); self.board.symbol_count()];
        self.board.cells().for_each(|cell| holders[self.board.symbol(cell).index()].push(cell));
        let mut by_end: Vec<usize> = (0..self.links.len()).collect();
        by_end.sort_by_key(|&index| self.links[index].end);

        let allowance = LISTED_CELLS + 4 * (self.board.cell_count() + self.links.len());
        let mut sweep = Sweep { holders: &holders, allowance, steps_per_link };
        for index in (0..self.links.len()).rev() {
            let end = self.links[index].end;
            let after = (end < self.letter_count()).then(|| self.starting_at(end));
            sweep.narrow(self, index, after, meter)?;
        }
        sweep.allowance = allowance;
        for index in 0..self.links.len() {
            let start = self.links[index].start;
            let ending_before = |letter| by_end.partition_point(|&at| self.links[at].end < letter);
            let before = by_end[ending_before(start)..ending_before(start + 1)].iter().copied();
            sweep.narrow(self, index, (start > 0).then_some(before), meter)?;
        }
        Ok(())
    }
}

struct Sweep<'a> {
    /// The cells that hold each symbol.
    holders: &'a [Vec<Cell>],
    /// How many more cells may be listed.
    allowance: usize,
    steps_per_link: u64,
}

impl Sweep<'_> {
    /// Keeps the link at `index` beside a cell of one of `adjoining`, which is `None` at an end
    /// of the word.
    fn narrow(
        &mut self,
        Lattice { board, links, .. }: &mut Lattice<'_>,
        index: usize,
        adjoining: Option<impl Iterator<Item = usize>>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        meter.spend(self.steps_per_link)?;
        let link = &links[index];
        let lists: Option<Vec<&[Cell]>> =
            adjoining.and_then(|others| others.map(|at| links[at].cells.as_deref()).collect());
        let mut reached = Vec::new();
        let cells = match lists {
            None if link.cells.is_some() => return Ok(()),
            None => &self.holders[link.symbol.index()],
            Some(lists) => {
                for &cell in lists.into_iter().flatten() {
                    meter.spend(2 * board.adjacency().moves().len() as u64)?;
                    let fits =
                        |&next: &Cell| board.symbol(next) == link.symbol && link.allows(next);
                    reached.extend(board.neighbours(cell).filter(fits));
                }
                reached.sort_unstable();
                reached.dedup();
                &reached
            }
        };
        let is_nearly_everywhere = cells.len() > LISTED_CELLS.max(board.cell_count() / 3);
        if !is_nearly_everywhere && cells.len() <= LISTED_CELLS_PER_LINK.max(self.allowance / 4) {
            self.allowance = self.allowance.saturating_sub(cells.len());
            links[index].cells = Some(cells[..].into());
        }
        Ok(())
    }
}

/// Whether the word needs more of some character than all the tiles hold.
fn outruns(text: &str, board: &Board, supply: &[u32], meter: &mut Meter) -> Result<bool, Stop> {
    let mut needed = FxHashMap::<char, u64>::default();
    for character in text.chars() {
        meter.spend(1)?;
        *needed.entry(character).or_default() += 1;
    }
    for (tile, &count) in board.symbol_texts().zip(supply) {
        for character in tile.chars() {
            meter.spend(1)?;
            needed.entry(character).and_modify(|n| *n = n.saturating_sub(count.into()));
        }
    }
    Ok(needed.into_values().any(|lacking| lacking > 0))
}
