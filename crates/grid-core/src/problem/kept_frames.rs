//! The side of [`Frames`] that tools use: which frames to keep, and what was kept.

use std::ops::Range;

use itertools::Itertools;

use crate::portable::{CELL_END, ROW_END};
use crate::{Frames, Grid, Panel, printable, side_by_side};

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

    /// How many frames the solver has shown, kept or not.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The title and the picture of each frame that was kept.
    pub fn kept(&self) -> &[(String, String)] {
        &self.kept
    }

    /// The cells of each frame that was kept. A picture that was no [`Grid`] is cut into words, or
    /// into characters if it has no space; its short rows are filled up with empty strings.
    ///
    /// Each frame is cut when it is reached, because its cells take far more memory than its text.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Grid<&str>> {
        let pictures = self.kept.iter().zip(&self.kept_cells);
        pictures
            .map(|((_, text), marked)| cells_of_grid(marked).unwrap_or_else(|| cells_of_text(text)))
    }

    /// The entries of the solver's [`Frames::legend`]: a cell, and what it means.
    pub fn meanings(&self) -> Vec<(&'static str, &'static str)> {
        self.legend.split(", ").filter_map(|entry| entry.split_once(' ')).collect()
    }

    /// The kept frames, for [`side_by_side`].
    pub fn panels(&self) -> Vec<Panel> {
        self.kept.iter().map(|(title, picture)| Panel::of_text(title, picture)).collect()
    }

    /// The legend and the kept frames, side by side in `width` columns.
    pub fn layout(&self, width: usize) -> String {
        let mut text = side_by_side(&self.panels(), width, |_, text| text.to_owned());
        if !self.legend.is_empty() {
            text = format!("{}\n\n{text}", printable(self.legend.as_bytes()));
        }
        if self.kept.len() == self.count {
            return text;
        }
        format!("{text}\n\n({} of {} frames)", self.kept.len(), self.count)
    }
}

fn cells_of_grid(marked: &str) -> Option<Grid<&str>> {
    let rows = marked.strip_suffix(ROW_END)?.split(ROW_END);
    Grid::from_rows(rows.map(|row| row.split(CELL_END))).ok()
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
