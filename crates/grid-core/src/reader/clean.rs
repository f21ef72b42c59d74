//! The fast path: a row of packed or singly spaced cells, decoded without a branch per cell.
//!
//! The header says how long such a row is, so nothing is searched for. The row is
//! decoded in the hope that it is clean, and checked afterwards by its largest value.

use super::Notation;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Packed,
    Spaced,
}

/// The most bytes that a clean row and its line end can take.
pub(super) fn longest_row(cols: usize) -> usize {
    2 * cols + 2
}

/// If `text` starts with a clean row and its line end, appends its cells and tells its length.
#[inline]
pub(super) fn read_row(
    text: &[u8],
    cols: usize,
    notation: Notation,
    cells: &mut Vec<u8>,
) -> Option<(usize, Spacing)> {
    let (width, spacing) = match text.get(1) {
        Some(b' ') => (2 * cols - 1, Spacing::Spaced),
        _ => (cols, Spacing::Packed),
    };
    let (row, rest) = text.split_at_checked(width)?;
    let ending = match rest {
        [b'\n', ..] => 1,
        [b'\r' | b' ', b'\n', ..] => 2,
        [b' ', b'\r', b'\n', ..] => 3,
        _ => return None,
    };

    let start = cells.len();
    match spacing {
        Spacing::Packed => cells.extend(row.iter().map(|&byte| notation.decode(byte))),
        Spacing::Spaced => {
            cells.extend(row.chunks_exact(2).map(|pair| notation.decode(before_space(pair))));
            cells.push(notation.decode(row[width - 1]));
        }
    }
    if cells[start..].iter().fold(0, |largest, &value| value.max(largest)) > notation.max_value() {
        cells.truncate(start);
        return None;
    }
    Some((width + ending, spacing))
}

/// The first byte if the second is a space, else 255, which is never a cell.
#[inline]
fn before_space(pair: &[u8]) -> u8 {
    let without_space = u16::from_le_bytes([pair[0], pair[1]]) ^ u16::from_le_bytes([0, b' ']);
    u8::try_from(without_space).unwrap_or(u8::MAX)
}
