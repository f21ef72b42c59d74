//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/17143>
//!
//! On a line of n cells, a shark is back where it was after 2 × (n - 1) steps, so a remainder gives
//! its new place at once. Move the sharks into a new grid, so that none meets a shark that has yet
//! to move. It takes O(rows × cols²) time.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner, Size};
use itertools::Itertools;

/// In the order in which the input numbers them.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Right, Direction::Left];

#[derive(Clone, Copy)]
struct Shark {
    speed: usize,
    facing: Direction,
    size: u32,
}

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let mut pond = Grid::filled(input.size(rows, cols)?, None);
    for _ in 0..input.number::<usize>()? {
        let at = input.position(pond.size(), 1)?;
        let speed = input.number()?;
        let facing = DIRECTIONS[input.number::<usize>()? - 1];
        let size = input.number()?;
        pond[at] = Some(Shark { speed, facing, size });
    }

    frames.legend(
        ". water, N size then direction and speed (5>3), x several sharks (x2 is two), * caught",
    );
    frames.show("start", || picture(&pond));
    let mut total = 0;
    for col in 0..cols {
        let caught = (0..rows).map(|row| (row, col)).find(|&at| pond[at].is_some());
        show_catch(frames, &pond, col, caught, total);
        if let Some(shark) = caught.and_then(|at| pond[at].take()) {
            total += shark.size;
        }
        let after = after_swimming(&pond);
        show_swim(frames, &pond, &after, col + 1);
        pond = after;
    }
    Ok(total)
}

fn after_swimming(pond: &Grid<Option<Shark>>) -> Grid<Option<Shark>> {
    let mut after: Grid<Option<Shark>> = Grid::filled(pond.size(), None);
    for (from, &cell) in pond {
        let Some(mut shark) = cell else { continue };
        let to = shark.swim(from, pond.size());
        let is_eaten = after[to].is_some_and(|other| other.size >= shark.size);
        if !is_eaten {
            after[to] = Some(shark);
        }
    }
    after
}

impl Shark {
    /// Gives the shark's place a second later, and turns it to face the way that it then swims.
    fn swim(&mut self, (row, col): Position, pond: Size) -> Position {
        match self.facing {
            Direction::Up | Direction::Down => (self.swim_along(row, pond.rows() - 1), col),
            Direction::Left | Direction::Right => (row, self.swim_along(col, pond.cols() - 1)),
        }
    }

    /// The same on a line whose cells are `0..=last`.
    fn swim_along(&mut self, from: usize, last: usize) -> usize {
        if self.speed == 0 {
            return from;
        }
        // Count from the edge behind the shark, so that it always sets out towards `last`.
        let goes_to_zero = matches!(self.facing, Direction::Up | Direction::Left);
        let from_behind = |cell| if goes_to_zero { last - cell } else { cell };
        let round_trip = 2 * last;
        // A shark that ends on an edge has yet to turn, so a whole trip does not count as 0 steps.
        let steps = (from_behind(from) + self.speed - 1) % round_trip + 1;
        if steps <= last {
            from_behind(steps)
        } else {
            self.facing = self.facing.reversed();
            from_behind(round_trip - steps)
        }
    }
}

/// `total` is the size of the earlier catches.
fn show_catch(
    frames: &mut Frames,
    pond: &Grid<Option<Shark>>,
    col: usize,
    caught: Option<Position>,
    total: u32,
) {
    let second = col + 1;
    let Some((at, shark)) = caught.and_then(|at| Some((at, pond[at]?))) else {
        return frames
            .show(format_args!("second {second}: no catch; column {second} is empty"), || {
                picture(pond)
            });
    };
    let size = shark.size;
    frames.show(
        format_args!(
            "second {second}: catches size {size}; the top of column {second}; total {}",
            total + size
        ),
        || picture(pond).marked([at], format!("*{}", label(shark))),
    );
}

/// Shows where all the sharks land, and then who is left, if any meet.
fn show_swim(
    frames: &mut Frames,
    before: &Grid<Option<Shark>>,
    after: &Grid<Option<Shark>>,
    second: usize,
) {
    if !frames.is_watched() {
        return;
    }
    let mut landed = Grid::filled(before.size(), Vec::new());
    for (from, &cell) in before {
        let Some(mut shark) = cell else { continue };
        let to = shark.swim(from, before.size());
        landed[to].push(shark.size);
    }
    let meetings = landed.iter().filter(|(_, sizes)| sizes.len() > 1).collect_vec();
    frames.show(format_args!("second {second}: all swim"), || {
        let mut picture = picture(after);
        for &(at, sizes) in &meetings {
            picture[at] = format!("x{}", sizes.len());
        }
        picture
    });
    if !meetings.is_empty() {
        // A title has no room for them all.
        let first = meetings.iter().take(3).map(|((row, col), sizes)| {
            format!("({}, {}) had sizes {}", row + 1, col + 1, sizes.iter().join(" "))
        });
        frames.show(
            format_args!(
                "second {second}: the largest eats; it keeps its own course; {}",
                first.format("; ")
            ),
            || picture(after),
        );
    }
}

fn picture(pond: &Grid<Option<Shark>>) -> Grid<String> {
    pond.map(|cell| cell.map_or(".".to_owned(), label))
}

fn label(shark: Shark) -> String {
    format!("{}{}{}", shark.size, ['^', '>', 'v', '<'][shark.facing as usize], shark.speed)
}
