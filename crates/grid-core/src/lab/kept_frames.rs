//! The side of [`Frames`] that tools use: which frames to keep, and what was kept.

use std::ops::Range;

use crate::{Frames, Panel, printable, side_by_side};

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
