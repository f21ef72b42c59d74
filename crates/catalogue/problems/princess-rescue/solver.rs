//! A hero walks a cell an hour, from the top left of a castle to the princess at the bottom right.
//! Once he has found the sword, he can walk through walls. Count the fewest hours, or answer `Fail`
//! if they are over the limit.
//!
//! He either walks round the walls, or fetches the sword and then goes straight. One BFS gives the
//! hours to both the princess and the sword: O(rows × cols) time.

use grid_core::{Frames, ScanError, Scanner, bfs, manhattan};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let limit: u64 = input.number()?;
    let castle = input.char_grid(rows, cols)?.translated("012", ".#S");
    let size = castle.size();
    let sword = input.promised(castle.find(&'S'), "there is a sword")?;
    let princess = size.far_corner();

    let paths = bfs(size, [(0, 0)], |at| castle.neighbours4_where(at, |&cell| cell != '#'));
    let unarmed = paths.cost(princess);
    let straight = manhattan(sword, princess) as u64;
    let armed = paths.cost(sword).map(|hours| hours + straight);

    frames.legend(
        ". floor, # wall, S sword, * path, + path with the sword, ! out of reach, N hours from the start",
    );
    frames.show(format_args!("limit: {limit}"), || &castle);
    if let Some(hours) = unarmed {
        frames.show(format_args!("no sword: {hours}"), || {
            castle.marked(paths.path_to(princess), '*')
        });
    } else {
        frames.show("no way with no sword", || paths.costs().over(&castle).marked([princess], '!'));
    }
    if let Some(hours) = armed {
        frames.show(format_args!("with the sword: {hours}"), || {
            let down = (sword.0 + 1..rows).map(|row| (row, sword.1));
            let right = (sword.1 + 1..cols).map(|col| (rows - 1, col));
            let picture = castle.marked(paths.path_to(sword), '*');
            picture.marked(down.chain(right), '+').marked([sword], 'S')
        });
    } else {
        frames.show("no way to the sword", || paths.costs().over(&castle).marked([sword], '!'));
    }

    let fewest = [unarmed, armed].into_iter().flatten().min();
    if unarmed.is_some() && fewest == unarmed {
        frames.show("best: no sword", || castle.marked(paths.path_to(princess), '*'));
    }
    let in_time = fewest.filter(|&hours| hours <= limit);
    Ok(in_time.map_or("Fail".to_owned(), |hours| hours.to_string()))
}
