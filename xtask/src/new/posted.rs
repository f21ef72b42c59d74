//! A crate for the problem that the Competitive Companion browser extension posts.

use std::io;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::CrateDraft;
use crate::json::Json;
use crate::samples::is_same;
use crate::workspace::number_in;

/// One of the ports to which the extension posts without being set up.
const DEFAULT_PORT: &str = "10043";

/// What `crates/companion` prints.
pub struct Posted {
    /// The first lines of `problem.toml`.
    heading: String,
    samples: Vec<Json>,
}

impl Posted {
    pub fn wait(shell: &Shell, port: Option<&str>) -> Result<Self> {
        let port = port.unwrap_or(DEFAULT_PORT);
        // The listener exits when this pipe closes, so it cannot outlive xtask.
        let (stdin, _held_open) = io::pipe()?;
        let mut listener = Command::from(cmd!(shell, "cargo run --package companion -- {port}"));
        let output = listener.stdin(stdin).stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "no problem was received");
        let problem = Json::parse(&String::from_utf8(output.stdout)?)?;
        Ok(Self { heading: text(&problem, "heading"), samples: problem.get("samples").items() })
    }

    pub fn number(&self) -> Option<u32> {
        number_in(&self.heading)?.parse().ok()
    }

    pub fn draft(&self, shell: &Shell, name: &str) -> Result<CrateDraft> {
        let mut draft = CrateDraft::empty(shell, name)?;
        draft.file("problem.toml").insert_str(0, &self.heading);
        draft.next_steps = format!(
            "It has the posted limits and {} sample(s), and gridlab knows it. Next:\n  \
             1. write crates/{name}/src/solver.rs, and run cargo xtask samples {name}\n  \
             2. describe the input in crates/{name}/problem.toml\n  \
             3. cargo xtask snapshots {name} --accept && cargo test -p {name}",
            self.samples.len()
        );
        Ok(self.add_samples("example", draft))
    }

    /// Adds the samples that `draft` lacks, as `PREFIX-1`, `PREFIX-2` and so on.
    pub fn add_samples(&self, prefix: &str, mut draft: CrateDraft) -> CrateDraft {
        for (nth, sample) in (1..).zip(&self.samples) {
            let input = text(sample, "input");
            if !draft.sample_inputs().any(|known| is_same(known, &input)) {
                *draft.file(format!("samples/{prefix}-{nth}.in")) = input;
                *draft.file(format!("samples/{prefix}-{nth}.out")) = text(sample, "output");
            }
        }
        draft
    }
}

fn text(object: &Json, key: &str) -> String {
    object.get(key).text().unwrap_or_default().to_owned()
}
