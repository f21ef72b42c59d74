//! The rival: a padded byte grid and a queue of empty cells, each of which
//! weakens its standing neighbours.

use std::io::Read;

use grid_core::read_symbols;

#[expect(clippy::cast_possible_truncation, reason = "`Size` keeps indices within a u32")]
pub fn answer(input: &mut dyn Read) -> u64 {
    let grid = read_symbols(input, sandcastle::PROBLEM.tracing.expect("tracing").notation)
        .expect("a valid grid")
        .value;
    let stride = grid.size().cols() + 2;
    let mut strength = vec![0_u8; (grid.size().rows() + 2) * stride];
    let (mut queue, mut next) = (Vec::new(), Vec::new());
    for (row, start) in grid.rows().zip((stride + 1..).step_by(stride)) {
        strength[start..start + row.len()].copy_from_slice(row);
        queue.extend((start as u32..).zip(row).filter(|(_, cell)| **cell == 0).map(|(at, _)| at));
    }

    let mut waves = 0;
    loop {
        for &cell in &queue {
            let cell = cell as usize;
            let (above, below) = (cell - stride, cell + stride);
            for near in
                [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
            {
                if strength[near] > 0 {
                    strength[near] -= 1;
                    if strength[near] == 0 {
                        next.push(near as u32);
                    }
                }
            }
        }
        if next.is_empty() {
            return waves;
        }
        waves += 1;
        std::mem::swap(&mut queue, &mut next);
        next.clear();
    }
}
