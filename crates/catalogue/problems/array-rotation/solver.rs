//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17406>
//!
//! There are at most 6 rotations, so try all 720 orders.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let count = input.number()?;
    let array: Grid<u32> = input.number_grid(rows, cols)?;
    let size = array.size();
    let mut squares = Vec::new();
    for _ in 0..count {
        let centre = input.position(size, 1)?;
        let reach = input.number()?;
        input.promise(reach <= size.inset(centre), "each square fits the array")?;
        squares.push((centre, reach));
    }

    let orders = squares.into_iter().permutations(count);
    let best =
        orders.min_by_key(|order| least_row(&after_all(&array, order)).0).unwrap_or_default();
    let (sum, _) = least_row(&after_all(&array, &best));

    show(frames, array, &best);
    Ok(sum)
}

/// The array after rotating these squares, each a centre and a reach.
fn after_all(array: &Grid<u32>, order: &[(Position, usize)]) -> Grid<u32> {
    let mut array = array.clone();
    for &(centre, reach) in order {
        rotate(&mut array, centre, reach);
    }
    array
}

/// The least sum of a row, and that row.
fn least_row(array: &Grid<u32>) -> (u32, usize) {
    let sums = array.rows().map(|row| row.iter().sum());
    sums.zip(0..).min().unwrap_or_default()
}

fn rotate(array: &mut Grid<u32>, (row, col): Position, reach: usize) {
    for ring in 1..=reach {
        let mut at = (row - ring, col - ring);
        let mut carried = array[at];
        for direction in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
            for next in array.size().ray(at, direction).take(2 * ring) {
                std::mem::swap(&mut carried, &mut array[next]);
                at = next;
            }
        }
    }
}

fn show(frames: &mut Frames, mut array: Grid<u32>, order: &[(Position, usize)]) {
    frames.legend(". in another row, N number: the frames follow the best order");
    frames.show("start", || &array);
    for &((row, col), reach) in order {
        rotate(&mut array, (row, col), reach);
        frames.show(
            format_args!("rotated around ({}, {}); rings: {reach}", row + 1, col + 1),
            || &array,
        );
    }
    let (sum, least) = least_row(&array);
    frames.show(format_args!("least row: sum {sum}"), || {
        array.marked(array.size().positions().filter(|&(row, _)| row != least), '.')
    });
}
