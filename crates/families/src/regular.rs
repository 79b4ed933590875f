//! Regular boards, with a word along a route that a person sees at once.

use super::Drawn;
use super::canvas::{Canvas, find};

/// A row and a column.
type Point = (usize, usize);

/// Each route is an order of the cells, given by a key. The last two need eight neighbours.
#[derive(Clone, Copy)]
enum Route {
    /// Along each row and back along the next.
    Rows,
    Spiral,
    /// Up and down between two rows at a time.
    Zigzag,
    /// Along each diagonal and back along the next.
    Diagonals,
}

impl Route {
    fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Spiral => "spiral",
            Self::Zigzag => "zigzag",
            Self::Diagonals => "diagonals",
        }
    }

    fn key(self, (row, column): Point, (rows, columns): Point) -> [usize; 3] {
        let (up, left) = (rows - 1 - row, columns - 1 - column);
        match self {
            Self::Rows => [row, [column, left][row % 2], 0],
            Self::Zigzag => [row / 2, [column, left][row / 2 % 2], row],
            Self::Diagonals => [row + column, [row, up][(row + column) % 2], 0],
            Self::Spiral => match ring((row, column), (rows, columns)) {
                ring if ring == row || ring == left => [ring, 0, row + column],
                ring => [ring, 1, up + left],
            },
        }
    }
}

/// How far a cell is from the nearest edge.
fn ring((row, column): Point, (rows, columns): Point) -> usize {
    row.min(column).min(rows - 1 - row).min(columns - 1 - column)
}

pub(super) fn regular(canvas: &mut Canvas) -> Drawn {
    let shape @ (_, columns) = (canvas.rows, canvas.columns);
    let (kind, period) = (canvas.below(7), 2 + canvas.below(3));
    canvas.paint(|row, column| {
        let is_b = match kind {
            0 => row % period == 0,                                 // stripes
            1 => (row + column) % period == 0,                      // slanting stripes
            2 => (row / period + column / period) % 2 == 0,         // blocks
            3 => row % period == 1 && column % period == 0,         // dots
            4 => ring((row, column), shape) % period == 1,          // rings
            5 => (row * columns + column) % (period + 1) == 0,      // a repeated text
            _ => (row.count_ones() + column.count_ones()) % 2 == 1, // Thue and Morse's sequence
        };
        if is_b { b'b' } else { b'a' }
    });
    let routes = [Route::Rows, Route::Spiral, Route::Zigzag, Route::Diagonals];
    let route = canvas.variant(&routes[..canvas.adjacency.moves().len() / 2]);
    canvas.origin = Some(route.name());
    let mut path = Vec::from_iter(0..canvas.cells.len());
    path.sort_by_cached_key(|cell| route.key((cell / columns, cell % columns), shape));
    path.truncate(canvas.length);
    find(&Vec::from_iter(path.iter().map(|&cell| canvas.cells[cell])), Some(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_route_is_a_path_on_every_shape() {
        let routes = [Route::Rows, Route::Spiral, Route::Zigzag, Route::Diagonals];
        for (index, route) in routes.into_iter().enumerate() {
            for shape @ (rows, columns) in (0..64).map(|it| (1 + it / 8, 1 + it % 8)) {
                let mut path =
                    Vec::from_iter((0..rows * columns).map(|it| (it / columns, it % columns)));
                path.sort_by_key(|&point| route.key(point, shape));
                for [from, to] in path.array_windows() {
                    let (down, right) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
                    let distance = if index < 2 { down + right } else { down.max(right) };
                    assert_eq!(distance, 1, "{} on {shape:?}", route.name());
                }
            }
        }
    }
}
