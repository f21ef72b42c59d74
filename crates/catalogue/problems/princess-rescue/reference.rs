//! The rules, literally: BFS over the hero's cell and how many swords he holds, 0 or 1.

use grid_core::{Frames, Position, ScanError, Scanner, fewest_steps};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let limit: u32 = input.number()?;
    let castle = &input.char_grid(rows, cols)?;
    let size = castle.size();

    let onward = |(at, swords): (Position, usize)| {
        let steps = castle.neighbours4_where(at, |&cell| cell != '1' || swords == 1);
        steps.map(move |near| (near, if castle[near] == '2' { 1 } else { swords }))
    };
    let fewest = fewest_steps((size, 2), [((0, 0), 0)], |(at, _)| at == size.far_corner(), onward);
    let in_time = fewest.filter(|&hours| hours <= limit);
    Ok(in_time.map_or("Fail".to_owned(), |hours| hours.to_string()))
}
