//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/13460>
//!
//! BFS in which a node is the places of both marbles. There are at most 64 × 64 such pairs.

use grid_core::{
    Direction, Frames, Grid, Paths, Position, ScanError, Scanner, Size, Space, bfs, or_minus_one,
};
use itertools::{Itertools, iproduct};

const MOST_TILTS: u64 = 10;

#[derive(Clone, Copy, PartialEq)]
pub struct Marbles {
    pub red: Position,
    pub blue: Position,
}

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let board = input.char_grid(rows, cols)?;
    let red = input.promised(board.find(&'R'), "there is a red marble")?;
    let blue = input.promised(board.find(&'B'), "there is a blue marble")?;
    let hole = input.promised(board.find(&'O'), "there is a hole")?;
    let board = board.translated("RB", "..");
    let start = Marbles { red, blue };

    let paths = search(&board, start, hole);
    let tilts = paths.cost(paths.cheapest_at(hole));
    show(frames, &board, start, hole, &paths);
    Ok(or_minus_one(tilts.filter(|&tilts| tilts <= MOST_TILTS)))
}

/// The fewest tilts to each placing of the marbles in which blue has not dropped.
pub fn search(board: &Grid<char>, start: Marbles, hole: Position) -> Paths<(Size, usize)> {
    let size = board.size();
    bfs((size, size.cells()), [to_node(size, start)], |node| {
        let marbles = to_marbles(size, node);
        let after = Direction::ALL.map(|direction| tilted(board, marbles, direction));
        after.into_iter().filter(|after| after.blue != hole).map(|after| to_node(size, after))
    })
}

/// `bfs` takes a position and a numbered state. The state is the index of the blue marble's cell.
fn to_node(size: Size, marbles: Marbles) -> (Position, usize) {
    (marbles.red, size.index(marbles.blue))
}

fn to_marbles(size: Size, (red, state): (Position, usize)) -> Marbles {
    Marbles { red, blue: size.node(state) }
}

fn tilted(board: &Grid<char>, marbles: Marbles, direction: Direction) -> Marbles {
    let red = roll(board, marbles.red, marbles.blue, direction);
    let blue = roll(board, marbles.blue, red, direction);
    // If blue was in the way and has rolled on, red follows it.
    let red = roll(board, red, blue, direction);
    Marbles { red, blue }
}

/// Where a marble stops. The `other` marble blocks it, unless that one has dropped into the hole.
fn roll(board: &Grid<char>, mut at: Position, other: Position, direction: Direction) -> Position {
    for next in board.size().ray(at, direction) {
        let is_blocked = board[next] == '#' || (next == other && board[next] != 'O');
        if is_blocked || board[at] == 'O' {
            break;
        }
        at = next;
    }
    at
}

// The method ends here. The rest only draws frames.

fn show(
    frames: &mut Frames,
    board: &Grid<char>,
    start: Marbles,
    hole: Position,
    paths: &Paths<(Size, usize)>,
) {
    if !frames.is_watched() {
        return;
    }
    frames.legend(". empty, # wall, O hole, R red, B blue, * R in the hole, X both in the hole, r R can stop here");
    frames.show("start", || picture(board, start));
    show_trap(frames, board, paths, hole);
    let way = paths.path_to(paths.cheapest_at(hole));
    if way.is_empty() {
        frames.show("red never drops alone", || {
            paths.costs().map(|cost| cost.map(|_| 'r')).over(board)
        });
    }
    let way = way.into_iter().map(|node| to_marbles(board.size(), node)).collect_vec();
    show_tilts(frames, board, &way, "tilt");
}

/// Shows the marbles after each tilt of a `way`.
fn show_tilts(frames: &mut Frames, board: &Grid<char>, way: &[Marbles], word: &str) {
    for (tilts, (&before, &after)) in (1..).zip(way.iter().tuple_windows()) {
        let leads_there = |&direction: &Direction| tilted(board, before, direction) == after;
        let direction = Direction::ALL.into_iter().find(leads_there).expect("a tilt leads there");
        let remark = if after.red == after.blue {
            "; blue drops too: lost"
        } else if tilts > MOST_TILTS {
            "; more than 10 tilts"
        } else if after.red == before.red {
            "; only blue moves"
        } else {
            ""
        };
        frames
            .show(format_args!("{word} {tilts}: {direction:?}{remark}"), || picture(board, after));
    }
}

/// Shows the shortest way to drop both marbles, if a program that takes it for a win would be wrong.
fn show_trap(
    frames: &mut Frames,
    board: &Grid<char>,
    paths: &Paths<(Size, usize)>,
    hole: Position,
) {
    let size = board.size();
    let both_in = Marbles { red: hole, blue: hole };
    let drops_both = |node| {
        Direction::ALL
            .into_iter()
            .any(|direction| tilted(board, to_marbles(size, node), direction) == both_in)
    };
    let to_win = paths.cost(paths.cheapest_at(hole)).unwrap_or(u64::MAX).min(MOST_TILTS + 1);
    let nodes = iproduct!(size.positions(), 0..size.cells());
    let early = nodes.filter(|&node| paths.cost(node).is_some_and(|tilts| tilts + 1 < to_win));
    if let Some(node) = early.filter(|&node| drops_both(node)).min_by_key(|&node| paths.cost(node))
    {
        let way = paths
            .path_to(node)
            .into_iter()
            .map(|node| to_marbles(size, node))
            .chain([both_in])
            .collect_vec();
        show_tilts(frames, board, &way, "a losing try, tilt");
        frames.show("back at the start", || picture(board, way[0]));
    }
}

fn picture(board: &Grid<char>, marbles: Marbles) -> Grid<String> {
    let red = if board[marbles.red] == 'O' { '*' } else { 'R' };
    let blue = if marbles.blue == marbles.red { 'X' } else { 'B' };
    board.marked([marbles.red], red).marked([marbles.blue], blue)
}
