//! Lines up the columns of a table.

use itertools::{Itertools, izip};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// The heading and the rows, with every cell padded to the width of its column.
pub fn aligned<const N: usize>(
    columns: [(&str, Align); N],
    rows: &[[String; N]],
) -> Vec<Vec<String>> {
    let heading = columns.map(|(title, _)| title.to_owned());
    let all = || std::iter::once(&heading).chain(rows);
    let widths = (0..N).map(|at| all().map(|row| row[at].width()).max().unwrap_or(0)).collect_vec();
    let pad = |(cell, width, (_, align)): (&String, &usize, (&str, Align))| {
        let padding = " ".repeat(width - cell.width());
        match align {
            Align::Left => format!("{cell}{padding}"),
            Align::Right => format!("{padding}{cell}"),
        }
    };
    all().map(|row| izip!(row, &widths, columns).map(pad).collect()).collect()
}
