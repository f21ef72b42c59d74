//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14502>
//!
//! Try every three cells, each with a BFS from the viruses: at most 37,820 searches of 64 cells.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Steps};
use itertools::Itertools;

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut lab = input.char_grid(rows, cols)?.translated("012", ".#V");
    let viruses = lab.find_all(&'V').collect_vec();
    let empty = lab.find_all(&'.').collect_vec();

    let choices = empty.into_iter().array_combinations();
    let best = choices.max_by_key(|&walls| spread(&mut lab, &viruses, walls).unreached());
    let best = input.promised(best, "there is room for three walls")?;
    let arrival = spread(&mut lab, &viruses, best);

    show(frames, &lab, best, &arrival);
    Ok(arrival.unreached())
}

/// When the viruses would reach each cell with these new `walls`. The lab is left as it was.
fn spread(lab: &mut Grid<char>, viruses: &[Position], walls: [Position; 3]) -> Steps {
    for wall in walls {
        lab[wall] = '#';
    }
    let arrival = lab.steps_from(viruses.iter().copied(), |&cell| cell == '.');
    for wall in walls {
        lab[wall] = '.';
    }
    arrival
}

fn show(frames: &mut Frames, lab: &Grid<char>, walls: [Position; 3], arrival: &Steps) {
    frames.legend(". safe, # wall, W new wall, V virus, N when the virus arrives");
    frames.show("best walls", || lab.marked(walls, 'W'));
    frames.show(format_args!("after the spread: {} safe", arrival.unreached()), || {
        arrival.over(lab).marked(walls, 'W')
    });
}
