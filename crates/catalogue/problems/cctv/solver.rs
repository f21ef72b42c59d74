//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/15683>
//!
//! There are at most 8 cameras, so try all 4⁸ ways. An office has at most 64 cells, so what a
//! camera sees is one bit mask.

use grid_core::{Direction, Frames, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let office = input.char_grid(rows, cols)?.translated("06", ".#");
    let size = office.size();
    let bit = |(row, col): Position| 1_u64 << (row * cols + col);

    let view = |camera: Position, turns: usize| {
        let directions =
            lines_of_sight(office[camera]).iter().map(|line| Direction::ALL[(line + turns) % 4]);
        let seen = directions
            .flat_map(|direction| size.ray(camera, direction).take_while(|&at| office[at] != '#'));
        seen.filter(|&at| office[at] == '.').map(bit).sum::<u64>()
    };
    // All that can be seen with the cameras so far, in each way to turn them.
    let mut masks = vec![0];
    for camera in size.positions().filter(|&at| office[at].is_ascii_digit()) {
        let views = [0, 1, 2, 3].map(|turns| view(camera, turns));
        masks = masks.into_iter().flat_map(|mask| views.map(|view| mask | view)).collect();
    }
    let best = masks.into_iter().max_by_key(|mask: &u64| mask.count_ones()).unwrap_or(0);

    let (seen, unseen): (Vec<_>, Vec<_>) =
        office.find_all(&'.').partition(|&at| best & bit(at) != 0);
    frames.legend(". unseen, * seen, # wall, N kind of camera");
    frames.show(format_args!("best turns: {} unseen", unseen.len()), || office.marked(seen, '*'));
    Ok(unseen.len())
}

/// In quarter turns from the camera's front.
fn lines_of_sight(kind: char) -> &'static [usize] {
    match kind {
        '1' => &[0],
        '2' => &[0, 2],
        '3' => &[0, 1],
        '4' => &[0, 1, 2],
        _ => &[0, 1, 2, 3],
    }
}
