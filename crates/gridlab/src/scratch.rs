//! The temporary folder in which programs are built and run.

use std::cell::OnceCell;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::interrupt;

/// Made when it is first needed, and removed at the end or on Ctrl-C. A command has one at most.
#[derive(Default)]
pub struct Scratch(OnceCell<TempDir>);

impl Scratch {
    pub fn path(&self) -> Result<&Path> {
        if let Some(folder) = self.0.get() {
            return Ok(folder.path());
        }
        let folder = tempfile::Builder::new().prefix("gridlab-").tempdir();
        let folder = folder.context("cannot make a temporary folder")?;
        let path = folder.path().to_owned();
        // The main thread may write one more input just as the folder is being emptied.
        interrupt::on_signal(move || {
            let _ = (0..10).find(|_| fs::remove_dir_all(&path).is_ok());
        });
        Ok(self.0.get_or_init(|| folder).path())
    }
}
