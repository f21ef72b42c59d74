//! Which nodes a search has reached.

/// One bit a node. A million nodes take 125 KB, so they stay in the processor's cache.
pub(crate) struct Visited(Vec<u64>);

impl Visited {
    pub(crate) fn new(nodes: usize) -> Self {
        Self(vec![0; nodes.div_ceil(64)])
    }

    /// Marks the node of this index, and tells whether it is new.
    #[inline(always)]
    pub(crate) fn insert(&mut self, index: usize) -> bool {
        let word = &mut self.0[index / 64];
        let bit = 1 << (index % 64);
        if *word & bit != 0 {
            return false;
        }
        *word |= bit;
        true
    }
}
