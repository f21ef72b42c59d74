//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/7569>
//!
//! One BFS that starts from all the ripe tomatoes at once gives each its day: O(cells) time.

use grid_core::{Frames, Grid, ScanError, Scanner, Steps, or_minus_one};

const UNRIPE: i8 = 0;
const RIPE: i8 = 1;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let cols = input.number()?;
    let rows: usize = input.number()?;
    let layers: usize = input.number()?;
    let trays: Grid<i8> = input.number_grid(layers * rows, cols)?;
    let has_tomato = trays.cells().iter().any(|&slot| slot == UNRIPE || slot == RIPE);
    input.promise(has_tomato, "there is a tomato")?;

    let days = trays.steps_in_box(layers, trays.find_all(&RIPE), |&slot| slot == UNRIPE);
    let all_ripen = days.unreached() == 0;

    show(frames, &trays, rows, &days, all_ripen);
    Ok(or_minus_one(all_ripen.then_some(days.greatest())))
}

/// Shows the trays, of so many `rows` each, side by side.
fn show(frames: &mut Frames, trays: &Grid<i8>, rows: usize, days: &Steps, all_ripen: bool) {
    frames.legend(". unripe, # empty slot, | next tray, ! never ripens, N day on which it ripens");
    let picture = |today: u32, unripe: char| {
        let stacked =
            days.up_to(today).over(&trays.map(|slot| if slot == UNRIPE { unripe } else { '#' }));
        let lines = (0..rows).map(|row| {
            let in_each_tray: Vec<&[String]> = stacked.rows().skip(row).step_by(rows).collect();
            in_each_tray.join(&"|".to_owned())
        });
        Grid::from_rows(lines).expect("the trays are of one size")
    };
    for today in 0..=days.greatest() {
        frames.show(format_args!("day {today}"), || picture(today, '.'));
    }
    if !all_ripen {
        frames.show("! never ripens", || picture(days.greatest(), '!'));
    }
}
