//! The wording of every refusal and warning.

use std::fmt;

use super::Alphabet;
use crate::{Diagnostic, Position, Size, SizeError};

/// Quoted input in these variants is already safe to print.
pub(super) enum Cause {
    OutOfMemory,
    Binary,
    Endless,
    Empty,
    NoHeader { found: String },
    LoneNumber { found: String },
    SideTooLarge { found: String },
    BadSize { rows: usize, cols: usize, error: SizeError },
    BadCell { found: String, alphabet: Alphabet },
    EmptyCell,
    NumberTooLarge { found: String },
    NumberAmongPacked { found: String, packed_line: usize },
    RowLength { found: usize, or_more: bool, size: Size, header_line: usize },
    Swapped { size: Size, header_line: usize },
    OneLineGrid { found: usize, or_more: bool, size: Size },
    OneLineOfMany { size: Size, header_line: usize },
    MissingRows { found: usize, size: Size, header_line: usize },
    ExtraRow { size: Size, header_line: usize },
    TooLargeWithoutHeader,
    PackedWithoutHeader,
    UnevenRow { found: usize, cols: usize },
    StrayRow { cols: usize },
    NotARow { found: String },
    Unclosed { expected: &'static str },
    UsedBorder { what: &'static str, at: Position, rule: &'static str },
}

impl From<Cause> for Diagnostic {
    fn from(cause: Cause) -> Self {
        Self::of_whole_input(cause)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const HEADER: &str = "expected the header `ROWS COLS`";
        const ADD_HEADER: &str = "a grid with no header needs that line above it, \
            such as `3 5` for 3 rows of 5 cells";
        let message = match self {
            Self::OutOfMemory => "there is not enough memory for this input".into(),
            Self::Binary => "found a NUL byte (\\0), expected text; \
                this is a binary file, or UTF-16 without its byte-order mark"
                .into(),
            Self::Endless => "found over 1 MiB without a cell, expected a grid and then the end; \
                the input looks endless"
                .into(),
            Self::Empty => format!("the input is empty, {HEADER}"),
            Self::NoHeader { found } => format!("found '{found}', {HEADER}; {ADD_HEADER}"),
            Self::LoneNumber { found } => {
                format!(
                    "found the lone number {found}, {HEADER}; is it a test count, or is the header missing?"
                )
            }
            Self::SideTooLarge { found } => {
                format!("the number {found} is too large: {}", SizeError::TooManyCells)
            }
            Self::BadSize { rows, cols, error } => {
                format!("the header says {rows} x {cols}, but {error}")
            }
            Self::BadCell { found, alphabet: Alphabet::Numbers } => {
                format!("found '{found}', expected a cell: a digit or a whole number")
            }
            Self::BadCell { found, alphabet: Alphabet::Symbols(notation) } => {
                format!("found '{found}', expected a cell: {}", notation.describe())
            }
            Self::EmptyCell => "found two separators in a row, expected a cell between them".into(),
            Self::NumberTooLarge { found } => {
                format!("the number {found} is too large, expected {} to {}", i32::MIN, i32::MAX)
            }
            Self::NumberAmongPacked { found, packed_line } => format!(
                "found the number {found}, expected one digit, because line {packed_line} has no \
                 separators; is that row too short?"
            ),
            Self::RowLength { found, or_more, size, header_line } => format!(
                "this row has {}, but the header on line {header_line} says {}",
                counted(*found, "cell", *or_more),
                size.cols()
            ),
            Self::Swapped { size, header_line } => format!(
                "this row has {}, but the header on line {header_line} says {}; \
                 the header looks swapped: rows come first, so try `{} {}`",
                counted(size.rows(), "cell", false),
                size.cols(),
                size.cols(),
                size.rows()
            ),
            Self::OneLineGrid { found, or_more, size } => format!(
                "found {} after the header, expected the end of the line or the whole {size} grid",
                counted(*found, "cell", *or_more)
            ),
            Self::OneLineOfMany { size, header_line } => format!(
                "found one line, but the header on line {header_line} says {} rows; add the lost \
                 rows or, if this is the whole grid, put each row on a line of its own",
                size.rows()
            ),
            Self::MissingRows { found, size, header_line } => format!(
                "the input ends after {}, but the header on line {header_line} says {}",
                counted(*found, "row", false),
                size.rows()
            ),
            Self::ExtraRow { size, header_line } => format!(
                "this is one row too many: the header on line {header_line} says {}",
                counted(size.rows(), "row", false)
            ),
            Self::TooLargeWithoutHeader => {
                format!("this grid is too large to be read without a header, {HEADER} above it")
            }
            Self::PackedWithoutHeader => {
                "found cells with no separator; without a header, each must stand alone".into()
            }
            Self::UnevenRow { found, cols } => format!(
                "this row has {}, expected {cols} like the first",
                counted(*found, "cell", false)
            ),
            Self::StrayRow { cols } => format!(
                "this looks like one more row, but it is not {cols} cells written like the others"
            ),
            Self::NotARow { found } => {
                format!("found '{found}', expected rows of cells in brackets")
            }
            Self::Unclosed { expected } => format!("the input ends here, expected {expected}"),
            Self::UsedBorder { what, at: (row, col), rule } => format!(
                "there is {what} on the border (row {}, column {}), which the online judge rules out; {rule}",
                row + 1,
                col + 1
            ),
        };
        f.write_str(&message)
    }
}

fn counted(count: usize, noun: &str, or_more: bool) -> String {
    let floor = if or_more { "at least " } else { "" };
    let plural = if count == 1 { "" } else { "s" };
    format!("{floor}{count} {noun}{plural}")
}
