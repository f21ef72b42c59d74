//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/18405>
//!
//! An empty cell takes the lowest number among its neighbours. Only the cells that were filled in
//! the last second can fill others, so it takes O(n²) time beside sorting them.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u16, ScanError> {
    let n = input.number()?;
    let _kinds: u16 = input.number()?;
    let mut tube: Grid<u16> = input.number_grid(n, n)?;
    let size = tube.size();
    let seconds: u32 = input.number()?;
    let asked = input.position(size, 1)?;

    frames.legend("0 empty, ? the cell asked about (?3 holds 3), N virus");
    frames.show("second 0", || &tube);
    let mut wave: Vec<Position> = size.positions().filter(|&at| tube[at] != 0).collect();
    // Each wave inherits this order from the one before it.
    wave.sort_by_key(|&at| tube[at]);
    for second in 1..=seconds {
        for at in std::mem::take(&mut wave) {
            for near in size.neighbours4(at) {
                if tube[near] == 0 {
                    tube[near] = tube[at];
                    wave.push(near);
                }
            }
        }
        if wave.is_empty() {
            break;
        }
        frames.show(format_args!("second {second}; lowest numbers first"), || &tube);
    }
    frames.show(format_args!("? holds {}", tube[asked]), || {
        tube.marked([asked], format!("?{}", tube[asked]))
    });
    Ok(tube[asked])
}
