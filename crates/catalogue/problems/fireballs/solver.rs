//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/20056>
//!
//! Keep a list of the fireballs. Move each in one jump, with a remainder, and add up what lands in
//! each cell. A move takes O(n² + fireballs) time.

use grid_core::{Frames, Grid, Offset, Position, ScanError, Scanner, Size};
use itertools::Itertools;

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

    show_start(frames, size, &fireballs);
    for number in 1..=moves {
        let piles = fly(size, &mut fireballs);
        show_move(frames, number, &piles, &fireballs);
        fireballs.retain(|ball| piles[ball.at].count == 1);
        for (at, &pile) in piles.iter().filter(|(_, pile)| pile.count >= 2) {
            fireballs.extend(split(at, pile));
        }
    }
    let left = fireballs.iter().map(|ball| ball.mass).sum();
    frames.show(format_args!("mass left: sum {left}"), || picture(size, &fireballs));
    Ok(left)
}

/// Moves every fireball, and adds up what lands in each cell.
fn fly(size: Size, fireballs: &mut [Fireball]) -> Grid<Pile> {
    let mut piles = Grid::filled(size, Pile::default());
    for ball in fireballs {
        let (down, right) = STEPS[ball.direction];
        ball.at = size.wrapping_step(ball.at, (down * ball.speed, right * ball.speed));
        let pile = &mut piles[ball.at];
        pile.count += 1;
        pile.mass += ball.mass;
        pile.speed += ball.speed;
        pile.diagonals += isize::from(ball.direction % 2 == 1);
    }
    piles
}

/// The four fireballs that a pile becomes, unless they would have no mass.
fn split(at: Position, pile: Pile) -> impl Iterator<Item = Fireball> {
    let are_alike = pile.diagonals == 0 || pile.diagonals == pile.count;
    let directions = if are_alike { [0, 2, 4, 6] } else { [1, 3, 5, 7] };
    let mass = pile.mass / 5;
    let speed = pile.speed / pile.count;
    let four = directions.map(|direction| Fireball { at, mass, speed, direction });
    four.into_iter().filter(|ball| ball.mass > 0)
}

// The method ends here. The rest only draws frames.

fn show_start(frames: &mut Frames, size: Size, fireballs: &[Fireball]) {
    frames.legend(". empty, N mass/speed/direction (7/2/1357 is four fireballs), x several unlike ones (x2 is two)");
    frames.show("start; direction 0 is up, 2 is right", || picture(size, fireballs));
}

/// Shows where the `fireballs` have landed, and then each pile's split.
fn show_move(frames: &mut Frames, number: usize, piles: &Grid<Pile>, fireballs: &[Fireball]) {
    if !frames.is_watched() {
        return;
    }
    frames.show(format_args!("move {number}: all fly"), || picture(piles.size(), fireballs));
    let mut new_ones = Vec::new();
    for (at, &pile) in piles.iter().filter(|(_, pile)| pile.count >= 2) {
        new_ones.extend(split(at, pile));
        show_split(frames, number, at, piles, fireballs, &new_ones);
    }
}

/// Shows the grid once the piles up to the one at `at` have split into the `new_ones`.
fn show_split(
    frames: &mut Frames,
    number: usize,
    at: Position,
    piles: &Grid<Pile>,
    fireballs: &[Fireball],
    new_ones: &[Fireball],
) {
    let Pile { count, mass, speed, diagonals } = piles[at];
    let place = (at.0 + 1, at.1 + 1);
    let merging = fireballs.iter().filter(|ball| ball.at == at);
    let list =
        merging.map(|ball| format!("{}/{}/{}", ball.mass, ball.speed, ball.direction)).format(" ");
    let outcome = if mass < 5 {
        "so they vanish".to_owned()
    } else {
        let directions = match diagonals {
            0 => "all even: 0246",
            _ if diagonals == count => "all odd: 0246",
            _ => "odd and even: 1357",
        };
        format!("speed {speed} / {count} = {}; directions {directions}", speed / count)
    };
    let unsplit = fireballs.iter().filter(|ball| piles[ball.at].count == 1 || ball.at > at);
    frames.show(
        format_args!(
            "move {number}: {count} merge at {place:?}; {list}; mass {mass} / 5 = {}; {outcome}",
            mass / 5
        ),
        || picture(piles.size(), unsplit.chain(new_ones)),
    );
}

fn picture<'a>(size: Size, fireballs: impl IntoIterator<Item = &'a Fireball>) -> Grid<String> {
    let mut picture = Grid::filled(size, ".".to_owned());
    for (at, balls) in fireballs.into_iter().into_group_map_by(|ball| ball.at) {
        picture[at] = match balls.iter().map(|ball| (ball.mass, ball.speed)).all_equal_value() {
            Ok((mass, speed)) => {
                format!("{mass}/{speed}/{}", balls.iter().map(|ball| ball.direction).join(""))
            }
            Err(_) => format!("x{}", balls.len()),
        };
    }
    picture
}
