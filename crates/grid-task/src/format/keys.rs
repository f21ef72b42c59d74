//! The keys of a problem file, as they are written.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use toml::Spanned;

pub type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keys {
    pub title: Option<String>,
    pub question: Option<String>,
    pub rules: Option<String>,
    pub number: Option<u32>,
    pub time: Option<Spanned<f64>>,
    pub extra_time: Option<bool>,
    pub memory: Option<Spanned<u64>>,
    pub solution: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub size: Option<Text>,
    pub cases: Option<Text>,
    pub fixed_cases: Option<Spanned<usize>>,
    pub until: Option<Text>,
    #[serde(default)]
    pub input: Vec<Spanned<ItemKeys>>,
}

/// One `[[input]]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKeys {
    pub line: Option<Spanned<Vec<Text>>>,
    pub distinct: Option<Spanned<Vec<Spanned<DistinctEntry>>>>,
    pub grid: Option<Spanned<Vec<Text>>>,
    pub cells: Option<Text>,
    pub packed: Option<Spanned<bool>>,
    pub border: Option<Text>,
    pub count: Option<Spanned<BTreeMap<Text, Text>>>,
    pub at: Option<Spanned<BTreeMap<Text, Text>>>,
    pub repeat: Option<Text>,
}

/// An element of `distinct`: a name in `["r", "c"]`, or a list in `[["r", "c"], ["z"]]`.
pub enum DistinctEntry {
    Name(String),
    List(Vec<Text>),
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
