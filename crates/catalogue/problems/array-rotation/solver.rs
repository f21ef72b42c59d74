//! A rotation moves each ring of a square one cell clockwise. Do all the given rotations in any
//! order, so that the least sum of a row is as small as it can be. Print that sum.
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

    let least_row = |order: &[(Position, usize)], frames: &mut Frames| {
        let mut array = array.clone();
        frames.show("start", || &array);
        for &((row, col), reach) in order {
            rotate(&mut array, (row, col), reach);
            frames.show(format_args!("after {} {} {reach}", row + 1, col + 1), || &array);
        }
        let sums = array.rows().map(|row| row.iter().sum::<u32>());
        let (sum, least) = sums.zip(0..).min().unwrap_or_default();
        frames.show(format_args!("least row: sum {sum}"), || {
            array.marked(size.positions().filter(|&(row, _)| row != least), '.')
        });
        sum
    };
    let orders = squares.into_iter().permutations(count);
    let best = orders.min_by_key(|order| least_row(order, &mut Frames::default()));
    frames.legend(". in another row, N number: the frames follow the best order");
    Ok(least_row(&best.unwrap_or_default(), frames))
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
