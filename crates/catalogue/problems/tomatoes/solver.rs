//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/7576>
//!
//! One BFS that starts from all the ripe tomatoes at once gives each its day: O(rows × cols) time.

use grid_core::{Frames, Grid, ScanError, Scanner, Steps, or_minus_one};

const UNRIPE: i8 = 0;
const RIPE: i8 = 1;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let tray: Grid<i8> = input.number_grid(rows, cols)?;

    let days = tray.steps_from(tray.find_all(&RIPE), |&slot| slot == UNRIPE);
    let all_ripen = days.unreached() == 0;

    show(frames, &tray, &days);
    Ok(or_minus_one(all_ripen.then_some(days.greatest())))
}

fn show(frames: &mut Frames, tray: &Grid<i8>, days: &Steps) {
    if !frames.is_watched() {
        return;
    }
    frames.legend(
        "R ripe at first, . unripe, # empty slot, ! never ripens, N day on which it ripens",
    );
    let tray = tray.map(|slot| match slot {
        RIPE => 'R',
        UNRIPE => '.',
        _ => '#',
    });
    frames.show("start", || &tray);
    days.show_waves(frames, "day", &tray);
    if days.unreached() > 0 {
        frames.show("! never ripens", || days.over(&tray.translated(".", "!")));
    }
}
