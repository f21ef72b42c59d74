//! The keys of a problem file, as they are written.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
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
    pub distinct: Option<Spanned<Distinct>>,
    pub grid: Option<Spanned<Vec<Text>>>,
    pub cells: Option<Text>,
    pub packed: Option<Spanned<bool>>,
    pub border: Option<Text>,
    pub count: Option<Spanned<BTreeMap<Text, Text>>>,
    pub at: Option<Spanned<BTreeMap<Text, Text>>>,
    pub repeat: Option<Text>,
}

/// `["r", "c"]`, or `[["r", "c"], ["z"]]`.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of names in quotes, or a list of such lists")]
pub enum Distinct {
    Several(Vec<Vec<String>>),
    One(Vec<String>),
}

impl ItemKeys {
    pub fn distinct_lists(&self) -> &[Vec<String>] {
        match self.distinct.as_ref().map(Spanned::get_ref) {
            None => &[],
            Some(Distinct::Several(lists)) => lists,
            Some(Distinct::One(names)) => std::slice::from_ref(names),
        }
    }
}
