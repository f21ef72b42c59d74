//! Pictures of a solver's state, for snapshots and `gridlab explain`.

use std::fmt::Display;
use std::ops::Range;

/// Where a solver shows its state. By default nobody looks, and a frame costs one comparison.
///
/// ```
/// let mut frames = grid_core::Frames::default();
/// frames.show("start", || -> String { unreachable!("nothing is drawn") });
/// ```
#[derive(Clone, Debug, Default)]
pub struct Frames {
    /// The numbers of the frames to keep, counted from 0.
    pub(crate) wanted: Vec<Range<usize>>,
    pub(crate) count: usize,
    pub(crate) legend: &'static str,
    /// Each a title and a picture.
    pub(crate) kept: Vec<(String, String)>,
    /// The same pictures with a mark after each cell and each row, where they are grids.
    pub(crate) kept_cells: Vec<String>,
}

impl Frames {
    /// Says what the frames' cells mean, as in `"# wall, * path, N steps from the start"`.
    /// Each entry opens with a cell; `N` stands for any number that has no entry of its own.
    /// If a cell can be the letter `N`, write `1..` for the numbers instead.
    pub fn legend(&mut self, legend: &'static str) {
        self.legend = legend;
    }

    /// Whether someone looks. If not, a solver may skip work that only its frames need.
    pub fn is_watched(&self) -> bool {
        !self.wanted.is_empty()
    }

    /// Adds a frame. `draw` is called only if someone will see it; a [`Grid`](crate::Grid) will do.
    #[inline]
    pub fn show<P: Display>(&mut self, title: impl Display, draw: impl FnOnce() -> P) {
        if self.wanted.iter().any(|wanted| wanted.contains(&self.count)) {
            self.keep(&title, &draw());
        }
        self.count += 1;
    }

    #[cold]
    fn keep(&mut self, title: &dyn Display, picture: &dyn Display) {
        self.kept.push((title.to_string(), picture.to_string()));
        // A picture may be of any type, so only its `Display` can be asked for the cells. A `Grid`
        // gives them when the fill character is `CELL_END`. Other types take no notice of it.
        self.kept_cells.push(format!("{picture:\u{1f}<}"));
    }
}
