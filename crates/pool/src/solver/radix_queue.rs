//! A priority queue without comparisons, for keys that never go below the last one taken.
//!
//! An entry is filed under the highest byte in which its key differs from the last key
//! taken, and by the value of that byte. The first bucket in use holds the least keys. If
//! they may still differ in lower bytes, it is filed again by those: at most three moves
//! for an entry, so each costs O(1).

const BUCKETS: usize = 4 * 256;

pub(super) struct RadixQueue {
    last: u32,
    buckets: Vec<Vec<(u32, u32)>>,
    /// One bit a bucket, so that finding the first in use skips 64 at a time.
    in_use: [u64; BUCKETS / 64],
}

impl RadixQueue {
    pub fn new() -> Self {
        Self { last: 0, buckets: vec![Vec::new(); BUCKETS], in_use: [0; BUCKETS / 64] }
    }

    /// Adds a cell, which must be no lower than the last one taken.
    #[allow(clippy::cast_possible_truncation)] // `Size` keeps indices within a u32.
    #[inline]
    pub fn push(&mut self, height: i32, cell: usize) {
        // A key is unsigned: the height above the lowest that there can be.
        self.file(height.abs_diff(i32::MIN), cell as u32);
    }

    /// Takes a lowest cell, with its height.
    #[inline]
    pub fn pop(&mut self) -> Option<(i32, usize)> {
        loop {
            let word = self.in_use.iter().position(|&word| word != 0)?;
            let bucket = word * 64 + self.in_use[word].trailing_zeros() as usize;
            if bucket < 256 {
                if let Some((key, cell)) = self.buckets[bucket].pop() {
                    self.last = key;
                    return Some((i32::MIN.wrapping_add_unsigned(key), cell as usize));
                }
            } else {
                let entries = std::mem::take(&mut self.buckets[bucket]);
                self.last = entries.iter().map(|&(key, _)| key).min().unwrap_or(self.last);
                for (key, cell) in entries {
                    self.file(key, cell);
                }
            }
            self.in_use[word] &= !(1 << (bucket % 64));
        }
    }

    #[inline]
    fn file(&mut self, key: u32, cell: u32) {
        debug_assert!(key >= self.last);
        let byte = ((key ^ self.last) | 1).ilog2() / 8;
        let bucket = (byte * 256 + (key >> (8 * byte) & 0xFF)) as usize;
        self.buckets[bucket].push((key, cell));
        self.in_use[bucket / 64] |= 1 << (bucket % 64);
    }
}
