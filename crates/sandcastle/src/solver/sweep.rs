//! Plays one wave on the whole grid, in loops that the compiler vectorises.
//!
//! Mark the falling cells with 1, add up the marks three high, add those sums three wide,
//! and subtract. The padding lets the grid be one long row, so narrow grids are no slower.
//! It goes a band at a time, so that the marks and sums stay in cache.

use super::beach::{Beach, GONE};
use super::cpu::accelerated;

const BAND: usize = 8192;

/// Takes the falling cells, and returns how many the next wave will take.
pub(super) fn sweep(beach: &mut Beach) -> usize {
    accelerated(
        #[inline(always)]
        || sweep_bands(beach),
    )
}

#[inline(always)]
fn sweep_bands(beach: &mut Beach) -> usize {
    beach.wave += 1;
    let needs = &mut beach.needs[..];
    let stride = beach.addressing.stride;
    // From a cell to its farthest neighbour. The marks run this far beyond a band, both ways.
    let reach = stride + 1;
    let band = BAND.max(2 * reach).min(needs.len());
    let mut marks = vec![0; band + 2 * reach];
    let mut columns = vec![0; band + 2];
    let mut falling = 0;
    let end = needs.len() - reach;

    take(&mut needs[..2 * reach], &mut marks);
    for start in (reach..end).step_by(band) {
        let length = band.min(end - start);
        take(&mut needs[start + reach..][..length], &mut marks[2 * reach..]);
        for (column, sum) in columns.iter_mut().zip(sums_of_three(&marks, stride)) {
            *column = sum;
        }
        let needs = &mut needs[start..][..length];
        for (need, sum) in needs.iter_mut().zip(sums_of_three(&columns, 1)) {
            *need -= sum;
        }
        falling += count_falling(needs);
        marks.copy_within(length..length + 2 * reach, 0);
    }
    falling
}

#[inline(always)]
fn take(needs: &mut [i8], marks: &mut [i8]) {
    for (need, mark) in needs.iter_mut().zip(marks) {
        *mark = i8::from(*need <= 0);
        *need = if *need <= 0 { GONE } else { *need };
    }
}

#[inline(always)]
fn sums_of_three(values: &[i8], apart: usize) -> impl Iterator<Item = i8> + '_ {
    values.iter().zip(&values[apart..]).zip(&values[2 * apart..]).map(|((a, b), c)| a + b + c)
}

#[inline(always)]
fn count_falling(needs: &[i8]) -> usize {
    // Counting in bytes keeps the vectors full; a block is too short to overflow one.
    let in_block = |block: &[i8]| block.iter().map(|&need| u8::from(need <= 0)).sum::<u8>();
    needs.chunks(128).map(|block| usize::from(in_block(block))).sum()
}
