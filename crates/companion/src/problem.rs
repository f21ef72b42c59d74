//! Turns the extension's JSON into what a new crate needs.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use toml_writer::{ToTomlValue, TomlStringBuilder};

/// The least that a problem file takes. Some old problems allow less.
const LEAST_MEMORY_MB: u32 = 8;

#[derive(Serialize)]
pub struct PostedProblem {
    /// The first lines of its `problem.toml`.
    heading: String,
    samples: Vec<PostedSample>,
}

#[derive(Deserialize, Serialize)]
struct PostedSample {
    input: String,
    output: String,
}

/// The keys that we use, of those that the extension's README describes.
#[derive(Deserialize)]
struct Post {
    name: String,
    url: String,
    #[serde(rename = "timeLimit")]
    time_ms: u32,
    #[serde(rename = "memoryLimit")]
    memory_mb: u32,
    tests: Vec<PostedSample>,
    #[serde(default)]
    interactive: bool,
    batch: Option<Batch>,
}

/// A click on a contest's page posts each of its problems, all in one batch.
#[derive(Deserialize)]
struct Batch {
    size: u32,
}

impl PostedProblem {
    pub fn parse(body: &[u8]) -> Result<Self> {
        let post: Post = serde_json::from_slice(body).context("its body is not a problem")?;
        ensure!(!post.interactive, "the problem is interactive, and a solver reads a fixed input");
        let is_alone = post.batch.is_none_or(|batch| batch.size <= 1);
        ensure!(is_alone, "it is part of a whole contest; click on the page of one problem");

        let number = number_in(&post.url);
        // A basic string stays on one line, so no part of a title can look like another key.
        let title = TomlStringBuilder::new(&post.name).as_basic().to_toml_value();
        let number_line = number.map(|number| format!("number = {number}\n")).unwrap_or_default();
        let time = f64::from(post.time_ms) / 1000.0;
        let memory = post.memory_mb.max(LEAST_MEMORY_MB);
        let heading = format!("title = {title}\n{number_line}time = {time}\nmemory = {memory}\n");
        Ok(Self { heading, samples: post.tests })
    }
}

/// Other sites, and this one's contests, number their problems differently.
fn number_in(url: &str) -> Option<u32> {
    let page = url.strip_prefix("https://").or(url.strip_prefix("http://"))?;
    let rest = page.trim_start_matches("www.").strip_prefix("acmicpc.net/problem/")?;
    rest.split(['?', '#']).next()?.trim_end_matches('/').parse().ok()
}
