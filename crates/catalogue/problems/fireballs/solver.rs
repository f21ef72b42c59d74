//! Fireballs fly over a grid whose opposite edges are joined. Those that end a move in one cell
//! merge, and split into four with a fifth of the mass each and the mean speed. The four fly
//! straight if the old ones all flew straight or all flew diagonally, and diagonally otherwise.
//! A fireball of mass 0 vanishes. Print the mass that is left after all the moves.
//! Statement: <https://acmicpc.net/problem/20056>
//!
//! Keep a list of the fireballs. Move each in one jump, with a remainder, and add up what lands in
//! each cell. A move takes O(n² + fireballs) time.

use grid_core::{Frames, Grid, Offset, Position, ScanError, Scanner, Size};

/// Clockwise from up, as the input numbers them. The odd ones are diagonal.
const STEPS: [Offset; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

struct Fireball {
    at: Position,
    mass: usize,
    speed: isize,
    direction: usize,
}

/// Sums over the fireballs in one cell.
#[derive(Clone, Copy, Default)]
struct Pile {
    count: isize,
    mass: usize,
    speed: isize,
    diagonals: isize,
}

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let n = input.number()?;
    let count: usize = input.number()?;
    let moves: usize = input.number()?;
    let size = input.size(n, n)?;
    let mut fireballs = Vec::new();
    for _ in 0..count {
        fireballs.push(Fireball {
            at: input.position(size, 1)?,
            mass: input.number()?,
            speed: input.number()?,
            direction: input.number()?,
        });
    }

    frames.legend("0 empty, N mass of the cell's fireballs");
    frames.show("start", || masses(size, &fireballs));
    for number in 1..=moves {
        let mut piles = Grid::filled(size, Pile::default());
        for ball in &mut fireballs {
            let (down, right) = STEPS[ball.direction];
            ball.at = size.wrapping_step(ball.at, (down * ball.speed, right * ball.speed));
            let pile = &mut piles[ball.at];
            pile.count += 1;
            pile.mass += ball.mass;
            pile.speed += ball.speed;
            pile.diagonals += isize::from(ball.direction % 2 == 1);
        }
        frames.show(format_args!("{number}: moved"), || masses(size, &fireballs));

        fireballs.retain(|ball| piles[ball.at].count == 1);
        for (at, pile) in piles.iter().filter(|(_, pile)| pile.count >= 2 && pile.mass >= 5) {
            let are_alike = pile.diagonals == 0 || pile.diagonals == pile.count;
            let directions = if are_alike { [0, 2, 4, 6] } else { [1, 3, 5, 7] };
            let mass = pile.mass / 5;
            let speed = pile.speed / pile.count;
            fireballs.extend(directions.map(|direction| Fireball { at, mass, speed, direction }));
        }
        frames.show(format_args!("{number}: split"), || masses(size, &fireballs));
    }
    let left = fireballs.iter().map(|ball| ball.mass).sum();
    frames.show(format_args!("mass left: sum {left}"), || masses(size, &fireballs));
    Ok(left)
}

fn masses(size: Size, fireballs: &[Fireball]) -> Grid<usize> {
    let mut masses = Grid::filled(size, 0);
    for ball in fireballs {
        masses[ball.at] += ball.mass;
    }
    masses
}
