//! A shark of size 2 swims past fish no larger than itself, and eats smaller ones: always the
//! nearest, and of those the topmost and then the leftmost. It grows by 1 after as many fish as its
//! size. Count its steps until it can eat no more.
//! Statement: <https://acmicpc.net/problem/16236>
//!
//! One BFS for each meal: O(n⁴) time.

use grid_core::{Frames, Grid, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let mut sea: Grid<u8> = input.number_grid(n, n)?;
    let mut shark = sea.find(&9).ok_or_else(|| input.error("there is no shark"))?;

    frames.legend("0 water, S shark, ! smaller fish out of reach, N size of a fish");
    let size = sea.size();
    let mut shark_size = 2;
    let mut eaten = 0;
    let mut time = 0;
    loop {
        sea[shark] = 0;
        frames.show(format_args!("time {time}: size {shark_size}"), || sea.marked([shark], 'S'));
        let steps = sea.steps_from([shark], |&cell| cell <= shark_size);
        let prey = || size.positions().filter(|&at| (1..shark_size).contains(&sea[at]));
        // Tuples compare from the left: by distance, then row, then column.
        let Some((distance, meal)) = prey().filter_map(|at| Some((steps.to(at)?, at))).min() else {
            frames.show("no prey in reach", || sea.marked([shark], 'S').marked(prey(), '!'));
            return Ok(time);
        };
        time += distance;
        shark = meal;
        eaten += 1;
        if eaten == shark_size {
            shark_size += 1;
            eaten = 0;
        }
    }
}
