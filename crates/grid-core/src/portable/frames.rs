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
}

impl Frames {
    /// Says what the frames' cells mean, as in `"# wall, * path, N steps from the start"`.
    /// Each entry opens with a cell; `N` stands for any number that has no entry of its own.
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
            self.kept.push((title.to_string(), draw().to_string()));
        }
        self.count += 1;
    }
}
