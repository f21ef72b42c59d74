//! Flood fill: the groups of cells that are joined to each other.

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

impl Regions {
    /// For a frame: a letter for each region, and `.` elsewhere. After `z` comes `a` again.
    pub fn picture(&self) -> Grid<char> {
        let letter = |label: usize| char::from(b"abcdefghijklmnopqrstuvwxyz"[label % 26]);
        self.labels.map(|label| label.map_or('.', letter))
    }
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
/// let islands = regions(size, |at| land[at] == 1, |at| size.neighbours4(at));
/// assert_eq!(islands.sizes, [2, 1]);
/// assert_eq!(islands.picture().to_string(), "aa.\n..b");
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
