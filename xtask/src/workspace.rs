//! Where things are: the checkout, its problems and what cargo builds from them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use cargo_metadata::{Message, Metadata, MetadataCommand, Package};
use itertools::Itertools;
use xshell::{Shell, cmd};

pub struct Workspace {
    /// Its current directory is the root of the checkout.
    pub shell: Shell,
    metadata: Metadata,
}

/// A crate with a `[package.metadata.problem]` table.
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    /// Whether a problem file describes it, and not a descriptor.
    pub has_file: bool,
    number: Option<u64>,
}

impl Problem {
    fn of(package: &Package) -> Option<Self> {
        let folder = package.manifest_path.parent()?.as_std_path().to_owned();
        let table = &package.metadata["problem"];
        // Crates made from the earlier template have no table, but they have a reference.
        if table.is_null() && !folder.join("src/reference.rs").is_file() {
            return None;
        }
        let file = table["file"].as_str().map(|file| folder.join(file));
        let number = table["number"].as_u64().or_else(|| number_in(file.as_ref()?));
        Some(Self { name: package.name.to_string(), folder, has_file: file.is_some(), number })
    }

    fn is_called(&self, word: &str) -> bool {
        self.name == word || self.number.is_some_and(|number| number.to_string() == word)
    }
}

/// A TOML parser would slow the first `cargo xtask` down for this one key.
fn number_in(file: &Path) -> Option<u64> {
    fs::read_to_string(file).ok()?.lines().find_map(|line| {
        let (key, value) = line.split('#').next()?.split_once('=')?;
        value.trim().parse().ok().filter(|_| key.trim() == "number")
    })
}

impl Workspace {
    /// `cargo run` says where this crate is, whichever folder it was started in.
    pub fn find() -> Result<Self> {
        let xtask = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let metadata = MetadataCommand::new().current_dir(xtask).no_deps().exec()?;
        let shell = Shell::new()?;
        shell.change_dir(&metadata.workspace_root);
        Ok(Self { shell, metadata })
    }

    pub fn crate_folder(&self, name: &str) -> PathBuf {
        self.shell.current_dir().join("crates").join(name)
    }

    pub fn target_folder(&self) -> &Path {
        self.metadata.target_directory.as_std_path()
    }

    /// The problems of these names or numbers, or all of them.
    pub fn problems(&self, wanted: &[&str]) -> Result<Vec<Problem>> {
        let all = self.metadata.packages.iter().filter_map(Problem::of);
        let mut all = all.sorted_by_key(|problem| problem.name.clone()).collect_vec();
        for word in wanted {
            let names = || all.iter().map(|problem| &problem.name).join(", ");
            all.iter().find(|problem| problem.is_called(word)).with_context(|| {
                format!("there is no problem {word:?}; the problems are {}", names())
            })?;
        }
        all.retain(|problem| {
            wanted.is_empty() || wanted.iter().any(|word| problem.is_called(word))
        });
        Ok(all)
    }

    /// Builds the release `gridlab` command, and returns its path.
    pub fn gridlab(&self) -> Result<PathBuf> {
        self.build(&["gridlab"])?.remove("gridlab").context("gridlab does not compile")
    }

    /// Builds the release binaries of these packages, and returns the paths of those that compile.
    pub fn build(&self, packages: &[&str]) -> Result<HashMap<String, PathBuf>> {
        let selection = packages.iter().flat_map(|name| ["--package", name]);
        let build = cmd!(
            self.shell,
            "cargo build --release --keep-going --message-format=json-render-diagnostics"
        );
        let output = Command::from(build.args(selection)).stderr(Stdio::inherit()).output()?;
        let binaries =
            Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => {
                    Some((artifact.target.name, artifact.executable?.into()))
                }
                _ => None,
            });
        Ok(binaries.collect())
    }
}

/// Every file in `folder` and the folders below it.
pub fn files_below(shell: &Shell, folder: &Path) -> Result<Vec<PathBuf>> {
    let below =
        |path: PathBuf| if path.is_dir() { files_below(shell, &path) } else { Ok(vec![path]) };
    shell.read_dir(folder)?.into_iter().map(below).flatten_ok().collect()
}
