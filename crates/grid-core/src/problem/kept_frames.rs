//! The side of [`Frames`] that tools use: which frames to keep, and what was kept.

use std::ops::Range;

use itertools::Itertools;

use crate::{Frame, Frames, Grid};

impl Frames {
    /// Keeps the frames of these numbers, counted from 0.
    pub fn keeping(wanted: Range<usize>) -> Self {
        Self { wanted: vec![wanted], ..Self::default() }
    }

    /// Of a run that shows `count` frames, keeps the first, the last and evenly spaced ones
    /// between: at most `most`, but at least those two.
    pub fn spread(count: usize, most: usize) -> Self {
        let last = count.saturating_sub(1);
        let gaps = last.min(most.max(2) - 1);
        let numbers = (0..=gaps).map(|nth| last * nth / gaps.max(1));
        Self { wanted: numbers.map(|number| number..number + 1).collect(), ..Self::default() }
    }

    /// Of a run that shows `count` frames, keeps the `first` ones and the last.
    pub fn first_and_last(count: usize, first: usize) -> Self {
        Self { wanted: vec![0..first, count.saturating_sub(1)..count], ..Self::default() }
    }

    /// The number of the top row and of the left column.
    pub fn first_number(&self) -> usize {
        usize::from(!self.is_numbered_from_zero)
    }

    /// How many frames the solver has shown, kept or not.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The frames that were kept.
    pub fn kept(&self) -> &[Frame] {
        &self.kept
    }

    /// What the solver gave [`Frames::legend`].
    pub fn legend_text(&self) -> &'static str {
        self.legend
    }

    /// The entries of the solver's [`Frames::legend`]: a cell, and what it means.
    pub fn meanings(&self) -> Vec<(&'static str, &'static str)> {
        self.legend.split(", ").filter_map(|entry| entry.split_once(' ')).collect()
    }
}

impl Frame {
    /// Its cells. A picture that was no [`Grid`] is cut into words, or into characters if it has no
    /// space; its short rows are filled up with empty strings.
    pub fn cells(&self) -> Grid<&str> {
        let Some(ends) = &self.cell_ends else { return cells_of_text(&self.text) };
        let mut start = 0;
        ends.map(|end| &self.text[std::mem::replace(&mut start, end as usize)..end as usize])
    }

    /// Whether its picture was a [`Grid`].
    pub fn is_grid(&self) -> bool {
        self.cell_ends.is_some()
    }

    /// Its picture as it is printed.
    pub fn picture(&self) -> String {
        if self.is_grid() { self.cells().to_string() } else { self.text.clone() }
    }
}

fn cells_of_text(text: &str) -> Grid<&str> {
    let is_spaced = text.contains(' ');
    let rows = text.split('\n').map(|line| {
        if is_spaced {
            line.split_whitespace().collect_vec()
        } else {
            line.split_inclusive(|_| true).collect_vec()
        }
    });
    let rows = rows.collect_vec();
    let cols = rows.iter().map(Vec::len).fold(1, usize::max);
    let filled_up = rows.into_iter().map(|row| row.into_iter().pad_using(cols, |_| ""));
    Grid::from_rows(filled_up).expect("there is a row, and all are equally long")
}
