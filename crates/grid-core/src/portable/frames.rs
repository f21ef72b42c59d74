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
    /// Each a title and a picture.
    pub(crate) kept: Vec<(String, String)>,
}

impl Frames {
    /// Adds a frame. `draw` is called only if someone will see it; a [`Grid`](crate::Grid) will do.
    #[inline]
    pub fn show<P: Display>(&mut self, title: impl Display, draw: impl FnOnce() -> P) {
        if self.wanted.iter().any(|wanted| wanted.contains(&self.count)) {
            self.kept.push((title.to_string(), draw().to_string()));
        }
        self.count += 1;
    }
}
