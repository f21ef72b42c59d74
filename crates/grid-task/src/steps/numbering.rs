//! Panels as `explain` and reports show them. Snapshots keep the bare ones, which users have stored.
//!
//! ```text
//!     1  2  3
//!  +---------
//! 1|  0  4 12
//! ```

use grid_core::{Frames, Grid, Role, printable};
use itertools::Itertools;

use super::Panel;

impl Panel {
    /// A numbered panel for each frame that was kept. A `"; "` in a title starts a new line.
    pub fn numbered_frames(frames: &Frames) -> Vec<Self> {
        let titles = frames.kept().iter().map(|frame| frame.title.split("; ").count());
        let most_notes = titles.max().unwrap_or(1) - 1;
        let panels = frames.kept().iter().map(|frame| {
            let mut lines = frame.title.split("; ").map(|line| printable(line.as_bytes()));
            Self {
                title: lines.next().unwrap_or_default(),
                notes: lines.pad_using(most_notes, |_| String::new()).collect(),
                cells: frame.cells().map(|cell| (Role::Solid, printable(cell.as_bytes()))),
            }
        });
        let numbered = Self::numbered(panels.collect(), frames.first_number());
        let panels = numbered.into_iter().zip(frames.kept()).map(|(panel, frame)| {
            if frame.is_grid() {
                return panel;
            }
            Self { cells: Self::of_text("", &frame.picture()).cells, ..panel }
        });
        panels.collect()
    }

    /// The panels of one run, with one cell width, and rows and columns numbered from `first`.
    /// Cells are set apart unless all are single characters and none is a digit.
    pub fn numbered(mut panels: Vec<Self>, first: usize) -> Vec<Self> {
        let cells = panels.iter().flat_map(|panel| panel.cells.cells());
        let labels = cells.map(|(_, label)| label.trim());
        let width = labels.clone().map(|label| label.chars().count()).fold(1, usize::max);
        let has_digits = labels.flat_map(str::chars).any(|letter| letter.is_ascii_digit());
        let gap = usize::from(width > 1 || has_digits);
        for panel in &mut panels {
            panel.cells = with_numbers(&panel.cells, first, width, gap);
        }
        panels
    }
}

fn with_numbers(
    cells: &Grid<(Role, String)>,
    first: usize,
    width: usize,
    gap: usize,
) -> Grid<(Role, String)> {
    let cols = first..first + cells.size().cols();
    let col_digits = (cols.end - 1).to_string().len();
    let row_digits = (first + cells.size().rows() - 1).to_string().len();
    let line = |margin: String, labels: Vec<(Role, String)>| {
        let aligned = |(role, label): (Role, String)| (role, format!("{label:>0$}", gap + width));
        let margin = (Role::Empty, format!("{margin:>0$}", row_digits + 1));
        [margin].into_iter().chain(labels.into_iter().map(aligned)).collect_vec()
    };

    // A number that is wider than a cell is written downwards, a digit a line.
    let digits_a_line = if col_digits <= width { col_digits } else { 1 };
    let mut lines = Vec::new();
    for place in (0..col_digits).step_by(digits_a_line) {
        let part = |col| format!("{col:col_digits$}")[place..place + digits_a_line].to_owned();
        lines.push(line(String::new(), cols.clone().map(|col| (Role::Empty, part(col))).collect()));
    }
    lines.push(line("+".to_owned(), vec![(Role::Empty, "-".repeat(gap + width)); cols.len()]));
    for (number, row) in (first..).zip(cells.rows()) {
        let labels = row.iter().map(|(role, label)| (*role, label.trim().to_owned()));
        lines.push(line(format!("{number}|"), labels.collect()));
    }
    Grid::from_rows(lines).expect("each line has a margin and a label for each column")
}
