//! A short number that changes whenever a long output does.

/// The FNV-1a hash. Unlike std's hashers, it is the same in every version of Rust.
pub fn digest<T: Into<u64>>(items: impl IntoIterator<Item = T>) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for item in items {
        hash = (hash ^ item.into()).wrapping_mul(0x0100_0000_01b3);
    }
    hash
}
