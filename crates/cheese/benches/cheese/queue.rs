//! The rival: a padded byte grid and a queue of new outside air, each cell of
//! which counts one side of the cheese beside it. The air is never flooded twice.

use std::io::Read;

use grid_core::read_symbols;

const EMPTY: u8 = 0;
const CHEESE: u8 = 1;
const TOUCHED_ONCE: u8 = 2;
const DONE: u8 = 3;

#[expect(clippy::cast_possible_truncation, reason = "`Size` keeps indices within a u32")]
pub fn answer(input: &mut dyn Read) -> u64 {
    let grid = read_symbols(input, cheese::PROBLEM.tracing.expect("tracing").notation)
        .expect("a valid grid")
        .value;
    let stride = grid.size().cols() + 2;
    let mut state = vec![DONE; (grid.size().rows() + 2) * stride];
    for (row, start) in grid.rows().zip((stride + 1..).step_by(stride)) {
        state[start..start + row.len()].copy_from_slice(row);
    }

    // The shapes keep the border empty, so all outside air is joined to the corner.
    state[stride + 1] = DONE;
    let mut air = vec![stride as u32 + 1];
    let mut melting = Vec::new();
    let mut hours = 0;
    loop {
        let mut head = 0;
        while let Some(&cell) = air.get(head) {
            head += 1;
            let cell = cell as usize;
            for near in [cell - stride, cell - 1, cell + 1, cell + stride] {
                match state[near] {
                    EMPTY => {
                        state[near] = DONE;
                        air.push(near as u32);
                    }
                    CHEESE => state[near] = TOUCHED_ONCE,
                    TOUCHED_ONCE => {
                        state[near] = DONE;
                        melting.push(near as u32);
                    }
                    _ => {}
                }
            }
        }
        if melting.is_empty() {
            return hours;
        }
        hours += 1;
        std::mem::swap(&mut air, &mut melting);
        melting.clear();
    }
}
