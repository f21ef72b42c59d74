//! Each day, a ripe tomato in a stack of trays ripens those beside, above and below it. Count the
//! days until all are ripe, or answer -1 if some never will be.
//!
//! One BFS that starts from all the ripe tomatoes at once gives each its day: O(cells) time.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, bfs, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let cols = input.number()?;
    let rows = input.number()?;
    let layers = input.number()?;
    let size = input.size(rows, cols)?;
    let mut trays: Vec<Grid<i8>> = Vec::new();
    for _ in 0..layers {
        trays.push(input.number_grid(rows, cols)?);
    }
    let slot = |(at, layer): (Position, usize)| trays[layer][at];
    let slots_with = |content: &'static i8| {
        let trays = trays.iter().enumerate();
        trays.flat_map(move |(layer, tray)| tray.find_all(content).map(move |at| (at, layer)))
    };
    input.promise(slots_with(&0).chain(slots_with(&1)).next().is_some(), "there is a tomato")?;

    let ripening = bfs((size, layers), slots_with(&1), |node| {
        size.neighbours6(layers, node).filter(|&near| slot(near) == 0)
    });
    let last_day = ripening.greatest_cost();

    frames.legend(". unripe, # empty slot, | next tray, ! never ripens, N day on which it ripens");
    let side_by_side = input.size(rows, layers * (cols + 1) - 1)?;
    let picture = |today: u64, unripe: char| {
        Grid::from_fn(side_by_side, |(row, col)| {
            if col % (cols + 1) == cols {
                return "|".to_owned();
            }
            let node = ((row, col % (cols + 1)), col / (cols + 1));
            let day = ripening.cost(node).filter(|&day| day <= today);
            day.map_or(String::from(if slot(node) == 0 { unripe } else { '#' }), |day| {
                day.to_string()
            })
        })
    };
    for today in 0..=last_day {
        frames.show(format_args!("day {today}"), || picture(today, '.'));
    }
    let all_ripen = slots_with(&0).all(|node| ripening.cost(node).is_some());
    if !all_ripen {
        frames.show("! never ripens", || picture(last_day, '!'));
    }
    Ok(or_minus_one(all_ripen.then_some(last_day)))
}
