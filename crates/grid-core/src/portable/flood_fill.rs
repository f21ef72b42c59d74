//! Flood fill: the groups of cells that are joined to each other.

use crate::{Grid, Position, Size, Space, Visited};

/// Which cells can be reached from any of `starts`. `neighbours` gives the cells one step from a cell.
///
/// It takes O(cells + steps) time, and a byte and a bit for each cell beside the stack.
///
/// ```
/// let hall = grid_core::Grid::from_rows(["S.#.".chars()])?;
/// let open_beside = |at| hall.neighbours4_where(at, |&cell| cell != '#');
/// let is_reached = grid_core::reachable(hall.size(), [(0, 0)], open_beside);
/// assert_eq!(is_reached.cells(), [true, true, false, false]);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn reachable<I: IntoIterator<Item = Position>>(
    size: Size,
    starts: impl IntoIterator<Item = Position>,
    neighbours: impl FnMut(Position) -> I,
) -> Grid<bool> {
    let mut is_reached = Grid::filled(size, false);
    fill(size, starts, |_| true, neighbours, |at, _| is_reached[at] = true);
    is_reached
}

/// The regions of a grid, numbered from 0 in the order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Regions {
    /// The region of each cell that is in one.
    pub labels: Grid<Option<usize>>,
    /// How many cells each region has.
    pub sizes: Vec<usize>,
}

impl Regions {
    /// For a frame: a letter for each region, and `.` elsewhere. After `z` comes `a` again.
    pub fn picture(&self) -> Grid<char> {
        let letter = |label: usize| char::from(b"abcdefghijklmnopqrstuvwxyz"[label % 26]);
        self.labels.map(|label| label.map_or('.', letter))
    }
}

/// Groups the cells for which `belongs` holds. `neighbours` gives the cells that a cell is
/// joined to, which must be mutual; those that do not belong are skipped.
///
/// It takes O(cells + steps) time, with a stack and no recursion.
///
/// ```
/// use grid_core::{Grid, regions};
///
/// let land = Grid::from_rows([[1, 1, 0], [0, 0, 1]])?;
/// let size = land.size();
/// let islands = regions(size, |at| land[at] == 1, |at| size.neighbours4(at));
/// assert_eq!(islands.sizes, [2, 1]);
/// assert_eq!(islands.picture().to_string(), "aa.\n..b");
/// assert_eq!(regions(size, |at| land[at] == 1, |at| size.neighbours8(at)).sizes, [3]);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn regions<I: IntoIterator<Item = Position>>(
    size: Size,
    belongs: impl Fn(Position) -> bool,
    neighbours: impl FnMut(Position) -> I,
) -> Regions {
    let mut labels = Grid::filled(size, None);
    let sizes =
        fill(size, size.positions(), belongs, neighbours, |at, label| labels[at] = Some(label));
    Regions { labels, sizes }
}

/// The sizes of [`regions`] alone, which take far less memory than the labels. It finds the regions
/// that hold one of `starts`: `size.positions()` for all of them.
///
/// ```
/// let land = grid_core::Grid::from_rows([[1, 1, 0], [0, 0, 1]])?;
/// let size = land.size();
/// let sizes = grid_core::region_sizes(size, size.positions(), |at| land[at] == 1, |at| size.neighbours4(at));
/// assert_eq!(sizes, [2, 1]);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn region_sizes<I: IntoIterator<Item = Position>>(
    size: Size,
    starts: impl IntoIterator<Item = Position>,
    belongs: impl Fn(Position) -> bool,
    neighbours: impl FnMut(Position) -> I,
) -> Vec<usize> {
    fill(size, starts, belongs, neighbours, |_, _| {})
}

/// Tells `label` the region of each cell, and gives the sizes of the regions.
#[inline(always)]
fn fill<I: IntoIterator<Item = Position>>(
    size: Size,
    starts: impl IntoIterator<Item = Position>,
    belongs: impl Fn(Position) -> bool,
    mut neighbours: impl FnMut(Position) -> I,
    mut label: impl FnMut(Position, usize),
) -> Vec<usize> {
    let mut visited = Visited::new(size.cells());
    let mut sizes = Vec::new();
    let mut stack = Vec::new();
    starts.into_iter().for_each(|start| {
        if !belongs(start) || !visited.insert(size.index(start)) {
            return;
        }
        let mut cells = 0;
        stack.push(start);
        while let Some(at) = stack.pop() {
            label(at, sizes.len());
            cells += 1;
            // A cell is marked as it goes on the stack, so that it goes there only once.
            for near in neighbours(at) {
                if belongs(near) && visited.insert(size.index(near)) {
                    stack.push(near);
                }
            }
        }
        sizes.push(cells);
    });
    sizes
}
