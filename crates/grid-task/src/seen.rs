//! Tells new inputs from repeated ones.

use std::collections::HashSet;
use std::hash::BuildHasher;

/// A set of inputs. It holds only their hashes, because an input may have megabytes.
#[derive(Clone, Debug, Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    /// Returns whether the input is new.
    pub fn insert(&mut self, input: &[u8]) -> bool {
        self.0.insert(self.0.hasher().hash_one(input))
    }
}
