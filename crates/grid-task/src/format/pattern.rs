//! Ways to fill a grid when all that is known of its cells is their order.

use grid_core::{Position, Rng, Size};
use itertools::Itertools;

use super::parsed::Table;
use super::resolved_grid::ResolvedGrid;
use super::value::{Value, Values};
use crate::random::{below, biased_below, pick};

/// Values are named by their index: 0 is the plainest, and `u64::MAX` the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Each grid draws on its own few values, so that densities vary from grid to grid.
    Noise,
    /// Every value is equally likely.
    Even,
    Uniform(u64),
    /// This percentage of the cells is not plain.
    Density(u32),
    /// One connected region that is not plain.
    Blob,
    /// Every other row is floor, joined at alternate ends. It starts with a third value.
    Corridor {
        floor: u64,
        wall: u64,
    },
}

impl Pattern {
    /// `values` is not empty.
    pub(super) fn paint(self, grid: &ResolvedGrid, values: &Values, rng: &mut Rng) -> Table {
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
                let start =
                    (0..3).find(|&index| index != floor && index != wall && index < values.len());
                let [start, floor, wall] =
                    [start.unwrap_or(floor), floor, wall].map(|index| values.nth(index));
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
