//! Collects cells: in bytes while they fit, and in no more memory than has been earned.

use super::{Cause, Numbers};
use crate::{Grid, Size};

pub(super) struct Store {
    size: Size,
    /// The cells so far are these, followed by `bytes`.
    wide: Vec<i32>,
    bytes: Vec<u8>,
}

impl Store {
    pub fn new(size: Size) -> Self {
        Self { size, wide: Vec::new(), bytes: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.wide.len() + self.bytes.len()
    }

    pub fn is_wide(&self) -> bool {
        !self.wide.is_empty()
    }

    /// Where to append up to `count` one-character cells.
    pub fn bytes(&mut self, count: usize) -> Result<&mut Vec<u8>, Cause> {
        make_room(&mut self.bytes, count, self.size)?;
        Ok(&mut self.bytes)
    }

    /// Where to append up to `count` cells of any size.
    pub fn wide(&mut self, count: usize) -> Result<&mut Vec<i32>, Cause> {
        make_room(&mut self.wide, self.bytes.len() + count, self.size)?;
        self.wide.extend(self.bytes.drain(..).map(i32::from));
        Ok(&mut self.wide)
    }

    pub fn into_symbols(self) -> Grid<u8> {
        Grid::from_vec(self.size, self.bytes).expect("every row was counted")
    }

    pub fn into_numbers(mut self) -> Numbers {
        if !self.is_wide() {
            return Numbers::Digits(self.into_symbols());
        }
        self.wide.extend(self.bytes.into_iter().map(i32::from));
        Numbers::Wide(Grid::from_vec(self.size, self.wide).expect("every row was counted"))
    }
}

/// Doubles like `Vec::reserve`, but stops at the grid's size and survives running out.
fn make_room<T>(cells: &mut Vec<T>, count: usize, size: Size) -> Result<(), Cause> {
    if cells.capacity() - cells.len() >= count {
        return Ok(());
    }
    let doubled = cells.len().min(size.cells() - cells.len());
    cells.try_reserve_exact(count.max(doubled)).map_err(|_| Cause::OutOfMemory)
}
