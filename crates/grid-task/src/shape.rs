//! Named families of inputs: a problem's own, or those that any format has.

use crate::Format;
use crate::format::{Corner, Pair, Pattern};

/// A family of inputs, one for each size and seed.
#[derive(Clone, Copy, Debug)]
pub struct InputShape {
    /// A short, stable name.
    pub name: &'static str,
    /// What it looks like, in a few words.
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
    pub const GENERATED: Self =
        Self::new("generated", "from the problem's generator", Painter::Generator);
    /// Noise of a density that varies from input to input.
    pub const RANDOM: Self = Self::of("random", "a few values, in random amounts", Pattern::Noise);
    /// The first value everywhere.
    pub const UNIFORM: Self = Self::of("uniform", "the first value", Pattern::Uniform(0));
    /// The last value everywhere.
    pub const UNIFORM_LAST: Self =
        Self::of("uniform-last", "the last value", Pattern::Uniform(u64::MAX));

    pub(crate) const EVEN: Self = Self::of("even", "every value equally likely", Pattern::Even);

    /// Shapes that put a start and a goal in opposite corners, so that the path is long.
    pub(crate) const WITH_CORNERS: [Self; 4] = [
        Self::with_corners(
            "corners",
            "the first value, between opposite corners",
            Pattern::Uniform(0),
        ),
        Self::with_corners(
            "corners-second",
            "the second value, between opposite corners",
            Pattern::Uniform(1),
        ),
        Self::with_corners(
            "corners-corridor",
            "`corridor`, between opposite corners",
            Pattern::Corridor { floor: 0, wall: 1 },
        ),
        Self::with_corners(
            "corners-corridor-third",
            "`corridor-third`, between opposite corners",
            Pattern::Corridor { floor: 0, wall: 2 },
        ),
    ];

    /// A format does not say which value is a wall, so the corridor comes in three ways.
    pub const OF_ANY_FORMAT: [Self; 13] = [
        Self::RANDOM,
        Self::UNIFORM,
        Self::of("uniform-second", "the second value", Pattern::Uniform(1)),
        Self::UNIFORM_LAST,
        Self::of("sparse", "5% other values among the first", Pattern::Density(5)),
        Self::of("mixed", "30% other values among the first", Pattern::Density(30)),
        Self::of("dense", "60% other values among the first", Pattern::Density(60)),
        Self::of("crowded", "90% other values among the first", Pattern::Density(90)),
        Self::EVEN,
        Self::of("blob", "one connected region of other values", Pattern::Blob),
        Self::corridor("corridor", "a winding way; the second value is the wall", 0, 1),
        Self::corridor("corridor-third", "a winding way; the third value is the wall", 0, 2),
        Self::corridor("corridor-first", "a winding way; the first value is the wall", 1, 0),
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

    const JOINED: Self =
        Self::new("joined", "a dozen test cases of different shapes", Painter::Joined);

    /// Each with the number of different cell values that it needs.
    #[rustfmt::skip]
    const HARD: [(u64, Self); 14] = [
        (2, Self::of("chequered", "the first two values in turn", Pattern::Chequered(Pair::SecondAndFirst))),
        (2, Self::of("chequered-last", "the first and the last value in turn", Pattern::Chequered(Pair::FirstAndLast))),
        (3, Self::of("chequered-high", "the last two values in turn", Pattern::Chequered(Pair::LastTwo))),
        (5, Self::of("rising", "values that rise with row + column", Pattern::Slope { is_rising: true, spike: None })),
        (5, Self::of("rising-first", "`rising`, but the first cell is the highest", Pattern::Slope { is_rising: true, spike: Some(Corner::First) })),
        (5, Self::of("rising-last", "`rising`, but the last cell is the lowest", Pattern::Slope { is_rising: true, spike: Some(Corner::Last) })),
        (5, Self::of("falling", "values that fall with row + column", Pattern::Slope { is_rising: false, spike: None })),
        (5, Self::of("falling-first", "`falling`, but the first cell is the lowest", Pattern::Slope { is_rising: false, spike: Some(Corner::First) })),
        (5, Self::of("falling-last", "`falling`, but the last cell is the highest", Pattern::Slope { is_rising: false, spike: Some(Corner::Last) })),
        (2, Self::of("maze", "a maze; the second value is the wall", Pattern::Maze { floor: 0, wall: 1, has_loops: false })),
        (2, Self::of("maze-loops", "`maze`, with a few loops", Pattern::Maze { floor: 0, wall: 1, has_loops: true })),
        (2, Self::of("maze-first", "a maze; the first value is the wall", Pattern::Maze { floor: 1, wall: 0, has_loops: false })),
        (3, Self::of("maze-last", "a maze; the last value is the wall", Pattern::Maze { floor: 0, wall: u64::MAX, has_loops: false })),
        (3, Self::of("maze-last-loops", "`maze-last`, with a few loops", Pattern::Maze { floor: 0, wall: u64::MAX, has_loops: true })),
    ];

    /// Whether it gives only cells, which may go beyond the problem's limits.
    pub fn takes_any_size(self) -> bool {
        matches!(self.painter, Painter::Own(grid_core::Drawing::Cells(_)))
    }

    const fn new(name: &'static str, about: &'static str, painter: Painter) -> Self {
        Self { name, about, wide: false, is_hard: false, painter }
    }

    const fn of(name: &'static str, about: &'static str, pattern: Pattern) -> Self {
        Self::new(name, about, Painter::Pattern { pattern, uses_corners: false })
    }

    const fn with_corners(name: &'static str, about: &'static str, pattern: Pattern) -> Self {
        Self::new(name, about, Painter::Pattern { pattern, uses_corners: true })
    }

    const fn corridor(name: &'static str, about: &'static str, floor: u64, wall: u64) -> Self {
        Self::of(name, about, Pattern::Corridor { floor, wall })
    }
}

impl From<&'static grid_core::Shape> for InputShape {
    fn from(shape: &'static grid_core::Shape) -> Self {
        Self { wide: shape.wide, ..Self::new(shape.name, shape.about, Painter::Own(shape.drawing)) }
    }
}
