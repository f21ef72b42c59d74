//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/4991>
//!
//! There are at most 10 dirty cells, so BFS over (cell, bit mask of those cleaned):
//! O(2¹⁰ × rows × cols) time a room.

use grid_core::{Frames, Grid, Paths, Position, ScanError, Scanner, Size, bfs, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    frames.legend(". floor, # furniture, D dirt, o robot, * its way here, ! dirt out of reach");
    let mut answers = Vec::new();
    loop {
        let cols = input.number()?;
        let rows = input.number()?;
        if rows == 0 {
            return Ok(answers.join("\n"));
        }
        let room = input.char_grid(rows, cols)?.translated("x*", "#D");
        answers.push(or_minus_one(fewest_steps(&room, frames)));
    }
}

fn fewest_steps(room: &Grid<char>, frames: &mut Frames) -> Option<u64> {
    let size = room.size();
    let mut bits = Grid::filled(size, 0);
    for (index, at) in room.find_all(&'D').enumerate() {
        bits[at] = 1 << index;
    }
    let all: usize = bits.cells().iter().sum();
    let paths = bfs((size, all + 1), [(room.find(&'o')?, 0)], |(at, cleaned)| {
        let open = bits.cells_beside(at).filter(|&(near, _)| room[near] != '#');
        open.map(move |(near, bit)| (near, cleaned | bit))
    });

    let ends = size.positions().filter_map(|at| Some((paths.cost((at, all))?, at)));
    let best = ends.min();

    show(frames, room, &paths, best.map(|(_, end)| (end, all)));
    best.map(|(steps, _)| steps)
}

/// Shows the robot at each dirty cell on its way to `goal`, or else the dirt that it cannot reach.
fn show(
    frames: &mut Frames,
    room: &Grid<char>,
    paths: &Paths<(Size, usize)>,
    goal: Option<(Position, usize)>,
) {
    frames.show("start", || room);
    let Some(goal) = goal else {
        frames.show("no way to !", || {
            let costs = paths.costs();
            room.marked(room.find_all(&'D').filter(|&at| costs[at].is_none()), '!')
        });
        return;
    };
    let mut floor = room.translated("o", ".");
    let path = paths.path_to(goal);
    let mut last_cleaned = 0;
    for (step, &(at, _)) in path.iter().enumerate() {
        if floor[at] == 'D' {
            floor[at] = '.';
            frames.show(format_args!("step {step}"), || {
                let way = path[last_cleaned..step].iter().map(|&(passed, _)| passed);
                floor.marked(way, '*').marked([at], 'o')
            });
            last_cleaned = step;
        }
    }
}
