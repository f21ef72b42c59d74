//! Union-find: groups that only ever merge.

/// The numbers below some count, each in a group. At first each is alone in its own.
///
/// Each group is a tree, and is known by its root. Merging takes nearly O(1) time.
///
/// ```
/// let mut groups = grid_core::DisjointSets::new(3);
/// assert!(groups.merge(0, 1));
/// assert!(groups.merge(2, 1));
/// assert!(!groups.merge(0, 2));
/// ```
#[derive(Clone, Debug)]
pub struct DisjointSets {
    /// A root is its own parent.
    parents: Vec<usize>,
    /// For a root, the number of its group's members.
    sizes: Vec<usize>,
}

impl DisjointSets {
    /// The numbers below `count`.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count).collect(), sizes: vec![1; count] }
    }

    /// The same number for all members of a group.
    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            // Skipping a parent halves the way for the next search.
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    /// Makes one group of two, and tells whether they were different.
    #[inline]
    pub fn merge(&mut self, one: usize, other: usize) -> bool {
        let mut larger = self.root(one);
        let mut smaller = self.root(other);
        if larger == smaller {
            return false;
        }
        // Hanging the smaller tree under the larger keeps the trees low.
        if self.sizes[larger] < self.sizes[smaller] {
            std::mem::swap(&mut larger, &mut smaller);
        }
        self.parents[smaller] = larger;
        self.sizes[larger] += self.sizes[smaller];
        true
    }
}
