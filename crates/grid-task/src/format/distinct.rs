//! Which values the repeated lines of an item with `distinct` have used.

use std::collections::HashSet;

use super::value::Value;

/// The values that earlier repeats of a line have had, for each list of `distinct` fields.
#[derive(Default)]
pub struct UsedValues {
    /// Each entry has the index of a list, and the values of its fields.
    used: HashSet<(usize, Vec<Value>)>,
    /// How many lines have used up values.
    pub lines: usize,
}

impl UsedValues {
    /// Adds the line whose values are in `known`.
    ///
    /// # Errors
    /// With the lists in which it equals an earlier line. It is then not added.
    pub fn add<'a>(
        &mut self,
        lists: &'a [Vec<usize>],
        known: &[Value],
    ) -> Result<(), Vec<&'a Vec<usize>>> {
        let entry = |nth: usize| (nth, lists[nth].iter().map(|&field| known[field]).collect());
        let repeated = (0..lists.len()).filter(|&nth| self.used.contains(&entry(nth)));
        let repeated: Vec<_> = repeated.map(|nth| &lists[nth]).collect();
        if !repeated.is_empty() {
            return Err(repeated);
        }
        self.used.extend((0..lists.len()).map(entry));
        self.lines += usize::from(!lists.is_empty());
        Ok(())
    }
}
