//! Released names that nothing here uses any more. A bundle may hold this file, without `lab`.

use crate::{Grid, Position, Size, wave_by_wave};

/// A BFS for a walker that has one of `states` states, with a grid of distances for each state.
/// Superseded by `bfs` on the space `(size, states)`.
#[doc(hidden)]
pub fn distances_with_state<I: IntoIterator<Item = (Position, usize)>>(
    size: Size,
    states: usize,
    sources: impl IntoIterator<Item = (Position, usize)>,
    mut successors: impl FnMut(Position, usize) -> I,
) -> Vec<Grid<Option<u32>>> {
    let mut distances = vec![Grid::filled(size, None); states];
    let successors = |(at, state)| successors(at, state);
    let reach = |_, (at, state): (Position, usize), steps| distances[state][at] = Some(steps);
    wave_by_wave((size, states), sources, successors, |_| false, reach);
    distances
}

/// Runs the binary `name`, which prints what `answer` makes of its input. `about` opens its `--help`.
/// Superseded by the method `Problem::run_program`.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub fn run_program(
    name: &str,
    about: &str,
    answer: impl FnOnce(Box<dyn std::io::Read>) -> Result<crate::Parsed<u64>, crate::Diagnostic>,
) -> std::process::ExitCode {
    crate::lab::program::run(name, about, &[crate::Method::Solver], None, |_, input| {
        Ok(answer(input)?.map(|number| number.to_string()))
    })
}

#[cfg(feature = "lab")]
impl crate::Narration {
    /// Makes it a removal with holes. `sealed_until` takes the cells and the trace, and gives the last
    /// step in which each empty cell is sealed, or 0. Superseded by `with_enclosed_holes`.
    #[doc(hidden)]
    #[must_use]
    pub const fn with_holes(self, sealed_until: fn(&Grid<i32>, &Grid<u32>) -> Grid<u32>) -> Self {
        use crate::lab::story::narration::{Holes, Plot};
        Self { plot: Plot::Removal(Holes::Given(sealed_until)), ..self }
    }
}
