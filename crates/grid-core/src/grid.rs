//! A rectangle of cells in one allocation.

use std::ops::{Index, IndexMut};
use std::slice::ChunksExact;

use crate::{Position, Size, SizeError};

/// Cells stored row by row and indexed by `(row, column)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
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

    /// Collects rows of cells.
    ///
    /// # Errors
    /// If there is no cell, or the rows differ in length.
    pub fn from_rows<R: IntoIterator<Item = T>>(
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Self, SizeError> {
        let (mut cells, mut count, mut cols) = (Vec::new(), 0, None);
        for row in rows {
            cells.extend(row);
            count += 1;
            if cells.len() != count * *cols.get_or_insert(cells.len()) {
                return Err(SizeError::NotRectangular);
            }
        }
        Self::from_vec(Size::new(count, cols.unwrap_or(0))?, cells)
    }

    /// Asks `cell` for every position, row by row.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Position) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        size.positions().for_each(|at| cells.push(cell(at)));
        Self { size, cells }
    }

    /// Like [`Grid::from_fn`], but the border is left at the default value.
    pub fn inside_border(size: Size, mut cell: impl FnMut(Position) -> T) -> Self
    where
        T: Default,
    {
        Self::from_fn(size, |at| if size.inset(at) == 0 { T::default() } else { cell(at) })
    }

    /// The dimensions.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, top to bottom.
    pub fn rows(&self) -> ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.cols())
    }

    fn offset(&self, (row, col): Position) -> usize {
        // Unchecked, a column past the end would quietly name a cell of the next row.
        assert!(col < self.size.cols(), "column {col} is outside the grid");
        row * self.size.cols() + col
    }
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.cells()] }
    }

    /// Converts every cell.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().copied().map(convert).collect() }
    }

    /// Rows and columns exchanged.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let mut turned = Self::filled(self.size.transposed(), self.cells[0]);
        for (row, cells) in self.rows().enumerate() {
            for (target, &cell) in
                turned.cells[row..].iter_mut().step_by(self.size.rows()).zip(cells)
            {
                *target = cell;
            }
        }
        turned
    }

    /// Left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.size, |(row, col)| self[(row, self.size.cols() - 1 - col)])
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}
