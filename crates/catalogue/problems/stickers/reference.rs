//! The rules, column by column: take the top sticker, the bottom one or neither. It allows gaps of
//! any length, which the solver rules out.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let mut answers = Vec::new();
    for _ in 0..input.number::<usize>()? {
        let cols = input.number()?;
        let scores: Grid<u32> = input.number_grid(2, cols)?;
        let mut best = Totals::default();
        for col in 0..cols {
            best = Totals {
                top: scores[(0, col)] + best.bottom.max(best.neither),
                bottom: scores[(1, col)] + best.top.max(best.neither),
                neither: best.greatest(),
            };
        }
        answers.push(best.greatest().to_string());
    }
    Ok(answers.join("\n"))
}

/// The best total so far, for each choice in the latest column.
#[derive(Default)]
struct Totals {
    top: u32,
    bottom: u32,
    neither: u32,
}

impl Totals {
    fn greatest(&self) -> u32 {
        self.top.max(self.bottom).max(self.neither)
    }
}
