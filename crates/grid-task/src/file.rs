//! `problem.toml`

use std::path::PathBuf;
use std::time::Duration;

use grid_core::{Diagnostic, printable};

use crate::Format;
use crate::fault::Fault;
use crate::format::Keys;

/// The limits of a problem that has no `[[input]]`, and states none.
const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEMORY_MB: u64 = 512;

const NO_INPUT: &str =
    "expected at least one [[input]], or else only a `generator` and a `solution`";

/// What a problem file says.
#[derive(Clone, Debug)]
pub struct ProblemFile {
    /// The problem's title.
    pub title: Option<String>,
    /// What it asks, in one line. It may be empty.
    pub question: String,
    /// How it works, in a paragraph or two. It may be empty.
    pub rules: String,
    /// Its number on the online judge.
    pub number: Option<u32>,
    /// The time for one input, or 0 if the file leaves it out.
    pub time: Duration,
    /// Whether slow languages get more.
    pub has_extra_time: bool,
    /// The memory for one input, in units of 2²⁰ bytes, or 0 likewise.
    pub memory_mb: u64,
    /// A right program, relative to the file.
    pub solution: Option<PathBuf>,
    /// A program that exits with 0 for a legal input, relative to the file.
    pub validator: Option<PathBuf>,
    /// A program that prints an input for `SEED ROWS COLS`, relative to the file.
    pub generator: Option<PathBuf>,
    /// A program that judges the files `INPUT OUTPUT ANSWER`, relative to the file.
    pub checker: Option<PathBuf>,
    /// Its inputs.
    pub format: Format,
    /// What it may not mean as it was understood.
    pub warnings: Vec<Diagnostic>,
}

impl ProblemFile {
    /// Reads the text of a problem file, and makes sure that some input meets it.
    ///
    /// # Errors
    /// At the first fault, with its line and column.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let file = Self::parse_keys(text)?;
        file.require_inputs(text)?;
        Ok(file)
    }

    /// Fails unless inputs can be made for it. `text` is what it was read from.
    pub fn require_inputs(&self, text: &str) -> Result<(), Diagnostic> {
        // With a generator, it is no error if random drawing finds no legal input.
        let fault = if self.generator.is_some() {
            None
        } else if self.format.is_free() {
            Some(Fault::new(0, NO_INPUT))
        } else {
            self.format.require_some_input().err().map(|mut fault| {
                fault.message = format!("found no legal input: {}", fault.message);
                fault
            })
        };
        fault.map_or(Ok(()), |fault| Err(fault.locate(text.as_bytes())))
    }

    /// Like [`ProblemFile::parse`], but looks for no input.
    pub fn parse_keys(text: &str) -> Result<Self, Diagnostic> {
        Self::compile(text).map_err(|fault| fault.locate(text.as_bytes()))
    }

    fn compile(text: &str) -> Result<Self, Fault> {
        let keys: Keys = toml::from_str(text).map_err(|error| {
            let message = in_our_terms(error.message().trim());
            Fault::new(error.span().map_or(0, |span| span.start), printable(message.as_bytes()))
        })?;
        let is_free = keys.input.is_empty();
        let is_framed = keys.cases.is_some() || keys.fixed_cases.is_some() || keys.until.is_some();
        if is_free && is_framed {
            return Err(Fault::new(0, NO_INPUT));
        }
        let time = keys.time.as_ref().map(|time| match *time.get_ref() {
            seconds @ 0.001..=3600.0 => Ok(Duration::from_secs_f64(seconds)),
            _ => Err(Fault::new(time.span().start, "expected seconds, from 0.001 to 3600")),
        });
        let memory_mb = keys.memory.as_ref().map(|memory| match *memory.get_ref() {
            megabytes @ 8..=65_536 => Ok(megabytes),
            _ => Err(Fault::new(memory.span().start, "expected megabytes, from 8 to 65536")),
        });
        let (mut format, warnings) = Format::compile(&keys)?;
        if let Some(size) = keys.size {
            let fault = |message: &str| Fault::new(size.span().start, message);
            if !is_free {
                return Err(fault("`size` is for a file with no [[input]], which has the limits"));
            }
            let parsed = size.get_ref().parse();
            format.free_size =
                Some(parsed.map_err(|_| fault("expected a size such as \"50x80\""))?);
        }
        Ok(Self {
            title: keys.title,
            question: keys.question.unwrap_or_default(),
            rules: keys.rules.unwrap_or_default(),
            number: keys.number,
            time: time.transpose()?.or(is_free.then_some(USUAL_TIME)).unwrap_or_default(),
            has_extra_time: keys.extra_time.unwrap_or(true),
            memory_mb: memory_mb
                .transpose()?
                .or(is_free.then_some(USUAL_MEMORY_MB))
                .unwrap_or_default(),
            solution: keys.solution,
            validator: keys.validator,
            generator: keys.generator,
            checker: keys.checker,
            format,
            warnings: warnings.into_iter().map(|warning| warning.locate(text.as_bytes())).collect(),
        })
    }
}

/// Rewords what the TOML reader says of a newcomer's usual slips.
fn in_our_terms(message: &str) -> String {
    const TOP_KEYS: &str = "title question rules number time extra_time memory solution validator generator checker \
        size cases fixed_cases until";
    let is_misplaced = |key: &&str| message.starts_with(&format!("unknown field `{key}`"));
    match TOP_KEYS.split(' ').find(is_misplaced) {
        Some(key) => format!("`{key}` is for the whole problem: move it above the first [[input]]"),
        None => message
            .replace("unknown field", "unknown key")
            .replace("expected f64", "expected a number")
            .replace("expected usize", "expected a count, without quotes")
            .replace("expected a string", "expected it in quotes"),
    }
}
