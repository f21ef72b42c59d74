//! Random turns seldom come in order, and end the game at once. These keep the snake on the board,
//! and many apples lie in its way.

use grid_core::{Direction, Rng, Size};
use itertools::Itertools;

pub fn generate(size: Size, rng: &mut Rng) -> String {
    let n = size.rows();
    let apple_percent = [0, 20, 60, 100][rng.index(0..=3)];
    let mut apples = Vec::new();
    let mut turns = Vec::new();
    let mut head = (0, 0);
    let mut facing = Direction::Right;
    let mut second = 0;
    for _ in 0..rng.index(1..=(4 * n).min(100)) {
        let longest = if rng.percent(50) { 2 } else { n - 1 };
        let stretch = rng.index(1..=longest);
        for at in size.ray(head, facing).take(stretch) {
            head = at;
            second += 1;
            apples.extend(rng.percent(apple_percent).then_some(at));
        }
        let has_room = |facing: Direction| size.step(head, facing).is_some();
        let goes_left =
            !has_room(facing.turned_right()) || (has_room(facing.turned_left()) && rng.percent(50));
        facing = if goes_left { facing.turned_left() } else { facing.turned_right() };
        turns.push(format!("{second} {}\n", if goes_left { 'L' } else { 'D' }));
    }
    let apples = apples.into_iter().filter(|&at| at != (0, 0)).unique().take(100);
    let apples = apples.map(|(row, col)| format!("{} {}\n", row + 1, col + 1)).collect_vec();
    format!("{n}\n{}\n{}{}\n{}", apples.len(), apples.concat(), turns.len(), turns.concat())
}
