//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/9465>
//!
//! For each sticker, find the best total that ends with it. The sticker before it is in the other
//! row, one or two columns back: a longer gap would have room for one more. O(cols) time a sheet.

use std::iter::successors;

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    frames.legend(". not taken, N score or best total (as the frame's heading says)");
    let mut answers = Vec::new();
    for number in 1..=input.number::<usize>()? {
        let cols = input.number()?;
        let scores: Grid<u32> = input.number_grid(2, cols)?;

        let mut totals = scores.clone();
        for col in 1..cols {
            for row in 0..2 {
                let before = best_before(&totals, (row, col));
                totals[(row, col)] += before.map_or(0, |at| totals[at]);
            }
        }
        let top = (0, cols - 1);
        let bottom = (1, cols - 1);
        let last = if totals[top] >= totals[bottom] { top } else { bottom };

        show(frames, number, &scores, &totals, last);
        answers.push(totals[last].to_string());
    }
    Ok(answers.join("\n"))
}

/// The best sticker to take just before this one. The first column has none.
fn best_before(totals: &Grid<u32>, (row, col): Position) -> Option<Position> {
    let candidates = (col.saturating_sub(2)..col).map(|earlier| (1 - row, earlier));
    candidates.max_by_key(|&at| totals[at])
}

fn show(
    frames: &mut Frames,
    number: usize,
    scores: &Grid<u32>,
    totals: &Grid<u32>,
    last: Position,
) {
    frames.show(format_args!("sheet {number}"), || scores);
    frames.show("best totals", || totals);
    frames.show(format_args!("taken: sum {}", totals[last]), || {
        let mut picture = scores.map(|_| ".".to_owned());
        for at in successors(Some(last), |&at| best_before(totals, at)) {
            picture[at] = scores[at].to_string();
        }
        picture
    });
}
