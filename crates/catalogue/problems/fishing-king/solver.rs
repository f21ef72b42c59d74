//! An angler visits a pond's columns from left to right, one a second, and catches the top shark of
//! each. After each visit every shark swims at its own speed, turning back at the edges. Of the
//! sharks that end on one cell, the largest eats the others. Print the total size of the catch.
//! Statement: <https://acmicpc.net/problem/17143>
//!
//! On a line of n cells, a shark is back where it was after 2 × (n - 1) steps, so a remainder gives
//! its new place at once. Move the sharks into a new grid, so that none meets a shark that has yet
//! to move. It takes O(rows × cols²) time.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner, Size};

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

    frames.legend(". water, N size of a shark (with its direction), * caught");
    frames.show("start", || picture(&pond));
    let mut total = 0;
    for col in 0..cols {
        let second = col + 1;
        let caught = (0..rows).map(|row| (row, col)).find(|&at| pond[at].is_some());
        if let Some(at) = caught {
            let shark = pond[at].take().expect("a shark was found there");
            total += shark.size;
            frames.show(format_args!("{second}: caught {}, total {total}", shark.size), || {
                picture(&pond).marked([at], '*')
            });
        }
        pond = after_swimming(&pond);
        frames.show(format_args!("{second}: swum"), || picture(&pond));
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
        // Count from the edge behind the shark, so that it always sets out towards `last`.
        let goes_to_zero = matches!(self.facing, Direction::Up | Direction::Left);
        let from_behind = |cell| if goes_to_zero { last - cell } else { cell };
        let round_trip = 2 * last;
        let steps = (from_behind(from) + self.speed) % round_trip;
        if steps <= last {
            from_behind(steps)
        } else {
            self.facing = self.facing.reversed();
            from_behind(round_trip - steps)
        }
    }
}

fn picture(pond: &Grid<Option<Shark>>) -> Grid<String> {
    pond.map(|cell| match cell {
        Some(shark) => format!("{}{}", shark.size, ['^', '>', 'v', '<'][shark.facing as usize]),
        None => ".".to_owned(),
    })
}
