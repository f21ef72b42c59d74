//! The extra of a problem whose input is `ROWS COLS` and one grid, and whose answer is a number.
//!
//! A crate implements [`Traceable`] for its input. Tools cannot name that type, so they get a
//! [`Tracing`], whose parser gives a [`TracedInput`].

use std::io::Read;
use std::ops::RangeInclusive;

use crate::{Diagnostic, Grid, Method, Narration, Notation, Parsed, ScanError, Scanner};

/// A solver's `solve`, which gives the answer, and its `trace`, which gives a number for each cell.
pub type SolveAndTrace<Input> = (fn(&Input) -> u64, fn(&Input) -> Grid<u32>);

/// A validated input whose solvers can say what happens to each cell.
/// See [`TextProblem::traced`](crate::TextProblem::traced).
pub trait Traceable: Sized + Send + 'static {
    /// How the online judge writes the cells.
    const NOTATION: Notation = Notation::DIGITS.spaced();
    /// The values that the online judge gives a cell.
    const VALUES: RangeInclusive<i32>;
    /// The solver that gives the answers.
    const SOLVER: SolveAndTrace<Self>;
    /// The method to learn, if the solver is tuned beyond that.
    const TEXTBOOK: Option<SolveAndTrace<Self>> = None;
    /// The rules followed literally, which tests hold the solver to.
    const REFERENCE: Option<SolveAndTrace<Self>> = None;
    /// How the trace reads as a story. Without one, it is shown as it is, beside the input.
    const NARRATION: Option<Narration> = None;

    /// Reads an input of any size from a stream.
    fn parse(input: &mut dyn Read) -> Result<Parsed<Self>, Diagnostic>;

    /// The cells' values.
    fn cells(&self) -> Grid<i32>;

    /// Parses all that is left of `input`, for a [`TextSolver`](crate::TextSolver).
    fn scan(input: &mut Scanner<'_>) -> Result<Self, ScanError> {
        let parsed = Self::parse(&mut input.rest().as_bytes());
        Ok(parsed.map_err(|refusal| input.error(refusal))?.value)
    }
}

/// Any [`Traceable`] input. Asking for a solver that its crate lacks is a bug, and panics.
pub trait TracedInput: Send {
    /// The cells' values.
    fn cells(&self) -> Grid<i32>;

    /// One solver's answer.
    fn answer(&self, method: Method) -> u64;

    /// One solver's trace.
    fn trace(&self, method: Method) -> Grid<u32>;
}

impl<T: Traceable> TracedInput for T {
    fn cells(&self) -> Grid<i32> {
        Traceable::cells(self)
    }

    fn answer(&self, method: Method) -> u64 {
        let (solve, _) = functions_of(method);
        solve(self)
    }

    fn trace(&self, method: Method) -> Grid<u32> {
        let (_, trace) = functions_of(method);
        trace(self)
    }
}

fn functions_of<T: Traceable>(method: Method) -> SolveAndTrace<T> {
    match method {
        Method::Solver => T::SOLVER,
        Method::Textbook => T::TEXTBOOK.expect("the crate has a textbook solver"),
        Method::Reference => T::REFERENCE.expect("the crate has a reference"),
    }
}

type Parse = fn(&mut dyn Read) -> Result<Parsed<Box<dyn TracedInput>>, Diagnostic>;

/// What tools know of a [`Traceable`] type.
#[derive(Debug)]
pub struct Tracing {
    /// How cells are written.
    pub notation: Notation,
    /// The values that the online judge gives a cell.
    pub values: RangeInclusive<i32>,
    /// How the trace reads as a story.
    pub narration: Option<Narration>,
    parse: Parse,
}

impl Tracing {
    pub(super) const fn of<T: Traceable>() -> Self {
        Self {
            notation: T::NOTATION,
            values: T::VALUES,
            narration: T::NARRATION,
            parse: |text| Ok(T::parse(text)?.map(|input| Box::new(input) as Box<dyn TracedInput>)),
        }
    }

    /// Calls its parser, which tells why an input is not a grid of this problem.
    pub fn read(&self, mut input: impl Read) -> Result<Parsed<Box<dyn TracedInput>>, Diagnostic> {
        (self.parse)(&mut input)
    }

    /// The input file for a grid.
    pub fn text(&self, cells: &Grid<i32>) -> Vec<u8> {
        let mut text = Vec::new();
        // Writing to memory cannot fail.
        let _ = self.notation.write(cells, &mut text);
        text
    }
}
