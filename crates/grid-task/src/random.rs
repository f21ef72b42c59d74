//! The random choices that generating is made of.

use grid_core::Rng;

/// Any number below `count`, which is above 0.
pub fn below(rng: &mut Rng, count: u64) -> u64 {
    let mut half = || rng.index(0..=u32::MAX as usize) as u64;
    (half() << 32 | half()) % count
}

/// A number below `count`: small half of the time, and now and then at either end.
pub fn biased_below(rng: &mut Rng, count: u64) -> u64 {
    const SMALL: u64 = 10;
    let die = rng.index(0..=19);
    if count <= SMALL {
        return below(rng, count);
    }
    match die {
        0 => 0,
        1 | 2 => count - 1,
        3..=12 => below(rng, SMALL),
        _ => below(rng, count),
    }
}

/// One of `choices`, which is not empty.
pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.index(0..=choices.len() - 1)]
}

/// The numbers below `count` in random order. Each is drawn when it is asked for.
pub fn shuffled(mut rng: Rng, count: usize) -> impl Iterator<Item = usize> {
    let mut left: Vec<usize> = (0..count).collect();
    std::iter::from_fn(move || {
        let last = left.len().checked_sub(1)?;
        Some(left.swap_remove(rng.index(0..=last)))
    })
}

/// A seed for another generator.
pub fn seed(rng: &mut Rng) -> u64 {
    rng.index(0..=1 << 30) as u64
}
