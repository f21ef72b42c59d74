//! Pictures of a solver's state, for snapshots and `gridlab explain`.

use std::fmt::{Arguments, Display};
use std::ops::Range;

use crate::Grid;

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
    pub(crate) is_numbered_from_zero: bool,
    pub(crate) kept: Vec<Frame>,
}

impl Frames {
    /// Says what the frames' cells mean, as in `"# wall, * path, N steps from the start"`.
    /// Each entry opens with a cell; `N` stands for any number that has no entry of its own.
    /// If a cell can be the letter `N`, write `1..` for the numbers instead.
    pub fn legend(&mut self, legend: &'static str) {
        self.legend = legend;
    }

    /// Has `gridlab explain` number rows and columns from 0, and not from 1.
    pub fn number_from_zero(&mut self) {
        self.is_numbered_from_zero = true;
    }

    /// Whether someone looks. If not, a solver may skip work that only its frames need.
    pub fn is_watched(&self) -> bool {
        !self.wanted.is_empty()
    }

    /// Adds a frame. `draw` is called only if someone will see it; a [`Grid`] will do.
    /// In `gridlab explain`, each `"; "` in the title starts a new line.
    #[inline]
    pub fn show<P: Picture>(&mut self, title: impl Display, draw: impl FnOnce() -> P) {
        if self.wanted.iter().any(|wanted| wanted.contains(&self.count)) {
            self.keep(&title, &draw());
        }
        self.count += 1;
    }

    #[cold]
    fn keep(&mut self, title: &dyn Display, picture: &dyn Picture) {
        self.kept.push(picture.to_frame(title.to_string()));
    }
}

/// One step of a solver.
#[derive(Clone, Debug)]
#[allow(dead_code)] // Only the feature `lab` reads a picture.
pub struct Frame {
    /// What the solver called it.
    pub title: String,
    /// The picture. Of a grid, it is all the cells in a row, which takes far less memory than a
    /// string for each.
    pub(crate) text: String,
    /// For a grid, the place in `text` at which each cell ends.
    pub(crate) cell_ends: Option<Grid<u32>>,
}

/// What a frame can show: a [`Grid`], text or a number. For any other type, give its `to_string()`.
pub trait Picture {
    /// The frame with this picture.
    fn to_frame(&self, title: String) -> Frame;
}

impl<T: Display> Picture for Grid<T> {
    fn to_frame(&self, title: String) -> Frame {
        let mut text = String::new();
        let cell_ends = Grid::from_fn(self.size(), |at| {
            text += &self[at].to_string();
            u32::try_from(text.len()).expect("a frame has under 4 GB")
        });
        Frame { title, text, cell_ends: Some(cell_ends) }
    }
}

impl<P: Picture + ?Sized> Picture for &P {
    fn to_frame(&self, title: String) -> Frame {
        P::to_frame(self, title)
    }
}

macro_rules! shown_as_text {
    ($($type:ty),*) => {$(
        impl Picture for $type {
            fn to_frame(&self, title: String) -> Frame {
                Frame { title, text: self.to_string(), cell_ends: None }
            }
        }
    )*};
}
shown_as_text!(str, String, Arguments<'_>, char, bool, f64);
shown_as_text!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
