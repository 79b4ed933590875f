//! Numbering cells so that every move is an addition.

use wordsearch_core::{Board, Cell, Meter, Stop, Symbol};

/// A cell of a [`Grid`], or a place in its margin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(u32);

impl Spot {
    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its number, below [`Grid::spot_limit`], for indexing tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A board's shape with an empty margin around it, so that no move needs a test for the edge.
///
/// The board is cut into lines along its shorter side, with one empty spot after each. That
/// keeps a move's distance small however the board is proportioned.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    line_count: usize,
    /// The spots in a line, the empty one included.
    stride: usize,
    lines_are_columns: bool,
    /// Empty 64-bit words before the first line, enough for the longest move and a shift.
    pub(crate) margin_words: usize,
    offsets: [i32; 8],
    move_count: usize,
}

impl Grid {
    /// The grid of `board`.
    pub fn new(board: &Board) -> Self {
        let stride = board.rows().min(board.columns()) + 1;
        let line = stride as i32;
        Self {
            line_count: board.rows().max(board.columns()),
            stride,
            lines_are_columns: board.columns() > board.rows(),
            margin_words: (stride + 1) / 64 + 1,
            offsets: [1, -1, line, -line, line + 1, -line - 1, line - 1, 1 - line],
            move_count: board.adjacency().moves().len(),
        }
    }

    /// One more than the largest spot that is a cell or next to one.
    pub fn spot_limit(&self) -> usize {
        (self.pitch() + self.margin_words) * 64
    }

    /// The number of directions, 4 or 8. Direction `d ^ 1` is the opposite of `d`, and the
    /// diagonals come last.
    #[inline]
    pub fn directions(&self) -> usize {
        self.move_count
    }

    /// The spot one move from the cell at `spot`. It may be in the margin.
    #[inline]
    pub fn step(&self, spot: Spot, direction: usize) -> Spot {
        Spot(spot.0.wrapping_add_signed(self.offsets[direction % 8]))
    }

    /// The spots one move from the cell at `spot`, by direction.
    #[inline]
    pub fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.offsets().iter().map(move |&offset| Spot(spot.0.wrapping_add_signed(offset)))
    }

    /// Whether `to` is one move from the cell at `from`.
    #[inline]
    pub fn touch(&self, from: Spot, to: Spot) -> bool {
        self.around(from).any(|spot| spot == to)
    }

    /// The fewest moves between two cells, were nothing in the way.
    #[inline]
    pub fn distance(&self, from: Spot, to: Spot) -> usize {
        let (from, to) = (self.line_and_along(from), self.line_and_along(to));
        let (across, along) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        if self.move_count > 4 { across.max(along) } else { across + along }
    }

    /// The board's cell at `spot`, which must not be in the margin.
    #[inline]
    pub fn cell(&self, spot: Spot) -> Cell {
        let (line, along) = self.line_and_along(spot);
        self.cell_in_line(line, along)
    }

    /// Each cell's spot, in increasing order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let (grid, (lines, length)) = (*self, self.size());
        (0..lines).flat_map(move |line| (0..length).map(move |along| grid.spot(line, along)))
    }

    /// The spots of the cells that pass `test`, in increasing order.
    pub fn spots_where(
        &self,
        test: impl Fn(Spot) -> bool,
        meter: &mut Meter,
    ) -> Result<Vec<Spot>, Stop> {
        let mut spots = Vec::new();
        for line in 0..self.line_count {
            meter.spend(1 + self.stride as u64 / 4)?;
            let all = (0..self.stride - 1).map(|along| self.spot(line, along));
            spots.extend(all.filter(|&spot| test(spot)));
        }
        Ok(spots)
    }

    /// The board's symbols by spot, with [`Symbol::NONE`] in the margin.
    pub fn spread(&self, board: &Board, meter: &mut Meter) -> Result<Vec<Symbol>, Stop> {
        let mut symbols = Vec::with_capacity(self.spot_limit());
        for line in 0..self.line_count {
            meter.spend(1 + self.stride as u64 / 4)?;
            symbols.resize(self.spot(line, 0).index(), Symbol::NONE);
            let cells = (0..self.stride - 1).map(|along| self.cell_in_line(line, along));
            symbols.extend(cells.map(|cell| board.symbol(cell)));
        }
        symbols.resize(self.spot_limit(), Symbol::NONE);
        Ok(symbols)
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.line_count * (self.stride - 1)
    }

    /// The cell's colour on a chessboard: 0 for the top-left cell's, or 1.
    #[inline]
    pub(crate) fn colour(&self, spot: Spot) -> usize {
        let (line, along) = self.line_and_along(spot);
        (line + along) % 2
    }

    #[inline]
    pub(crate) fn offsets(&self) -> &[i32] {
        &self.offsets[..self.move_count]
    }

    /// The 64-bit words in a set of spots: the leading margin and then the lines.
    pub(crate) fn pitch(&self) -> usize {
        self.margin_words + (self.line_count * self.stride).div_ceil(64)
    }

    /// The number of lines, and of cells in each.
    pub fn size(&self) -> (usize, usize) {
        (self.line_count, self.stride - 1)
    }

    /// The spot that is `along` from the start of `line`.
    #[inline]
    pub fn spot(&self, line: usize, along: usize) -> Spot {
        Spot::new(self.margin_words * 64 + line * self.stride + along)
    }

    /// The line of the cell at `spot`, and how far along it is.
    #[inline]
    pub fn line_and_along(&self, spot: Spot) -> (usize, usize) {
        let index = spot.index() - self.margin_words * 64;
        (index / self.stride, index % self.stride)
    }

    #[inline]
    fn cell_in_line(&self, line: usize, along: usize) -> Cell {
        Cell::new(if self.lines_are_columns {
            along * self.line_count + line
        } else {
            line * (self.stride - 1) + along
        })
    }
}
