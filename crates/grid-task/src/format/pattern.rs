//! Ways to fill a grid when all that is known of its cells is their order.

use grid_core::{Position, Rng, Size};
use itertools::Itertools;

use super::maze::Maze;
use super::parsed::Table;
use super::resolved_grid::ResolvedGrid;
use super::value::{Value, Values};
use crate::random::{below, biased_below, pick};

/// How to fill a grid. Values are named by their index in the set of cell values: 0 is the first,
/// such as the empty cell, and `u64::MAX` the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Each grid draws on its own few values, so that densities vary from grid to grid.
    Noise,
    /// Every value is equally likely.
    Even,
    Uniform(u64),
    /// This percentage of the cells differs from the first value.
    Density(u32),
    /// One connected region of cells that differ from the first value.
    Blob,
    /// Every other row is floor, joined at alternate ends. It starts with a third value.
    Corridor {
        floor: u64,
        wall: u64,
    },
    /// Two values in turn, as on a chessboard.
    Chequered(Pair),
    /// The next value on each diagonal. After the last, it starts again.
    Slope {
        is_rising: bool,
        /// A corner that gets the value from the opposite end of the slope.
        spike: Option<Corner>,
    },
    Maze {
        floor: u64,
        wall: u64,
        has_loops: bool,
    },
}

/// Two values of a set. The first cell of a grid gets the one that is named first here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    SecondAndFirst,
    FirstAndLast,
    LastTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    First,
    Last,
}

/// The grid to paint, and its place among the layers of a box.
pub(super) struct Canvas<'a> {
    pub grid: &'a ResolvedGrid,
    /// What most cells may be. It is not empty.
    pub values: &'a Values,
    /// The cells of which the grid has an exact number, such as a start and a goal.
    pub counted: &'a [Value],
    pub layer: usize,
    pub layers: usize,
    /// It is carved for the first layer, and kept for the others.
    pub maze: &'a mut Option<Maze>,
}

impl Pattern {
    pub(super) fn paint(self, canvas: &mut Canvas<'_>, rng: &mut Rng) -> Table {
        let Canvas { grid, values, layer, .. } = *canvas;
        let last = values.len() - 1;
        let plain = values.nth(0);
        let any = |rng: &mut Rng| values.nth(below(rng, values.len()));
        let marked = |rng: &mut Rng| values.nth(1 + below(rng, (values.len() - 1).max(1)));
        match self {
            Self::Noise => {
                let mut palette = vec![plain; rng.index(0..=3)];
                for _ in 0..rng.index(2..=7) {
                    palette.push(values.nth(biased_below(rng, values.len())));
                }
                grid.table(|_| pick(rng, &palette))
            }
            Self::Even => grid.table(|_| any(rng)),
            Self::Uniform(index) => grid.table(|_| values.nth(index)),
            Self::Density(percent) => {
                grid.table(|_| if rng.percent(percent) { marked(rng) } else { plain })
            }
            Self::Blob => {
                let palette = (0..rng.index(1..=6)).map(|_| marked(rng)).collect_vec();
                blob(grid, plain, &palette, rng)
            }
            Self::Corridor { floor, wall } => {
                let [start, floor, wall] = start_floor_and_wall(values, floor, wall);
                let margin = usize::from(grid.border.is_some());
                grid.table(|at| {
                    if at == (margin, margin) {
                        start
                    } else if is_corridor(grid, margin, at) {
                        floor
                    } else {
                        wall
                    }
                })
            }
            Self::Chequered(pair) => {
                let indices = match pair {
                    Pair::SecondAndFirst => [1, 0],
                    Pair::FirstAndLast => [0, last],
                    Pair::LastTwo => [last.saturating_sub(1), last],
                };
                let two = indices.map(|index| values.nth(index));
                grid.table(|(row, col)| two[(layer + row + col) % 2])
            }
            Self::Slope { is_rising, spike } => slope(canvas, is_rising, spike),
            Self::Maze { floor, wall, has_loops } => {
                maze(canvas, start_floor_and_wall(values, floor, wall.min(last)), has_loops, rng)
            }
        }
    }

    /// How much of a grid it fills, in percent, for a grid that is given as a list of cells.
    pub(super) fn coverage(self) -> Option<u32> {
        match self {
            Self::Uniform(0) => Some(0),
            Self::Uniform(_) => Some(100),
            Self::Density(percent) => Some(percent),
            _ => None,
        }
    }
}

/// The start is a third value, if there is one.
fn start_floor_and_wall(values: &Values, floor: u64, wall: u64) -> [Value; 3] {
    let start = (0..3).find(|&index| index != floor && index != wall && index < values.len());
    [start.unwrap_or(floor), floor, wall].map(|index| values.nth(index))
}

fn slope(canvas: &Canvas<'_>, is_rising: bool, spike: Option<Corner>) -> Table {
    let Canvas { grid, values, layer, .. } = *canvas;
    let last = values.len() - 1;
    grid.table(|(row, col)| {
        let height = match spike {
            Some(Corner::First) if (row, col) == (0, 0) => last,
            Some(Corner::Last) if (row + 1, col + 1) == (grid.rows, grid.cols) => 0,
            _ => (layer + row + col) as u64 % values.len(),
        };
        values.nth(if is_rising { height } else { last - height })
    })
}

fn maze(
    canvas: &mut Canvas<'_>,
    [start, floor, wall]: [Value; 3],
    has_loops: bool,
    rng: &mut Rng,
) -> Table {
    let Canvas { grid, counted, layer, layers, .. } = *canvas;
    if grid.rows * grid.cols == 0 {
        return grid.table(|_| wall);
    }
    if layer == 0 {
        *canvas.maze = None;
    }
    let maze = canvas.maze.get_or_insert_with(|| {
        // A start or a goal that `at` puts in a corner must not be walled in.
        let is_walled = grid.border.is_some() || grid.pinned().next().is_none();
        let mut maze = Maze::carve([layers, grid.rows, grid.cols], is_walled, rng);
        grid.pinned().for_each(|at| maze.reach(at));
        if has_loops {
            maze.add_loops(rng);
        }
        maze
    });
    let mut table =
        grid.table(|(row, col)| if maze.is_floor([layer, row, col]) { floor } else { wall });
    let marks = if counted.is_empty() { &[start] } else { counted };
    // The entrance of a grid with a `border` is its first room, since the gap will be closed.
    let entrance = if grid.border.is_some() { maze.first_room } else { maze.entrance };
    for (&mark, [its_layer, row, col]) in marks.iter().zip([maze.deepest, entrance]) {
        if its_layer == layer {
            table[(row, col)] = mark;
        }
    }
    table
}

fn is_corridor(grid: &ResolvedGrid, margin: usize, (row, col): Position) -> bool {
    let last_row = grid.rows.saturating_sub(margin + 1);
    let last_col = grid.cols.saturating_sub(margin + 1);
    // The last row is open too, so that the far corner is on the way.
    if row == last_row {
        return true;
    }
    match row.saturating_sub(margin) % 4 {
        1 => col == last_col,
        3 => col == margin,
        _ => true,
    }
}

/// Grows a region from the middle, each time at a random place on its frontier.
fn blob(grid: &ResolvedGrid, plain: Value, palette: &[Value], rng: &mut Rng) -> Table {
    let mut table = grid.table(|_| plain);
    let Ok(size) = Size::new(grid.rows, grid.cols) else { return table };
    let margin = usize::from(grid.border.is_some());
    let mut frontier = vec![(grid.rows / 2, grid.cols / 2)];
    for _ in 0..rng.index(size.cells() / 3..=2 * size.cells()) {
        let Some(last) = frontier.len().checked_sub(1) else { break };
        let at = frontier.swap_remove(rng.index(0..=last));
        if table[at] == plain && size.inset(at) >= margin {
            table[at] = pick(rng, palette);
            frontier.extend(size.neighbours4(at));
        }
    }
    table
}
