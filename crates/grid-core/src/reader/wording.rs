//! The refusals that several stages give. Any other message stands beside its check.

pub const EMPTY_CELL: &str = "found two separators in a row, expected a cell between them";
pub const ENDLESS: &str =
    "found over 1 MiB without a cell, expected a grid and then the end; the input looks endless";
pub const PACKED_WITHOUT_HEADER: &str =
    "found cells with no separator; without a header, each must stand alone";
pub const TOO_LARGE_WITHOUT_HEADER: &str = "this grid is too large to be read without a header, \
    expected the header `ROWS COLS` above it";

/// `1 row`, or `3 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
