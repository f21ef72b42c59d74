//! Reads the times that criterion has stored.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::json::Json;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub problem: String,
    pub cells: u32,
    pub size: String,
    pub shape: String,
    /// The first line of the input, if that says more than the size.
    pub first_line: Option<String>,
}

impl Group {
    /// The group's name in criterion: `PROBLEM/SHAPE/SIZE`.
    pub fn name(&self) -> String {
        format!("{}/{}/{}", self.problem, self.shape, self.size)
    }
}

#[derive(Clone, Copy)]
pub struct Time {
    /// Nanoseconds a run. Other work on the machine only adds time, so the fastest sample is the truest.
    pub fastest: f64,
    pub median: f64,
}

/// The times of each group, by the bench's name.
pub type Figures = BTreeMap<Group, BTreeMap<String, Time>>;

/// The figures under the name `run` that were measured since `since`.
pub fn read(home: &Path, run: &str, since: SystemTime) -> Result<Figures> {
    let mut figures = Figures::new();
    let benches = entries(home).flat_map(|group| entries(&group));
    // Look one folder deeper too: a bench with its input's first line in its name is stored there.
    for bench in benches.flat_map(|bench| entries(&bench).chain([bench])) {
        let samples = bench.join(run).join("sample.json");
        if !samples.metadata().and_then(|file| file.modified()).is_ok_and(|time| time >= since) {
            continue;
        }
        let about = Json::parse(&fs::read_to_string(samples.with_file_name("benchmark.json"))?)?;
        let id = about.get("group_id");
        let id = id.text().and_then(|id| id.split('/').map(String::from).collect_tuple());
        let cells = about.get("throughput").get("Elements").number();
        let cells = cells.and_then(|cells| cells.to_string().parse().ok());
        let Some(((problem, shape, size), cells)) = id.zip(cells) else { continue };
        let name = about.get("function_id");
        let name = name.text().context("a bench has no name")?;
        let time = time(&Json::parse(&fs::read_to_string(samples)?)?)?;
        let first_line = about.get("value_str").text().map(String::from);
        figures
            .entry(Group { problem, cells, size, shape, first_line })
            .or_default()
            .insert(name.to_owned(), time);
    }
    Ok(figures)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn time(samples: &Json) -> Result<Time> {
    let column = |key: &str| samples.get(key).items().into_iter().filter_map(|item| item.number());
    let each = column("times").zip(column("iters")).map(|(time, runs)| time / runs);
    let sorted = each.sorted_by(f64::total_cmp).collect_vec();
    let fastest = *sorted.first().context("a bench has no samples")?;
    Ok(Time { fastest, median: sorted[sorted.len() / 2] })
}
