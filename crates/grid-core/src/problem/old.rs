//! The descriptor: all that tools know about a problem. It stays off the solving path.

use std::io::Read;

use crate::{Diagnostic, Grid, Narration, Notation, Parsed};
use crate::{Limits, Shape};

/// A problem's validated input, as tools use it.
pub trait Instance {
    /// Reads and validates one input.
    ///
    /// # Errors
    /// If the input cannot be read or is not a grid of this problem.
    fn parse(input: &mut dyn Read) -> Result<Parsed<Self>, Diagnostic>
    where
        Self: Sized;

    /// The answer.
    fn solve(&self) -> u64;

    /// One number a cell, which says what happens to it.
    fn trace(&self) -> Grid<u32>;

    /// The cells' values.
    fn cells(&self) -> Grid<i32>;

    /// Whether the problem has a textbook solver.
    fn has_textbook(&self) -> bool {
        self.solve_by_textbook().is_some()
    }

    /// The textbook solver's answer, if the problem has one.
    fn solve_by_textbook(&self) -> Option<u64> {
        None
    }

    /// The textbook solver's trace, if the problem has one.
    fn trace_by_textbook(&self) -> Option<Grid<u32>> {
        None
    }
}

/// Implements [`Instance`] for a type, from the functions for `parse`, `solve`, `trace` and `cells`.
/// A last argument may name a module with a textbook `solve` and `trace`.
#[macro_export]
macro_rules! impl_instance {
    ($input:ty, $parse:expr, $solve:expr, $trace:expr, $cells:expr $(, $textbook:ident)?) => {
        impl $crate::Instance for $input {
            fn parse(
                input: &mut dyn std::io::Read,
            ) -> Result<$crate::Parsed<Self>, $crate::Diagnostic> {
                $parse(input)
            }

            fn solve(&self) -> u64 {
                $solve(self)
            }

            fn trace(&self) -> $crate::Grid<u32> {
                $trace(self)
            }

            fn cells(&self) -> $crate::Grid<i32> {
                let cells: fn(&Self) -> $crate::Grid<i32> = $cells;
                cells(self)
            }

            $(
                fn has_textbook(&self) -> bool {
                    true
                }

                fn solve_by_textbook(&self) -> Option<u64> {
                    Some($textbook::solve(self))
                }

                fn trace_by_textbook(&self) -> Option<$crate::Grid<u32>> {
                    Some($textbook::trace(self))
                }
            )?
        }
    };
}

type Parse = fn(&mut dyn Read) -> Result<Parsed<Box<dyn Instance>>, Diagnostic>;

/// One problem: its facts, its test material and its entry points.
#[derive(Clone)]
#[non_exhaustive]
pub struct Problem {
    /// The name of its crate and binary.
    pub name: &'static str,
    /// What it asks, in one line.
    pub question: &'static str,
    /// Its number and title on the online judge, if it comes from there.
    pub listing: Option<(u32, &'static str)>,
    /// How its cells are written.
    pub notation: Notation,
    /// What the online judge promises and allows.
    pub limits: Limits,
    /// How its trace reads as a story.
    pub narration: Narration,
    /// The rules followed literally: slow, and for small grids only.
    pub reference: fn(&Grid<i32>) -> Solution,
    /// The inputs in its `samples/` folder.
    pub samples: &'static [Sample],
    /// The inputs in its `hard/` folder, on which much happens.
    pub hard_inputs: &'static [Sample],
    /// Its input generators. The first is the default.
    pub shapes: &'static [Shape],
    /// Known ways to get it wrong.
    pub mistakes: &'static [Mistake],
    /// The answer of the inputs in which nothing happens, if the online judge's tests seem to lack
    /// them.
    pub trivial_answer: Option<u64>,
    parse: Parse,
}

impl Problem {
    /// Describes the problem whose validated input is `I`.
    pub const fn new<I: Instance + 'static>(
        name: &'static str,
        question: &'static str,
        notation: Notation,
        limits: Limits,
        narration: Narration,
        reference: fn(&Grid<i32>) -> Solution,
    ) -> Self {
        Self {
            name,
            question,
            listing: None,
            notation,
            limits,
            narration,
            reference,
            samples: &[],
            hard_inputs: &[],
            shapes: &[],
            mistakes: &[],
            trivial_answer: None,
            parse: |input| Ok(I::parse(input)?.map(|instance| Box::new(instance) as _)),
        }
    }

    /// Sets its number and title on the online judge.
    #[must_use]
    pub const fn listed_as(self, number: u32, title: &'static str) -> Self {
        Self { listing: Some((number, title)), ..self }
    }

    /// Sets its samples; see [`samples!`](crate::samples).
    #[must_use]
    pub const fn with_samples(self, samples: &'static [Sample]) -> Self {
        Self { samples, ..self }
    }

    /// Sets its hard inputs; see [`hard_inputs!`](crate::hard_inputs).
    #[must_use]
    pub const fn with_hard_inputs(self, hard_inputs: &'static [Sample]) -> Self {
        Self { hard_inputs, ..self }
    }

    /// Sets its shapes.
    #[must_use]
    pub const fn with_shapes(self, shapes: &'static [Shape]) -> Self {
        Self { shapes, ..self }
    }

    /// Marks the inputs with this answer as trivial: legal, but accepted programs fail on them.
    #[must_use]
    pub const fn with_trivial_answer(self, answer: u64) -> Self {
        Self { trivial_answer: Some(answer), ..self }
    }

    /// Sets its known mistakes.
    #[must_use]
    pub const fn with_mistakes(self, mistakes: &'static [Mistake]) -> Self {
        Self { mistakes, ..self }
    }

    /// Reads and validates one input.
    ///
    /// # Errors
    /// If the input cannot be read or is not a grid of this problem.
    pub fn parse(&self, mut input: impl Read) -> Result<Parsed<Box<dyn Instance>>, Diagnostic> {
        (self.parse)(&mut input)
    }

    /// The input file for a grid.
    pub fn text(&self, cells: &Grid<i32>) -> Vec<u8> {
        let mut text = Vec::new();
        // Writing to memory cannot fail.
        let _ = self.written_notation().write(cells, &mut text);
        text
    }

    /// How its inputs are written. If some legal value has no character, all are spaced numbers.
    pub fn written_notation(&self) -> Notation {
        let has_symbol = |&value: &i32| self.notation.symbol(value).is_some();
        let values = &self.limits.values;
        if has_symbol(values.start()) && has_symbol(values.end()) {
            self.notation
        } else {
            Notation::DIGITS.spaced()
        }
    }

    /// The shape of this name.
    pub fn shape(&self, name: &str) -> Option<&'static Shape> {
        self.shapes.iter().find(|shape| shape.name == name)
    }
}

/// An answer and the trace behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The number that the online judge asks for.
    pub answer: u64,
    /// One number a cell.
    pub trace: Grid<u32>,
}

/// An input that ships with a problem.
#[derive(Debug)]
#[non_exhaustive]
pub struct Sample {
    /// The file's name, without `.in`.
    pub name: &'static str,
    /// The file's contents.
    pub input: &'static [u8],
    /// The contents of the answer file beside it.
    pub answer: Option<&'static [u8]>,
}

impl Sample {
    /// Names an input.
    pub const fn new(name: &'static str, input: &'static [u8]) -> Self {
        Self { name, input, answer: None }
    }

    /// Sets its answer.
    #[must_use]
    pub const fn with_answer(self, answer: &'static [u8]) -> Self {
        Self { answer: Some(answer), ..self }
    }
}

/// The [`Sample`]s in the calling crate's `samples/`, as its build script listed them.
/// With a name, those in `problems/NAME/samples/`.
#[macro_export]
macro_rules! samples {
    () => {
        include!(concat!(env!("OUT_DIR"), "/samples.rs"))
    };
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/problems/", $name, "/samples.rs"))
    };
}

/// Like [`samples!`], for the inputs in `hard/`.
#[macro_export]
macro_rules! hard_inputs {
    () => {
        include!(concat!(env!("OUT_DIR"), "/hard.rs"))
    };
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/problems/", $name, "/hard.rs"))
    };
}

/// A solver that is wrong in a way that people's programs often are.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// A short, stable name.
    pub name: &'static str,
    /// What it does, as the end of the sentence "your answers match ...".
    pub diagnosis: &'static str,
    /// Its answer. It may be slow, so it is for small grids.
    pub solve: fn(&Grid<i32>) -> u64,
}

impl Mistake {
    /// Names a wrong solver.
    pub const fn new(
        name: &'static str,
        diagnosis: &'static str,
        solve: fn(&Grid<i32>) -> u64,
    ) -> Self {
        Self { name, diagnosis, solve }
    }
}
