//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/11660>
//!
//! Use 2D prefix sums: for each cell, store the sum of the rectangle from the top left to it. Four
//! of these give any rectangle's sum, so it all takes O(n² + queries) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

/// There can be 100,000 queries, and they all work alike.
const QUERIES_SHOWN: usize = 20;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let n = input.number()?;
    let queries: usize = input.number()?;
    let table: Grid<u32> = input.number_grid(n, n)?;

    // Row 0 and column 0 stay 0, so a rectangle at the edge needs no special case.
    let mut prefix = Grid::filled(input.size(n + 1, n + 1)?, 0);
    for row in 1..=n {
        let mut row_sum = 0;
        for col in 1..=n {
            row_sum += table[(row - 1, col - 1)];
            prefix[(row, col)] = prefix[(row - 1, col)] + row_sum;
        }
    }
    frames.legend(". not needed, N value or prefix sum (as the frame's heading says)");
    frames.show("table", || &table);
    frames.show("prefix sums", || &prefix);

    let mut answers = Vec::new();
    for query in 1..=queries {
        let top: usize = input.number()?;
        let left: usize = input.number()?;
        let bottom: usize = input.number()?;
        let right: usize = input.number()?;
        let corners = [(bottom, right), (top - 1, left - 1), (top - 1, right), (bottom, left - 1)];
        let [whole, overlap, above, beside] = corners.map(|at| prefix[at]);
        // The parts above and beside the rectangle overlap, so that part is taken away twice.
        let sum = whole + overlap - above - beside;
        if query <= QUERIES_SHOWN {
            show_query(frames, &prefix, query, corners, sum);
        }
        answers.push(sum.to_string());
    }
    Ok(answers.join("\n"))
}

fn show_query(
    frames: &mut Frames,
    prefix: &Grid<u32>,
    query: usize,
    corners: [Position; 4],
    sum: u32,
) {
    let [whole, overlap, above, beside] = corners.map(|at| prefix[at]);
    frames.show(
        format_args!("query {query}: {whole} + {overlap} - {above} - {beside} = {sum}"),
        || prefix.marked(prefix.size().positions().filter(|at| !corners.contains(at)), '.'),
    );
}
