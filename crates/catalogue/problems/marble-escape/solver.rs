//! Tilting a board rolls a red and a blue marble as far as they can go. Print the fewest tilts that
//! drop the red one into the hole, or -1 if ten are not enough. The blue one must never drop, not
//! even in the same tilt.
//! Statement: <https://acmicpc.net/problem/13460>
//!
//! BFS in which a node is the places of both marbles. There are at most 64 × 64 such pairs.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner, Space, bfs, or_minus_one};

const MOST_TILTS: usize = 10;

#[derive(Clone, Copy)]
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

    frames.legend(". empty, # wall, O hole, R red, B blue, * red in the hole, r red can stop here");
    frames.show("start", || picture(&board, start));
    let way = shortest_way(&board, start, hole, frames);
    for (tilts, &marbles) in way.iter().enumerate().skip(1) {
        let remark = if tilts > MOST_TILTS { ": too many" } else { "" };
        frames.show(format_args!("tilt {tilts}{remark}"), || picture(&board, marbles));
    }
    let tilts = way.len().checked_sub(1);
    Ok(or_minus_one(tilts.filter(|&tilts| tilts <= MOST_TILTS)))
}

/// The marbles at the start, and after each tilt of a shortest way to win. Empty if there is none.
pub fn shortest_way(
    board: &Grid<char>,
    start: Marbles,
    hole: Position,
    frames: &mut Frames,
) -> Vec<Marbles> {
    // `bfs` takes a position and a numbered state. The state is the index of the blue marble's cell.
    let size = board.size();
    let to_node = |marbles: Marbles| (marbles.red, size.index(marbles.blue));
    let to_marbles = |(red, state)| Marbles { red, blue: size.node(state) };
    let paths = bfs((size, size.cells()), [to_node(start)], |node| {
        let after = Direction::ALL.map(|direction| tilted(board, to_marbles(node), direction));
        after.into_iter().filter(|marbles| marbles.blue != hole).map(to_node)
    });

    let goal = paths.cheapest_at(hole);
    if paths.cost(goal).is_none() {
        frames.show("red never drops alone", || {
            paths.costs().map(|cost| cost.map(|_| 'r')).over(board)
        });
    }
    paths.path_to(goal).into_iter().map(to_marbles).collect()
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

fn picture(board: &Grid<char>, marbles: Marbles) -> Grid<String> {
    let red = if board[marbles.red] == 'O' { '*' } else { 'R' };
    board.marked([marbles.red], red).marked([marbles.blue], 'B')
}
