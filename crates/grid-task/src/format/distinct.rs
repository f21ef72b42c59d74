//! The key `distinct`: how it is written, and which values the repeated lines have used.

use std::collections::HashSet;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use toml::Spanned;

use super::value::Value;

/// An element of the key: a name in `["r", "c"]`, or a list in `[["r", "c"], ["z"]]`.
pub enum DistinctEntry {
    Name(String),
    List(Vec<Spanned<String>>),
}

// `#[serde(untagged)]` would lose the positions, which error messages need.
impl<'de> Deserialize<'de> for DistinctEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor)
    }
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = DistinctEntry;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a name in quotes, or a list of names")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<DistinctEntry, E> {
        Ok(DistinctEntry::Name(name.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<DistinctEntry, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(names)).map(DistinctEntry::List)
    }
}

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
