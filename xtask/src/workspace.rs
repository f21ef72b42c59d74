//! Where things are: the checkout, its problems and what cargo builds from them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use itertools::Itertools;
use xshell::{Shell, cmd};

use crate::json::Json;
use crate::stored_files::StoredFiles;

pub struct Workspace {
    /// Its current directory is the root of the checkout.
    pub shell: Shell,
    target: PathBuf,
    /// What `cargo metadata` says.
    metadata: Json,
}

/// A crate with a `[package.metadata.problem]` table.
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub number: Option<String>,
}

impl Problem {
    fn new(name: String, folder: PathBuf) -> Self {
        let file = fs::read_to_string(folder.join("problem.toml")).unwrap_or_default();
        Self { name, folder, number: number_in(&file) }
    }

    fn of(package: &Json) -> Option<Self> {
        let folder = Path::new(package.get("manifest_path").text()?).parent()?.to_owned();
        if package.get("metadata").get("problem").is_null() {
            return None;
        }
        Some(Self::new(package.get("name").text()?.to_owned(), folder))
    }

    pub fn samples(&self) -> Result<StoredFiles> {
        Ok(StoredFiles::of_samples(&self.folder.join("samples"))?)
    }

    /// The text of its module `name`, if there is one.
    pub fn source(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.module(name).with_extension("rs")).ok()
    }

    /// The path of that module, without `.rs`. A catalogue problem has no `src`.
    pub fn module(&self, name: &str) -> PathBuf {
        let src = self.folder.join("src");
        if src.is_dir() { src.join(name) } else { self.folder.join(name) }
    }

    fn is_called(&self, word: &str) -> bool {
        self.name == word || self.number.as_deref() == Some(word)
    }
}

/// A TOML parser would slow the first `cargo xtask` down for this one key.
pub fn number_in(problem_file: &str) -> Option<String> {
    problem_file.lines().find_map(|line| {
        let (key, value) = line.split('#').next()?.split_once('=')?;
        (key.trim() == "number").then(|| value.trim().to_owned())
    })
}

impl Workspace {
    /// `cargo run` says where this crate is, whichever folder it was started in.
    pub fn find() -> Result<Self> {
        let xtask = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let shell = Shell::new()?;
        shell.change_dir(xtask);
        let metadata = cmd!(shell, "cargo metadata --no-deps --format-version 1").read()?;
        let metadata = Json::parse(&metadata)?;
        let folder = |key: &str| {
            let path = metadata.get(key).text().map(PathBuf::from);
            path.with_context(|| format!("`cargo metadata` gives no {key}"))
        };
        shell.change_dir(folder("workspace_root")?);
        Ok(Self { shell, target: folder("target_directory")?, metadata })
    }

    pub fn crate_folder(&self, name: &str) -> PathBuf {
        self.shell.current_dir().join("crates").join(name)
    }

    pub fn target_folder(&self) -> &Path {
        &self.target
    }

    /// The problems of these names or numbers, or all of them.
    pub fn problems(&self, wanted: &[&str]) -> Result<Vec<Problem>> {
        let packages = self.metadata.get("packages").items();
        let all = packages.iter().filter_map(Problem::of);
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

    /// The one problem of this name or number.
    pub fn problem(&self, word: &str) -> Result<Problem> {
        let only = self.problems(&[word])?.into_iter().exactly_one().ok();
        only.context("several crates have that number; give a name")
    }

    /// The catalogue's problem of this name or number. It is no crate, so it can only be bundled.
    pub fn catalogue_problem(&self, word: &str) -> Option<Problem> {
        let folders = self.shell.read_dir(self.crate_folder("catalogue/problems")).ok()?;
        let mut problems = folders.into_iter().filter_map(|folder| {
            Some(Problem::new(folder.file_name()?.to_str()?.to_owned(), folder))
        });
        problems.find(|problem| problem.is_called(word))
    }

    /// The workspace's packages that depend on the package `name`.
    pub fn dependents(&self, name: &str) -> Vec<String> {
        let is_it = |dependency: &Json| dependency.get("name").text() == Some(name);
        let mut packages = self.metadata.get("packages").items();
        packages.retain(|package| package.get("dependencies").items().iter().any(is_it));
        packages.iter().filter_map(|package| Some(package.get("name").text()?.to_owned())).collect()
    }

    /// Builds the release binaries of these packages, and returns the paths of those that compile.
    pub fn build(&self, packages: &[&str]) -> Result<HashMap<String, PathBuf>> {
        let mut arguments = vec!["build", "--release", "--keep-going"];
        arguments.extend(packages.iter().flat_map(|name| ["--package", name]));
        let binaries = self.cargo_messages(&arguments)?.into_iter().filter_map(|message| {
            let name = message.get("target").get("name").text()?.to_owned();
            Some((name, message.get("executable").text()?.into()))
        });
        Ok(binaries.collect())
    }

    /// What cargo says of each crate that it builds.
    pub fn cargo_messages(&self, arguments: &[&str]) -> Result<Vec<Json>> {
        let build =
            cmd!(self.shell, "cargo {arguments...} --message-format=json-render-diagnostics");
        let output = Command::from(build).stderr(Stdio::inherit()).output()?;
        let messages = String::from_utf8_lossy(&output.stdout);
        Ok(messages.lines().filter_map(|line| Json::parse(line).ok()).collect())
    }
}

/// Every file in `folder` and the folders below it.
pub fn files_below(shell: &Shell, folder: &Path) -> Result<Vec<PathBuf>> {
    let below =
        |path: PathBuf| if path.is_dir() { files_below(shell, &path) } else { Ok(vec![path]) };
    shell.read_dir(folder)?.into_iter().map(below).flatten_ok().collect()
}
