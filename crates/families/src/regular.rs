//! Regular boards, with a word along a route that a person sees at once.

use super::canvas::{Canvas, Drawn, find};

/// A row and a column.
type Point = (usize, usize);

/// Where a cell comes along a route, as a key to sort by, on a board whose last cell is given.
type Route = fn(Point, Point) -> [usize; 3];

/// The last two need eight neighbours.
const ROUTES: [(&str, Route); 4] = [
    // Along each row and back along the next.
    ("rows", |(row, column), last| [row, [column, last.1 - column][row % 2], 0]),
    ("spiral", |(row, column), last| match ring((row, column), last) {
        ring if ring == row || ring == last.1 - column => [ring, 0, row + column],
        ring => [ring, 1, last.0 - row + last.1 - column],
    }),
    // Up and down between two rows at a time.
    ("zigzag", |(row, column), last| [row / 2, [column, last.1 - column][row / 2 % 2], row]),
    // Along each diagonal and back along the next.
    ("diagonals", |(row, column), last| [row + column, [row, last.0 - row][(row + column) % 2], 0]),
];

/// How far a cell is from the nearest edge.
fn ring((row, column): Point, last: Point) -> usize {
    row.min(column).min(last.0 - row).min(last.1 - column)
}

pub(super) fn regular(canvas: &mut Canvas) -> Drawn {
    let (columns, last) = (canvas.columns, (canvas.rows - 1, canvas.columns - 1));
    let (kind, period) = (canvas.below(7), 2 + canvas.below(3));
    canvas.paint(|row, column| {
        let is_b = match kind {
            0 => row % period == 0,                                 // stripes
            1 => (row + column) % period == 0,                      // slanting stripes
            2 => (row / period + column / period) % 2 == 0,         // blocks
            3 => row % period == 1 && column % period == 0,         // dots
            4 => ring((row, column), last) % period == 1,           // rings
            5 => (row * columns + column) % (period + 1) == 0,      // a repeated text
            _ => (row.count_ones() + column.count_ones()) % 2 == 1, // Thue and Morse's sequence
        };
        if is_b { b'b' } else { b'a' }
    });
    let (name, route) = canvas.variant(&ROUTES[..canvas.adjacency.moves().len() / 2]);
    canvas.origin = Some(name);
    let mut path = Vec::from_iter(0..canvas.cells.len());
    path.sort_by_cached_key(|cell| route((cell / columns, cell % columns), last));
    path.truncate(canvas.length);
    find(&Vec::from_iter(path.iter().map(|&cell| canvas.cells[cell])), Some(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_route_is_a_path_on_every_shape() {
        for (index, (name, route)) in ROUTES.into_iter().enumerate() {
            for last in (0..64).map(|shape| (shape / 8, shape % 8)) {
                let row = |row| (0..=last.1).map(move |column| (row, column));
                let mut path = Vec::from_iter((0..=last.0).flat_map(row));
                path.sort_by_key(|&point| route(point, last));
                for [from, to] in path.array_windows() {
                    let (down, right) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
                    let distance = if index < 2 { down + right } else { down.max(right) };
                    assert_eq!(distance, 1, "{name} up to {last:?}");
                }
            }
        }
    }
}
