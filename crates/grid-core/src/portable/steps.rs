//! The usual breadth-first search (BFS): steps by sides, through the cells that pass a test.

use std::fmt::Display;

use crate::{Frames, Grid, Position, Size};

/// The fewest steps to each cell, as [`Grid::steps_from`] has found them.
#[derive(Clone, Debug)]
pub struct Steps {
    size: Size,
    /// Each cell's steps, or `WALL` or `UNREACHED`. A wall follows each row, and a row of walls
    /// each layer. So a step only adds to an index, and needs no test for the grid's edges.
    cells: Vec<u32>,
    /// Where each row starts in `cells`.
    row_starts: Vec<usize>,
    /// What a step adds to an index: up, left, right and down, and then to the two next layers.
    moves: [usize; 6],
    /// How many different numbers of steps there are.
    waves: u32,
}

const WALL: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

impl<T> Grid<T> {
    /// The fewest steps by sides from any of `starts`, through the cells that are open. A start
    /// need not be open. For other moves, or a search with states, use [`bfs`](crate::bfs).
    ///
    /// It takes O(cells) time, and 4 bytes a cell beside the queue.
    ///
    /// ```
    /// let maze: grid_core::Grid<char> = "S#.\n..#".parse()?;
    /// let steps = maze.steps_from(maze.find(&'S'), |&cell| cell != '#');
    /// assert_eq!((steps.to((1, 1)), steps.to((0, 2))), (Some(2), None));
    /// assert_eq!(steps.path_to((1, 1)), [(0, 0), (1, 0), (1, 1)]);
    /// assert_eq!(steps.over(&maze).to_string(), "0#.\n12#");
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    pub fn steps_from(
        &self,
        starts: impl IntoIterator<Item = Position>,
        is_open: impl Fn(&T) -> bool,
    ) -> Steps {
        self.steps_in_box(1, starts, is_open)
    }

    /// [`Grid::steps_from`] in a box, where a step may also lead to the same place in the next
    /// layer. The grid holds the `layers` one below the other, as inputs list them.
    ///
    /// ```
    /// let floors: grid_core::Grid<char> = "S#.\n...".parse()?;
    /// assert_eq!(floors.steps_in_box(2, [(0, 0)], |&cell| cell != '#').to((0, 2)), Some(4));
    /// # Ok::<(), grid_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    /// If the rows cannot be shared out evenly among the layers.
    pub fn steps_in_box(
        &self,
        layers: usize,
        starts: impl IntoIterator<Item = Position>,
        is_open: impl Fn(&T) -> bool,
    ) -> Steps {
        let size = self.size();
        assert!(size.rows().checked_rem(layers) == Some(0), "the layers differ in size");
        let layer_rows = size.rows() / layers;
        let stride = size.cols() + 1;
        let plane = (layer_rows + 1) * stride;
        let mut cells = Vec::with_capacity(layers * plane);
        let mut row_starts = Vec::with_capacity(size.rows());
        for layer in self.cells().chunks(layer_rows * size.cols()) {
            for row in layer.chunks(size.cols()) {
                row_starts.push(cells.len());
                cells.extend(row.iter().map(|cell| if is_open(cell) { UNREACHED } else { WALL }));
                cells.push(WALL);
            }
            cells.resize(cells.len() + stride, WALL);
        }
        let moves = [stride.wrapping_neg(), usize::MAX, 1, stride, plane.wrapping_neg(), plane];
        let mut steps = Steps { size, cells, row_starts, moves, waves: 0 };
        if layers == 1 {
            steps.spread::<4>(starts);
        } else {
            steps.spread::<6>(starts);
        }
        steps
    }
}

impl Steps {
    /// The BFS itself, a wave at a time. `MOVES` is a constant, so the compiler unrolls its loop.
    #[allow(clippy::cast_possible_truncation)] // See `Size::MAX_CELLS`.
    fn spread<const MOVES: usize>(&mut self, starts: impl IntoIterator<Item = Position>) {
        // Growing the lists from nothing would take longer than searching a small grid.
        let mut wave = Vec::with_capacity(64);
        let mut next_wave = Vec::with_capacity(64);
        starts.into_iter().for_each(|start| {
            let index = self.index(start);
            self.cells[index] = 0;
            wave.push(index as u32);
        });
        let cells = self.cells.as_mut_slice();
        let moves = self.moves;
        while !wave.is_empty() {
            self.waves += 1;
            for &from in &wave {
                for &step in &moves[..MOVES] {
                    // A step below index 0 wraps round to a huge number, which `get` refuses.
                    let to = (from as usize).wrapping_add(step);
                    if cells.get(to) == Some(&UNREACHED) {
                        cells[to] = self.waves;
                        next_wave.push(to as u32);
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next_wave);
            next_wave.clear();
        }
    }

    #[inline]
    #[track_caller]
    fn index(&self, (row, col): Position) -> usize {
        assert!(col < self.size.cols(), "the column is outside the grid");
        self.row_starts[row] + col
    }

    /// The fewest steps to a cell, unless there is no way. O(1).
    #[inline]
    #[track_caller]
    pub fn to(&self, at: Position) -> Option<u32> {
        Some(self.cells[self.index(at)]).filter(|&steps| steps < UNREACHED)
    }

    /// The steps to the furthest cell that is reached, or 0 if there is no start. O(1).
    pub fn greatest(&self) -> u32 {
        self.waves.saturating_sub(1)
    }

    /// How many open cells there is no way to. O(cells).
    pub fn unreached(&self) -> usize {
        self.cells.iter().filter(|&&steps| steps == UNREACHED).count()
    }

    /// The cells of a shortest path, from a start to `goal`. Empty if there is no way.
    /// O(length × log(rows)).
    pub fn path_to(&self, goal: Position) -> Vec<Position> {
        let one_step_back = |&at: &Position| {
            let fewer = self.to(at)?.checked_sub(1)?;
            let mut beside = self.moves.iter().map(|&step| self.index(at).wrapping_add(step));
            let index = beside.find(|&index| self.cells.get(index) == Some(&fewer))?;
            let row = self.row_starts.partition_point(|&start| start <= index) - 1;
            Some((row, index - self.row_starts[row]))
        };
        let last = self.to(goal).map(|_| goal);
        let mut path: Vec<Position> = std::iter::successors(last, one_step_back).collect();
        path.reverse();
        path
    }

    /// The steps of each cell that is at most `wave` steps away. O(cells).
    pub fn up_to(&self, wave: u32) -> Grid<Option<u32>> {
        Grid::from_fn(self.size, |at| self.to(at).filter(|&steps| steps <= wave))
    }

    /// For a frame: the steps of each cell that is reached, written over `map`. O(cells).
    pub fn over(&self, map: &Grid<impl Display>) -> Grid<String> {
        self.up_to(self.waves).over(map)
    }

    /// Shows a frame for each wave, titled as in `day 3`: the steps so far, written over `map`.
    pub fn show_waves(&self, frames: &mut Frames, word: &str, map: &Grid<impl Display>) {
        if frames.is_watched() {
            for wave in 0..self.waves {
                frames.show(format_args!("{word} {wave}"), || self.up_to(wave).over(map));
            }
        }
    }

    /// Shows `map` with `*` along a shortest path to `goal`. If there is no way, it shows how far
    /// the search got, with `!` on the goal.
    pub fn show_path(&self, frames: &mut Frames, goal: Position, map: &Grid<impl Display>) {
        if self.to(goal).is_some() {
            frames.show("path", || map.marked(self.path_to(goal), '*'));
        } else {
            frames.show("no way to !", || self.over(map).marked([goal], '!'));
        }
    }
}
