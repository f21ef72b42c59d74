//! Each day, a ripe tomato ripens those that share a side with it. Count the days until all are
//! ripe, or answer -1 if some never will be.
//!
//! One BFS that starts from all the ripe tomatoes at once gives each its day: O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, bfs, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let tray = input.number_grid(rows, cols)?.map(|cell: i8| match cell {
        1 => 'R',
        0 => '.',
        _ => '#',
    });
    frames.legend(
        "R ripe at first, . unripe, # empty slot, ! never ripens, N day on which it ripens",
    );
    frames.show("start", || &tray);

    let size = tray.size();
    let ripening =
        bfs(size, tray.find_all(&'R'), |at| tray.neighbours4_where(at, |&cell| cell == '.'));
    ripening.show_waves(frames, "day", &tray);

    let all_ripen = tray.find_all(&'.').all(|at| ripening.cost(at).is_some());
    if !all_ripen {
        frames.show("! never ripens", || ripening.costs().over(&tray.translated(".", "!")));
    }
    Ok(or_minus_one(all_ripen.then(|| ripening.greatest_cost())))
}
