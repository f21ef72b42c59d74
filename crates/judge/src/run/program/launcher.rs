//! Starts commands through wardens, each run with an input file of its own.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path};
use std::sync::{Mutex, MutexGuard, PoisonError};

use grid_core::printable;
use tempfile::{NamedTempFile, TempDir};

use crate::run::warden::{Request, Warden};
use crate::{Budget, Run};

#[derive(Debug)]
pub struct Launcher {
    /// The idle wardens. Declared before `folder`, so that they end before it is removed.
    wardens: Mutex<Vec<Warden>>,
    folder: TempDir,
    /// The environment variables of each run. `None` inherits those of this process.
    pub environment: Option<Vec<(OsString, OsString)>>,
}

/// One run.
pub struct Launch<'a> {
    pub command: &'a [OsString],
    pub input: &'a [u8],
    pub budget: Budget,
    pub stack_mb: u64,
    pub place: WorkingFolder<'a>,
}

/// The working folder of a run.
#[derive(Clone, Copy)]
pub enum WorkingFolder<'a> {
    In(&'a Path),
    /// A new and empty one.
    Fresh,
    /// A new one that holds the input under the relative path `name`. If the command names
    /// `script`, it runs a copy in that folder, so that the input is also beside the script.
    FreshWithInput {
        name: &'a Path,
        script: Option<&'a Path>,
    },
}

impl Launcher {
    pub fn new(scratch: &Path) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(path::absolute(scratch)?)?;
        Ok(Self { wardens: Mutex::default(), folder, environment: None })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn run(&self, launch: &Launch<'_>) -> io::Result<Run> {
        /// A warden is not reused after this much output. Its own peak memory has then grown, and
        /// the kernel would count that peak for the next program.
        const LITTLE_OUTPUT: usize = 64 << 10;
        let own = tempfile::tempdir_in(self.folder())?;
        let input = NamedTempFile::new_in(self.folder())?.into_temp_path();
        fs::write(&input, launch.input)?;
        let mut command = launch.command.to_vec();
        if let WorkingFolder::FreshWithInput { name, script } = launch.place {
            let copy = own.path().join(name);
            fs::create_dir_all(copy.parent().unwrap_or(own.path()))?;
            fs::write(copy, launch.input)?;
            if let Some(script) = script {
                use_copy_in(own.path(), script, &mut command)?;
            }
        }
        let request = Request {
            command,
            folder: if let WorkingFolder::In(folder) = launch.place { folder } else { own.path() }
                .into(),
            input: input.as_os_str().into(),
            environment: self.environment.clone(),
            budget: launch.budget,
            stack_mb: launch.stack_mb,
            is_resident: false,
        };
        let resting = self.wardens().pop();
        let mut warden = resting.map_or_else(Warden::start, Ok)?;
        let mut run = warden.run(&request).map_err(|error| cannot_run(launch.command, &error))?;
        if run.exceeded.is_none() && run.output.len() < LITTLE_OUTPUT {
            self.wardens().push(warden);
        }
        if let WorkingFolder::FreshWithInput { .. } = launch.place {
            // A stack trace should name the script, and not this run's copy of it.
            run.messages = run
                .messages
                .replace(&*own.path().to_string_lossy(), &self.folder().to_string_lossy());
        }
        Ok(run)
    }

    fn wardens(&self) -> MutexGuard<'_, Vec<Warden>> {
        self.wardens.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// If `command` names `script`, copies that into `folder` and makes it name the copy.
fn use_copy_in(folder: &Path, script: &Path, command: &mut [OsString]) -> io::Result<()> {
    if let Some(word) = command.iter_mut().find(|word| *word == script) {
        let copy = folder.join(script.file_name().unwrap_or_default());
        fs::copy(script, &copy)?;
        *word = copy.into();
    }
    Ok(())
}

pub fn name_of(command: &[OsString]) -> String {
    printable(command.first().map_or(&[], |name| name.as_encoded_bytes()))
}

fn cannot_run(command: &[OsString], error: &io::Error) -> io::Error {
    let name = name_of(command);
    let cause = match error.kind() {
        ErrorKind::NotFound if name.contains(' ') => {
            "it was not found; a command's words go without quotes round them all".to_owned()
        }
        ErrorKind::NotFound => "it was not found; is it installed and on the PATH?".to_owned(),
        _ => error.to_string(),
    };
    io::Error::new(error.kind(), format!("cannot run `{name}`: {cause}"))
}
