//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/14442>
//!
//! BFS over (cell, walls broken so far): a cell that is reached later with fewer broken walls is
//! not the same node. It takes O(k × rows × cols) time. There can be 11 million nodes, so the answer
//! comes from `fewest_steps`, which stores no paths.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, bfs, fewest_steps, or_minus_one};

const WALL: char = '1';
const START: Node = ((0, 0), 0);

/// A cell, and the walls broken on the way there.
type Node = (Position, usize);

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let most_broken: usize = input.number()?;
    let map = input.char_grid(rows, cols)?;

    let space = (map.size(), most_broken + 1);
    let is_goal = |(at, _)| at == map.size().far_corner();
    let steps = fewest_steps(space, [START], is_goal, |node| onward(&map, most_broken, node));
    let answer = or_minus_one(steps.map(|steps| steps + 1));

    show(frames, &map, most_broken, &answer);
    Ok(answer)
}

fn onward(
    map: &Grid<char>,
    most_broken: usize,
    (at, broken): Node,
) -> impl Iterator<Item = Node> + '_ {
    let steps =
        map.cells_beside(at).map(move |(near, &cell)| (near, broken + usize::from(cell == WALL)));
    steps.filter(move |&(_, broken)| broken <= most_broken)
}

/// Searches again, and keeps the paths this time.
fn show(frames: &mut Frames, map: &Grid<char>, most_broken: usize, answer: &str) {
    if !frames.is_watched() {
        return;
    }
    frames.legend(
        ". floor, # wall, * path, B broken wall, ! goal out of reach, N steps from the start",
    );
    let paths = bfs((map.size(), most_broken + 1), [START], |node| onward(map, most_broken, node));
    let map = map.translated("01", ".#");
    paths.show_waves(frames, "step", &map);
    let goal = paths.cheapest_at(map.size().far_corner());
    let mark = |(at, _)| if map[at] == '#' { 'B' } else { '*' };
    paths.show_marked_path(frames, format_args!("cells: {answer}"), goal, &map, mark);
}
