//! The method to learn: one flood fill of the outside air, carried on from hour to hour.
//!
//! **Idea.** Each cell counts down the sides on outside air that it still needs: 1 if it is empty,
//! 2 if it is cheese. An empty cell that reaches 0 is air at once; cheese is air from the next hour.
//!
//! **Why it is right.** Outside air only grows, so a side that it has touched stays touched. A hole
//! is touched only when its wall has melted, and then the flood crosses it within the hour.
//!
//! **Why not flood anew.** A flood from the border in every hour costs cells × hours. That passes at
//! 100 × 100, but not far beyond. Here each side is touched once: O(rows × cols) time.

use grid_core::{Grid, Position};

use crate::Tray;

/// The number of hours until no cheese is left.
pub fn solve(tray: &Tray) -> u64 {
    trace(tray).cells().iter().copied().max().unwrap_or(0).into()
}

/// The hour in which each cell melts, or 0 if it is not cheese.
pub fn trace(tray: &Tray) -> Grid<u32> {
    let size = tray.cheese.size();
    let mut needs = tray.cheese.map(|cheese| 1 + cheese);
    let mut hours = Grid::filled(size, 0);
    // A worklist with an entry for each newly touched side. The first are those beyond the grid.
    let outer_sides = |at| std::iter::repeat(at).take(4 - size.neighbours4(at).count());
    let mut touched: Vec<Position> = size.border().flat_map(outer_sides).collect();
    let mut touched_next_hour = Vec::new();
    let mut hour = 0;
    while !touched.is_empty() {
        hour += 1;
        while let Some(at) = touched.pop() {
            if needs[at] == 0 {
                continue;
            }
            needs[at] -= 1;
            if needs[at] == 0 && tray.cheese[at] == 0 {
                touched.extend(size.neighbours4(at));
            } else if needs[at] == 0 {
                hours[at] = hour;
                touched_next_hour.extend(size.neighbours4(at));
            }
        }
        std::mem::swap(&mut touched, &mut touched_next_hour);
    }
    hours
}
