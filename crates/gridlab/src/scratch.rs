//! The temporary folder in which programs are built and run.

use std::cell::OnceCell;
use std::path::Path;
use std::{fs, io, process};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::Status;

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
        // A running program is ended by its warden, as soon as this process is gone.
        ctrlc::set_handler(move || {
            // The main thread runs on meanwhile: it must not report what it now finds missing,
            // and it may write one more input just as the folder is being emptied.
            let _silence = (io::stdout().lock(), io::stderr().lock());
            let _ = (0..10).find(|_| fs::remove_dir_all(&path).is_ok());
            process::exit(Status::Interrupted as i32);
        })?;
        Ok(self.0.get_or_init(|| folder).path())
    }
}
