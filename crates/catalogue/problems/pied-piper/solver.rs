//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/16724>
//!
//! Every walk ends in a loop, and each loop needs one shelter. Join each cell to the next with
//! union-find: an arrow between two cells that are already joined closes a loop. It takes nearly
//! O(rows × cols) time.

use grid_core::{
    Direction, DisjointSets, Frames, Grid, Position, ScanError, Scanner, Space, regions,
};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let arrows = input.char_grid(rows, cols)?.translated("UDLR", "^v<>");
    let size = arrows.size();

    let mut groups = DisjointSets::new(size.cells());
    let mut shelters = Vec::new();
    for at in size.positions() {
        let next = input.promised(follow(&arrows, at), "no arrow points off the map")?;
        if !groups.merge(size.index(at), size.index(next)) {
            shelters.push(at);
        }
    }

    show(frames, &arrows, &mut groups, &shelters);
    Ok(shelters.len())
}

/// Where the arrow on a cell leads, unless that is off the map.
fn follow(arrows: &Grid<char>, at: Position) -> Option<Position> {
    let direction = match arrows[at] {
        '^' => Direction::Up,
        'v' => Direction::Down,
        '<' => Direction::Left,
        _ => Direction::Right,
    };
    arrows.size().step(at, direction)
}

fn show(
    frames: &mut Frames,
    arrows: &Grid<char>,
    groups: &mut DisjointSets,
    shelters: &[Position],
) {
    let size = arrows.size();
    frames.legend(
        "^ up, v down, < left, > right, a leads to the first loop (b the next and so on), * shelter",
    );
    frames.show("arrows", || arrows);
    frames.show(format_args!("shelters: {}", shelters.len()), || {
        let roots = Grid::from_fn(size, |at| groups.root(size.index(at)));
        let same_group = |at| roots.neighbours4_where(at, |&root| root == roots[at]);
        regions(size, |_| true, same_group).picture().marked(shelters.iter().copied(), '*')
    });
}
