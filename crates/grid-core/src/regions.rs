//! Connected regions, by flood fill.

use crate::{Grid, Position, Size};

/// The regions of a grid, numbered from 0 in the order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Regions {
    /// The region of each cell that is in one.
    pub labels: Grid<Option<usize>>,
    /// How many cells each region has.
    pub sizes: Vec<usize>,
}

/// Groups the cells for which `belongs` holds. `neighbours` gives the cells that a cell is
/// joined to, which must be mutual; those that do not belong are passed over.
///
/// It takes O(cells + steps) time, with a stack and no recursion.
///
/// ```
/// use grid_core::{Grid, regions};
///
/// let land = Grid::from_rows([[1, 1, 0], [0, 0, 1]])?;
/// let size = land.size();
/// assert_eq!(regions(size, |at| land[at] == 1, |at| size.neighbours4(at)).sizes, [2, 1]);
/// assert_eq!(regions(size, |at| land[at] == 1, |at| size.neighbours8(at)).sizes, [3]);
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn regions<I: IntoIterator<Item = Position>>(
    size: Size,
    belongs: impl Fn(Position) -> bool,
    mut neighbours: impl FnMut(Position) -> I,
) -> Regions {
    let mut labels = Grid::filled(size, None);
    let mut sizes = Vec::new();
    let mut stack = Vec::new();
    for start in size.positions() {
        let mut cells = 0;
        stack.push(start);
        while let Some(at) = stack.pop() {
            if labels[at].is_none() && belongs(at) {
                labels[at] = Some(sizes.len());
                cells += 1;
                stack.extend(neighbours(at));
            }
        }
        if cells > 0 {
            sizes.push(cells);
        }
    }
    Regions { labels, sizes }
}
