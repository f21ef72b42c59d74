//! Named families of inputs: a problem's own, or those that any format has.

use crate::Format;
use crate::format::{Corner, Pair, Pattern};

/// A family of inputs, one for each size and seed.
#[derive(Clone, Copy, Debug)]
pub struct InputShape {
    /// A short, stable name.
    pub name: &'static str,
    /// What it looks like, in a few words. Empty for the general shapes, which the manual describes.
    pub about: &'static str,
    /// Whether its values go beyond the online judge's.
    pub wide: bool,
    /// Whether it is meant for the full size, where it may be harder than the online judge's tests.
    pub is_hard: bool,
    pub(crate) painter: Painter,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Painter {
    Own(grid_core::Drawing),
    Pattern {
        pattern: Pattern,
        uses_corners: bool,
    },
    Generator,
    /// Many test cases of other shapes.
    Joined,
}

impl InputShape {
    /// What the problem's generator writes.
    pub const GENERATED: Self = Self::new("generated", Painter::Generator);
    /// Noise of a density that varies from input to input.
    pub const RANDOM: Self = Self::of("random", Pattern::Noise);
    /// The first value everywhere.
    pub const UNIFORM: Self = Self::of("uniform", Pattern::Uniform(0));
    /// The last value everywhere.
    pub const UNIFORM_LAST: Self = Self::of("uniform-last", Pattern::Uniform(u64::MAX));

    pub(crate) const EVEN: Self = Self::of("even", Pattern::Even);

    /// Shapes that put a start and a goal in opposite corners, so that the path is long.
    pub(crate) const WITH_CORNERS: [Self; 4] = [
        Self::with_corners("corners", Pattern::Uniform(0)),
        Self::with_corners("corners-second", Pattern::Uniform(1)),
        Self::with_corners("corners-corridor", Pattern::Corridor { floor: 0, wall: 1 }),
        Self::with_corners("corners-corridor-third", Pattern::Corridor { floor: 0, wall: 2 }),
    ];

    /// A format does not say which value is a wall, so the corridor comes in three ways.
    pub const OF_ANY_FORMAT: [Self; 13] = [
        Self::RANDOM,
        Self::UNIFORM,
        Self::of("uniform-second", Pattern::Uniform(1)),
        Self::UNIFORM_LAST,
        Self::of("sparse", Pattern::Density(5)),
        Self::of("mixed", Pattern::Density(30)),
        Self::of("dense", Pattern::Density(60)),
        Self::of("crowded", Pattern::Density(90)),
        Self::EVEN,
        Self::of("blob", Pattern::Blob),
        Self::of("corridor", Pattern::Corridor { floor: 0, wall: 1 }),
        Self::of("corridor-third", Pattern::Corridor { floor: 0, wall: 2 }),
        Self::of("corridor-first", Pattern::Corridor { floor: 1, wall: 0 }),
    ];

    /// The hard shapes that can differ from each other in this format.
    pub(crate) fn hard_ones(format: &Format) -> Vec<Self> {
        let mut shapes = Vec::new();
        if format.allows_several_cases() {
            shapes.push(Self::JOINED);
        }
        let choices = format.cell_choices();
        let fitting = Self::HARD.iter().filter(|(least, _)| choices >= *least);
        shapes.extend(fitting.map(|&(_, shape)| shape));
        shapes.into_iter().map(|shape| Self { is_hard: true, ..shape }).collect()
    }

    /// The same shape, whose inputs go by another name.
    #[must_use]
    pub fn renamed(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn is_one_legal_test_case(self) -> bool {
        !self.wide && !matches!(self.painter, Painter::Joined)
    }

    const JOINED: Self = Self::new("joined", Painter::Joined);

    /// Each with the number of different cell values that it needs.
    #[rustfmt::skip]
    const HARD: [(u64, Self); 14] = [
        (2, Self::of("chequered", Pattern::Chequered(Pair::SecondAndFirst))),
        (2, Self::of("chequered-last", Pattern::Chequered(Pair::FirstAndLast))),
        (3, Self::of("chequered-high", Pattern::Chequered(Pair::LastTwo))),
        (5, Self::of("rising", Pattern::Slope { is_rising: true, spike: None })),
        (5, Self::of("rising-first", Pattern::Slope { is_rising: true, spike: Some(Corner::First) })),
        (5, Self::of("rising-last", Pattern::Slope { is_rising: true, spike: Some(Corner::Last) })),
        (5, Self::of("falling", Pattern::Slope { is_rising: false, spike: None })),
        (5, Self::of("falling-first", Pattern::Slope { is_rising: false, spike: Some(Corner::First) })),
        (5, Self::of("falling-last", Pattern::Slope { is_rising: false, spike: Some(Corner::Last) })),
        (2, Self::of("maze", Pattern::Maze { floor: 0, wall: 1, has_loops: false })),
        (2, Self::of("maze-loops", Pattern::Maze { floor: 0, wall: 1, has_loops: true })),
        (2, Self::of("maze-first", Pattern::Maze { floor: 1, wall: 0, has_loops: false })),
        (3, Self::of("maze-last", Pattern::Maze { floor: 0, wall: u64::MAX, has_loops: false })),
        (3, Self::of("maze-last-loops", Pattern::Maze { floor: 0, wall: u64::MAX, has_loops: true })),
    ];

    /// Whether it gives only cells, which may go beyond the problem's limits.
    pub fn takes_any_size(self) -> bool {
        matches!(self.painter, Painter::Own(grid_core::Drawing::Cells(_)))
    }

    const fn new(name: &'static str, painter: Painter) -> Self {
        Self { name, about: "", wide: false, is_hard: false, painter }
    }

    const fn of(name: &'static str, pattern: Pattern) -> Self {
        Self::new(name, Painter::Pattern { pattern, uses_corners: false })
    }

    const fn with_corners(name: &'static str, pattern: Pattern) -> Self {
        Self::new(name, Painter::Pattern { pattern, uses_corners: true })
    }
}

impl From<&'static grid_core::Shape> for InputShape {
    fn from(shape: &'static grid_core::Shape) -> Self {
        Self {
            about: shape.about,
            wide: shape.wide,
            ..Self::new(shape.name, Painter::Own(shape.drawing))
        }
    }
}
