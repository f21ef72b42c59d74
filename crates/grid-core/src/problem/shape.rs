//! Named, seeded input generators.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

use crate::{Grid, Size, TextGenerator};

/// A kind of input, with one for each size and seed.
#[derive(Debug)]
pub struct Shape {
    /// A short, stable name.
    pub name: &'static str,
    /// What it looks like, in a few words.
    pub about: &'static str,
    /// Whether its values go beyond the online judge's. Other shapes are legal at its sizes.
    pub wide: bool,
    /// What makes its inputs.
    pub drawing: Drawing,
}

/// How a [`Shape`] makes an input.
#[derive(Clone, Copy, Debug)]
pub enum Drawing {
    /// It writes the text, for a size that the problem allows.
    Text(TextGenerator),
    /// It gives only the cells, for any size. The problem's [`Tracing`](crate::Tracing) writes them.
    Cells(fn(Size, &mut Rng) -> Grid<i32>),
}

impl Shape {
    /// A shape that writes whole inputs.
    pub const fn new(name: &'static str, about: &'static str, write: TextGenerator) -> Self {
        Self { name, about, wide: false, drawing: Drawing::Text(write) }
    }

    /// A shape of a problem whose input is one grid; see [`Drawing::Cells`].
    pub const fn of_cells(
        name: &'static str,
        about: &'static str,
        draw: fn(Size, &mut Rng) -> Grid<i32>,
    ) -> Self {
        Self { name, about, wide: false, drawing: Drawing::Cells(draw) }
    }

    /// Marks its values as beyond the online judge's.
    #[must_use]
    pub const fn beyond_the_judge(self) -> Self {
        Self { wide: true, ..self }
    }
}

/// Random numbers that depend on the seed alone.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// Starts the sequence of this seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A cell value in `range`.
    pub fn value(&mut self, range: RangeInclusive<i32>) -> i32 {
        let choices = u64::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add_unsigned(self.below(choices))
    }

    /// A length or an index in `range`, which holds at most 2³² numbers.
    pub fn index(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() - range.start()) as u64 + 1) as usize
    }

    /// True in `percent` of a hundred calls.
    pub fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Scaling is our own, so that no library update can change a seed's grid.
    #[expect(clippy::cast_possible_truncation, reason = "the top half of a u64 fits a u32")]
    fn below(&mut self, choices: u64) -> u32 {
        ((u128::from(self.0.next_u32()) * u128::from(choices)) >> 32) as u32
    }
}
