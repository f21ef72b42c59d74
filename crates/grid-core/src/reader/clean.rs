//! The fast path: rows written as the online judge writes them, packed or a space apart.
//!
//! The header says how long a row of symbols is, so nothing is searched for. It is decoded
//! speculatively, without a branch per cell, and validated afterwards by its largest value.

use super::Notation;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Packed,
    Spaced,
}

/// Why no row was read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Miss {
    /// The text is clean as far as it goes.
    Unfinished,
    Unclean,
}

/// If `text` starts with a clean row and its line end, appends its cells and tells its length.
#[inline]
pub(super) fn read_row(
    text: &[u8],
    cols: usize,
    notation: Notation,
    cells: &mut Vec<u8>,
) -> Result<(usize, Spacing), Miss> {
    let (width, spacing) = match text.get(1) {
        Some(b' ') => (2 * cols - 1, Spacing::Spaced),
        _ => (cols, Spacing::Packed),
    };
    let (row, rest) = text.split_at(width.min(text.len()));

    let start = cells.len();
    match spacing {
        Spacing::Packed => cells.extend(row.iter().map(move |&byte| notation.decode(byte))),
        Spacing::Spaced => {
            let (pairs, last) = row.as_chunks();
            cells.extend(pairs.iter().map(move |&pair| notation.decode(before_space(pair))));
            cells.extend(last.first().map(|&byte| notation.decode(byte)));
        }
    }
    let largest = cells[start..].iter().fold(0, |largest, &value| value.max(largest));
    let ending = if largest <= notation.max_value() { line_end(rest) } else { Err(Miss::Unclean) };
    ending.map(|ending| (width + ending, spacing)).inspect_err(|_| cells.truncate(start))
}

/// The first byte if the second is a space, else 255, which is never a cell.
#[inline]
fn before_space(pair: [u8; 2]) -> u8 {
    let without_space = u16::from_le_bytes(pair) ^ u16::from_le_bytes([0, b' ']);
    without_space.min(255) as u8
}

/// If `text` starts with `cols` numbers, singly separated, and a line end, appends them
/// and tells their length.
pub(super) fn read_number_row(
    text: &[u8],
    cols: usize,
    cells: &mut Vec<i32>,
) -> Result<usize, Miss> {
    let start = cells.len();
    let mut rest = text;
    let numbers = (0..cols).try_for_each(|col| {
        if col > 0 {
            let [b' ' | b'\t' | b',' | b';', after @ ..] = rest else { return None };
            rest = after;
        }
        let (number, after) = leading_number(rest)?;
        cells.push(number);
        rest = after;
        Some(())
    });
    let ending = if numbers.is_some() {
        line_end(rest)
    } else if rest.is_empty() || rest == b"-" {
        Err(Miss::Unfinished)
    } else {
        Err(Miss::Unclean)
    };
    ending.map(|ending| text.len() - rest.len() + ending).inspect_err(|_| cells.truncate(start))
}

fn leading_number(text: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, digits) = text.strip_prefix(b"-").map_or((1, text), |digits| (-1, digits));
    let mut value = 0_i64;
    let mut length = 0;
    while length < 10
        && let Some(digit @ b'0'..=b'9') = digits.get(length)
    {
        value = 10 * value + i64::from(digit - b'0');
        length += 1;
    }
    (length > 0).then_some((i32::try_from(sign * value).ok()?, &digits[length..]))
}

/// The length of the line end that `text` starts with. The online judge leaves a space before some.
#[inline]
fn line_end(text: &[u8]) -> Result<usize, Miss> {
    match text {
        [b'\n', ..] => Ok(1),
        [b'\r' | b' ', b'\n', ..] => Ok(2),
        [b' ', b'\r', b'\n', ..] => Ok(3),
        [] | [b'\r' | b' '] | [b' ', b'\r'] => Err(Miss::Unfinished),
        _ => Err(Miss::Unclean),
    }
}
