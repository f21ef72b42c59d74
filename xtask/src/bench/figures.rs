//! Reads the times that criterion has stored.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub problem: String,
    pub cells: u64,
    pub size: String,
    pub shape: String,
}

#[derive(Clone, Copy)]
pub struct Time {
    /// Nanoseconds a cell. Other work on the machine only adds time, so the fastest sample is the truest.
    pub fastest: f64,
    pub median: f64,
}

/// The times of each group, by the bench's name.
pub type Figures = BTreeMap<Group, BTreeMap<String, Time>>;

/// The figures under the name `run` that were measured since `since`.
pub fn read(home: &Path, run: &str, since: SystemTime) -> Result<Figures> {
    let mut figures = Figures::new();
    for bench in entries(home).flat_map(|group| entries(&group)) {
        let samples = bench.join(run).join("sample.json");
        if !samples.metadata().and_then(|file| file.modified()).is_ok_and(|time| time >= since) {
            continue;
        }
        let about: Value =
            serde_json::from_slice(&fs::read(samples.with_file_name("benchmark.json"))?)?;
        let id = about["group_id"]
            .as_str()
            .and_then(|id| id.split('/').map(String::from).collect_tuple());
        let cells = about["throughput"]["Elements"].as_u64();
        let Some(((problem, shape, size), cells)) = id.zip(cells) else { continue };
        let name = about["function_id"].as_str().context("a bench has no name")?;
        let time = time(&serde_json::from_slice(&fs::read(samples)?)?, cells)?;
        figures
            .entry(Group { problem, cells, size, shape })
            .or_default()
            .insert(name.to_owned(), time);
    }
    Ok(figures)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn time(samples: &Value, cells: u64) -> Result<Time> {
    let cells = f64::from(u32::try_from(cells)?);
    let column =
        |key: &str| samples[key].as_array().into_iter().flatten().filter_map(Value::as_f64);
    let each = column("times").zip(column("iters")).map(|(time, runs)| time / runs / cells);
    let sorted = each.sorted_by(f64::total_cmp).collect_vec();
    let fastest = *sorted.first().context("a bench has no samples")?;
    Ok(Time { fastest, median: sorted[sorted.len() / 2] })
}
