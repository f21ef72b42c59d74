//! Lines up the columns of a table.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Its column's title and alignment, and its own text.
pub type Cell = (&'static str, Align, String);

/// The heading and the rows, with every cell padded to the width of its column.
pub fn aligned(rows: &[Vec<Cell>]) -> Vec<Vec<String>> {
    let columns = rows.iter().take(1).flatten();
    let heading = columns.map(|&(title, align, _)| (title, align, title.to_owned()));
    let rows = [&[heading.collect()], rows].concat();
    let pad = |(column, (_, align, text)): (usize, &Cell)| {
        let width = rows.iter().map(|row| row[column].2.width()).fold(0, usize::max);
        let padding = " ".repeat(width - text.width());
        match align {
            Align::Left => format!("{text}{padding}"),
            Align::Right => format!("{padding}{text}"),
        }
    };
    rows.iter().map(|row| row.iter().enumerate().map(pad).collect()).collect()
}
