//! Opens a problem file, with the samples and the programs beside it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use grid_core::{InputFile, StoredFiles, decoding};
use grid_task::{Format, ProblemFile, StoredInput, Task};
use itertools::Itertools;
use judge::{Budget, Build, BuildSite, Language, Program};

use super::Parts;
use crate::output::quote::compiler_error;
use crate::output::terminal::{self, shown};
use crate::scratch::Scratch;

/// What a command wants of a problem file. Only that is built.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Needs {
    /// What there is to read, with the samples. No program is built.
    Text,
    /// The validator.
    Validator,
    /// The validator and the generator.
    Inputs,
    /// All of it.
    Answers,
    /// All of it, reusing a JVM or an interpreter for speed. Fresh processes confirm a failure.
    QuickAnswers,
}

/// With no `path`, the `parts` are the whole problem.
pub fn open(path: Option<&Path>, parts: &Parts, needs: Needs, scratch: &Scratch) -> Result<Task> {
    let path =
        path.map(|path| if path.is_dir() { path.join("problem.toml") } else { path.to_owned() });
    let text = path.as_deref().map_or(Ok(String::new()), read_text)?;
    let folder = path.as_deref().and_then(Path::parent);
    let name = path.as_deref().map(shown).unwrap_or_default();
    let mut file = ProblemFile::parse_keys(&text).map_err(|fault| fault.in_file(&name))?;
    file.warnings.iter().for_each(|warning| terminal::warn(&warning.in_file(&name).to_string()));
    put_together(&mut file, folder, parts)?;
    if parts.input.is_empty() {
        file.require_inputs(&text).map_err(|fault| fault.in_file(&name))?;
    }
    let Some((path, folder)) = path.as_deref().zip(folder) else {
        file.time = parts.time_limit.unwrap_or(file.time);
        let task = Task::new(format!("against{}", generator_mark(parts)?), file, Vec::new());
        return with_programs(task, Path::new(""), needs, scratch);
    };

    let samples = if needs == Needs::Text || needs >= Needs::Answers {
        samples(&folder.join("samples"), &file.format)?
    } else {
        vec![]
    };
    let mark = if file.format.is_free() { generator_mark(parts)? } else { String::new() };
    let mut task = Task::new(name_of(path) + &mark, file.clone(), samples);
    if needs == Needs::Text {
        return Ok(task);
    }
    if needs >= Needs::Answers {
        task.hard_inputs = hard_inputs(&folder.join("hard"), &file.format)?;
        ensure!(
            file.solution.is_some() || !(task.samples.is_empty() || file.format.is_free()),
            "{name}: name a right program, as in `solution = \"a.cpp\"` or `--against a.cpp`, or put tests in samples/"
        );
        ensure!(!file.time.is_zero(), "{name}: give the time limit in seconds, as in `time = 1`");
        ensure!(file.memory_mb > 0, "{name}: give the memory in MB, as in `memory = 256`");
    }
    with_programs(task, folder, needs, scratch)
}

/// The file in `folder` that is meant as its problem file.
pub fn problem_file_in(folder: &Path) -> Option<PathBuf> {
    fs::read_dir(folder)
        .ok()?
        .flatten()
        .map(|entry| entry.path())
        .filter(|file| is_meant_as_problem_file(file))
        .min()
}

/// Notepad adds `.txt` to a name, and the file manager hides that.
pub fn is_meant_as_problem_file(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_ascii_lowercase();
    name.as_encoded_bytes().starts_with(b"problem.toml")
}

/// Makes the file's paths relative to the current folder, as those of the `parts` are.
fn put_together(file: &mut ProblemFile, folder: Option<&Path>, parts: &Parts) -> Result<()> {
    let programs =
        [&mut file.solution, &mut file.generator, &mut file.validator, &mut file.checker];
    for program in programs.into_iter().flatten() {
        *program = folder.unwrap_or(Path::new("")).join(&program);
    }
    file.solution = parts.against.clone().or(file.solution.take());
    file.generator = parts.generator.clone().or(file.generator.take());
    ensure!(
        parts.size.is_none() || file.format.is_free(),
        "--size is for a generator alone; this problem file has its limits in [[input]]"
    );
    file.format.free_size = parts.size.or(file.format.free_size);
    Ok(())
}

/// Saved failures go by the task's name, which ends in this. Those of another generator or another
/// size may be illegal, and must not run.
fn generator_mark(parts: &Parts) -> Result<String> {
    let read = |generator: &Path| fs::read(generator).with_context(|| cannot_read(generator));
    let source = parts.generator.as_deref().map(read).transpose()?;
    let generator = source.map(|source| format!("-{:08x}", crc32fast::hash(&source)));
    let size = parts.size.map(|size| format!("-{}x{}", size.rows(), size.cols()));
    Ok(generator.into_iter().chain(size).collect())
}

/// Builds the programs that its file names. Their builds may read `folder`.
fn with_programs(mut task: Task, folder: &Path, needs: Needs, scratch: &Scratch) -> Result<Task> {
    // The problem's own programs are not being judged, so give them at least 1 s and 256 MB.
    let roomy =
        Budget::new(task.file.time.max(Duration::from_secs(1)), task.file.memory_mb.max(256));
    let program = |source: PathBuf, role: &'static str| -> Result<Program> {
        let mut program =
            build(&source, roomy, scratch.site(Some(&folder.join(".")))?).context(role)?;
        program.gives_warm_answers = needs == Needs::QuickAnswers;
        Ok(program)
    };
    let file = task.file.clone();
    let meter = task.meter.clone();
    if let Some(source) = file.validator {
        task = task.with_validator(program(source, "the validator")?.into_validator(meter.clone()));
    }
    if let Some(source) = file.generator.filter(|_| needs >= Needs::Inputs) {
        task.generator = Some(program(source, "the generator")?.into_generator(meter.clone()));
    }
    if let Some(source) = file.checker.filter(|_| needs >= Needs::Answers) {
        task.checker = Some(Arc::new(program(source, "the checker")?));
    }
    if let Some(source) = file.solution.filter(|_| needs >= Needs::Answers) {
        task = task.with_solution(program(source, "the solution")?.into_solution(meter));
    }
    Ok(task)
}

/// The folder's name, or the file's if it is not called `problem.toml`.
fn name_of(path: &Path) -> String {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().and_then(Path::file_name);
    let name = path.file_stem().filter(|&stem| stem != "problem").or(folder);
    name.map_or("problem".to_owned(), |name| name.to_string_lossy().into_owned())
}

fn read_text(path: &Path) -> Result<String> {
    /// Far more than a problem file needs. It stops the reading of a huge or endless file.
    const LONGEST: u64 = 64 << 10;
    let name = shown(path);
    let folder = path.with_file_name("");
    if !path.exists()
        && let Some(misnamed) = problem_file_in(&folder.join("."))
        && !misnamed.ends_with("problem.toml")
    {
        let misnamed = folder.join(misnamed.file_name().unwrap_or_default());
        bail!("{name} is not there, but {} is; rename it", shown(&misnamed));
    }
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| decoding(file).take(LONGEST + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("{name}: cannot read the problem file"))?;
    ensure!(bytes.len() as u64 <= LONGEST, "{name}: a problem file can have at most 64 KiB");
    String::from_utf8(bytes).ok().with_context(|| format!("{name}: save the file as UTF-8"))
}

fn cannot_read(path: &Path) -> String {
    format!("{}: cannot read", shown(path))
}

fn hard_inputs(folder: &Path, format: &Format) -> Result<Vec<StoredInput>> {
    let files = StoredFiles::of_hard_inputs(folder).with_context(|| cannot_read(folder))?;
    let read = |file: InputFile| {
        Ok(StoredInput::new(file.name, read_input(&file.input, format, "a hard input")?, None))
    };
    files.inputs.into_iter().map(read).collect()
}

fn read_input(path: &Path, format: &Format, what: &str) -> Result<Vec<u8>> {
    let text =
        File::open(path).and_then(|file| format.load(file)).with_context(|| cannot_read(path))?;
    let input = format.normalise(&text).map_err(|breach| breach.in_file(&shown(path)));
    input.with_context(|| format!("{what} and the problem file disagree"))
}

fn samples(folder: &Path, format: &Format) -> Result<Vec<StoredInput>> {
    let files = StoredFiles::of_samples(folder).with_context(|| cannot_read(folder))?;
    let unused = files.others.iter().map(shown).join(", ");
    if !unused.is_empty() {
        terminal::warn(&format!(
            "{}: skipped {unused}; a sample is NAME.in with NAME.out or NAME.ans",
            shown(folder)
        ));
    }
    files.inputs.into_iter().map(|file| sample(file, format)).collect()
}

fn sample(file: InputFile, format: &Format) -> Result<StoredInput> {
    let input = read_input(&file.input, format, "a sample")?;
    let Some(answer) = &file.answer else {
        bail!("{}: there is no .out or .ans file beside it", shown(&file.input));
    };
    let answer = fs::read(answer).with_context(|| cannot_read(answer))?;
    Ok(StoredInput::new(file.name, input, Some(&answer)))
}

fn build(source: &Path, budget: Budget, site: BuildSite<'_>) -> Result<Program> {
    let name = shown(source);
    let language = Language::of(source).with_context(|| format!("{name}: unknown language"))?;
    match Program::build(source, language, language.allow(budget), site)
        .with_context(|| name.clone())?
    {
        Build::Ready(program) => Ok(program),
        Build::Rejected(run) => {
            bail!("{name} does not compile\n{}", compiler_error(&run))
        }
    }
}
