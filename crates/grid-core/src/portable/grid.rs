//! A rectangle of cells in one allocation.

use std::ops::{Index, IndexMut};
use std::slice::{self, ChunksExact, ChunksExactMut};

use crate::{Beside, Position, Size, SizeError};

/// Cells stored row by row and indexed by `(row, column)`.
///
/// ```
/// let maze: grid_core::Grid<char> = "S.#\n#.E".parse()?;
/// assert_eq!(maze.find(&'E'), Some((1, 2)));
/// assert!(maze.find_all(&'#').eq([(0, 2), (1, 0)]));
/// assert_eq!(maze.get((2, 0)), None);
/// assert_eq!(maze.to_string(), "S.#\n#.E");
/// # Ok::<(), grid_core::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes cells that are already laid out row by row.
    ///
    /// # Errors
    /// If there are more or fewer cells than `size` has.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Result<Self, SizeError> {
        if cells.len() == size.cells() {
            Ok(Self { size, cells })
        } else {
            Err(SizeError::NotRectangular)
        }
    }

    /// Asks `cell` for every position, row by row.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Position) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        for row in 0..size.rows() {
            cells.extend((0..size.cols()).map(|col| cell((row, col))));
        }
        Self { size, cells }
    }

    /// The dimensions.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// All cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Like [`Grid::cells`], for changing them.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The cells of one row. O(1).
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.offset((row, 0))..][..self.size.cols()]
    }

    /// The rows, top to bottom.
    pub fn rows(&self) -> ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.cols())
    }

    /// Like [`Grid::rows`], for changing the cells.
    pub fn rows_mut(&mut self) -> ChunksExactMut<'_, T> {
        self.cells.chunks_exact_mut(self.size.cols())
    }

    /// The cell at a position, unless that is off the grid.
    pub fn get(&self, (row, col): Position) -> Option<&T> {
        (row < self.size.rows() && col < self.size.cols()).then(|| &self[(row, col)])
    }

    /// Like [`Grid::get`], for changing the cell.
    pub fn get_mut(&mut self, (row, col): Position) -> Option<&mut T> {
        (row < self.size.rows() && col < self.size.cols()).then(|| &mut self[(row, col)])
    }

    /// Exchanges two cells. O(1).
    #[track_caller]
    pub fn swap(&mut self, one: Position, other: Position) {
        let one = self.offset(one);
        let other = self.offset(other);
        self.cells.swap(one, other);
    }

    /// The columns, left to right, each from the top. O(1) a cell.
    ///
    /// ```
    /// let grid = grid_core::Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert!(grid.columns().map(|column| column.sum::<i32>()).eq([4, 6]));
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    pub fn columns(&self) -> impl Iterator<Item = impl DoubleEndedIterator<Item = &T>> {
        let cols = self.size.cols();
        (0..cols).map(move |col| self.cells[col..].iter().step_by(cols))
    }

    /// Every cell with its position, row by row. `for (at, cell) in &grid` does the same.
    pub fn iter(&self) -> WithPositions<slice::Iter<'_, T>> {
        WithPositions { cells: self.cells.iter(), cols: self.size.cols(), next: (0, 0) }
    }

    /// Like [`Grid::iter`], for changing the cells.
    ///
    /// ```
    /// let mut grid = grid_core::Grid::from_rows([[1, 2], [3, 4]])?;
    /// grid.iter_mut().for_each(|((row, _), cell)| *cell *= row);
    /// grid.swap((0, 0), (1, 1));
    /// *grid.get_mut((0, 1)).unwrap() = 7;
    /// assert_eq!(grid.to_string(), "47\n30");
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    pub fn iter_mut(&mut self) -> WithPositions<slice::IterMut<'_, T>> {
        WithPositions { cells: self.cells.iter_mut(), cols: self.size.cols(), next: (0, 0) }
    }

    /// The up to 4 positions that share a side with `at`, row by row.
    #[inline(always)]
    pub fn neighbours4(&self, at: Position) -> Beside {
        self.size.sides_where(at, |_| true)
    }

    /// The up to 8 positions that share a side or a corner with `at`, row by row.
    #[inline(always)]
    pub fn neighbours8(&self, at: Position) -> Beside {
        self.size.around_where(at, |_| true)
    }

    /// The up to 4 cells that share a side with `at`, each with its position.
    #[inline(always)]
    pub fn cells_beside(&self, at: Position) -> impl Iterator<Item = (Position, &T)> {
        self.size.neighbours4(at).map(move |near| (near, &self[near]))
    }

    /// The positions that share a side with `at`, and whose cells pass `test`. All four are tested
    /// at once, so the grid may be changed while the result is used.
    ///
    /// ```
    /// let maze = grid_core::Grid::from_rows(["S#".chars(), ".E".chars()])?;
    /// assert!(maze.neighbours4_where((0, 0), |&cell| cell != '#').eq([(1, 0)]));
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    #[inline(always)]
    pub fn neighbours4_where(&self, at: Position, test: impl Fn(&T) -> bool) -> Beside {
        self.size.sides_where(at, |near| test(&self[near]))
    }

    /// Like [`Grid::neighbours4_where`], with the corners too.
    #[inline(always)]
    pub fn neighbours8_where(&self, at: Position, test: impl Fn(&T) -> bool) -> Beside {
        self.size.around_where(at, |near| test(&self[near]))
    }

    /// With `track_caller`, a panic names the line that gave the position, and not this one.
    #[inline(always)]
    #[track_caller]
    fn offset(&self, (row, col): Position) -> usize {
        // Without this test, a column past the end would give a cell of the next row.
        assert!(col < self.size.cols(), "the column is outside the grid");
        row * self.size.cols() + col
    }
}

/// A grid's cells, each with its position. Two counters are faster than nested ranges or division.
#[derive(Clone, Debug)]
pub struct WithPositions<I> {
    cells: I,
    cols: usize,
    next: Position,
}

impl<I: Iterator> Iterator for WithPositions<I> {
    type Item = (Position, I::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let (row, col) = self.next;
        self.next = if col + 1 == self.cols { (row + 1, 0) } else { (row, col + 1) };
        Some(((row, col), self.cells.next()?))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = (Position, &'a T);
    type IntoIter = WithPositions<slice::Iter<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = (Position, &'a mut T);
    type IntoIter = WithPositions<slice::IterMut<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<T: PartialEq> Grid<T> {
    /// The first position that holds `value`. O(cells).
    pub fn find(&self, value: &T) -> Option<Position> {
        self.find_all(value).next()
    }

    /// Every position that holds `value`, row by row. O(cells).
    pub fn find_all<'a>(&'a self, value: &'a T) -> impl Iterator<Item = Position> + 'a {
        self.rows().enumerate().flat_map(move |(row, cells)| {
            let found = cells.iter().enumerate().filter(move |&(_, cell)| cell == value);
            found.map(move |(col, _)| (row, col))
        })
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.cells()] }
    }

    /// Sets every cell to `value`.
    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }

    /// Converts a clone of every cell.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().cloned().map(convert).collect() }
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[inline(always)]
    #[track_caller]
    fn index(&self, at: Position) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

impl<T> Grid<T> {
    /// Collects rows of cells.
    ///
    /// # Errors
    /// If there is no cell, or the rows differ in length.
    pub fn from_rows<R: IntoIterator<Item = T>>(
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Self, SizeError> {
        let mut cells = Vec::new();
        let mut count = 0;
        let mut cols = None;
        for row in rows {
            cells.extend(row);
            count += 1;
            if cells.len() != count * *cols.get_or_insert(cells.len()) {
                return Err(SizeError::NotRectangular);
            }
        }
        Self::from_vec(Size::new(count, cols.unwrap_or(0))?, cells)
    }

    /// Like [`Grid::from_fn`], but the border is left at the default value.
    pub fn inside_border(size: Size, mut cell: impl FnMut(Position) -> T) -> Self
    where
        T: Default,
    {
        Self::from_fn(size, |at| if size.inset(at) == 0 { T::default() } else { cell(at) })
    }
}
