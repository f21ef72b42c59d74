//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14500>
//!
//! The five tetrominoes, turned and mirrored, make 19 shapes. Try each in every place:
//! O(19 × rows × cols) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};
use itertools::Itertools;

const PIECES: [&str; 5] = ["####", "##\n##", "###\n#..", "##.\n.##", "###\n.#."];

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let paper: Grid<u32> = input.number_grid(rows, cols)?;

    let mut best_sum = 0;
    let mut best_cells = Vec::new();
    for shape in shapes() {
        let cells: [Position; 4] = shape.find_all(&'#').collect_array().expect("four cells");
        for top in 0..=rows - shape.size().rows() {
            for left in 0..=cols - shape.size().cols() {
                let covered = cells.map(|(row, col)| (top + row, left + col));
                let sum = covered.iter().map(|&at| paper[at]).sum();
                if sum > best_sum {
                    best_sum = sum;
                    best_cells = covered.to_vec();
                }
            }
        }
    }

    show(frames, &paper, &best_cells, best_sum);
    Ok(best_sum)
}

fn shapes() -> Vec<Grid<char>> {
    let mut shapes = Vec::new();
    for piece in PIECES {
        let mut shape: Grid<char> = piece.parse().expect("a rectangle");
        for _ in 0..4 {
            shapes.push(shape.mirrored());
            shape = shape.rotated();
            shapes.push(shape.clone());
        }
    }
    shapes.into_iter().unique().collect()
}

fn show(frames: &mut Frames, paper: &Grid<u32>, covered: &[Position], sum: u32) {
    frames.legend(". not covered, N number");
    frames.show("paper", || paper);
    frames.show(format_args!("best place: sum {sum}"), || {
        paper.marked(paper.size().positions().filter(|at| !covered.contains(at)), '.')
    });
}
