//! The `main` of every problem's binary: a file or stdin in, the answer out.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

use crate::{Diagnostic, Frames, Location, Parsed, TextProblem, printable};

/// Runs the binary `name`, which prints what `answer` makes of its input.
///
/// `about` opens its `--help`. Bad input or usage gives one message and exit status 2.
pub fn run_program(
    name: &str,
    about: &str,
    answer: impl FnOnce(Box<dyn Read>) -> Result<Parsed<u64>, Diagnostic>,
) -> ExitCode {
    run(name, about, |input| Ok(answer(input)?.map(|number| number.to_string())))
}

impl TextProblem {
    /// Runs the problem's binary, as [`run_program`] does.
    pub fn run_program(&self) -> ExitCode {
        /// Far more than a judge gives. A stream that is longer is taken to be endless.
        const LONGEST: u64 = 256 << 20;
        run(self.name, "Solves one input of its problem.", |input| {
            let mut bytes = Vec::new();
            if input.take(LONGEST).read_to_end(&mut bytes)? as u64 == LONGEST {
                return Err(Diagnostic::of_whole_input("the input is longer than 256 MiB"));
            }
            let text = String::from_utf8(bytes)
                .map_err(|_| Diagnostic::of_whole_input("the input is not UTF-8"))?;
            self.solve(&text, &mut Frames::default()).map(Parsed::new).map_err(|error| {
                let line = text.trim_start_matches('\u{feff}').lines().nth(error.line - 1);
                let line = line.unwrap_or_default();
                let offset = line.chars().take(error.column - 1).map(char::len_utf8).sum();
                Diagnostic::new(error.message, Location::new(error.line, line.as_bytes(), offset))
            })
        })
    }
}

fn run(
    name: &str,
    about: &str,
    answer: impl FnOnce(Box<dyn Read>) -> Result<Parsed<String>, Diagnostic>,
) -> ExitCode {
    let usage = format!("Usage: {name} [FILE]");
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let is_option = |word: &OsString| word != "-" && word.as_encoded_bytes().starts_with(b"-");
    let output = match arguments.as_slice() {
        all if all.iter().any(|word| word == "-h" || word == "--help") => {
            Ok(format!("{about}\n\n{usage}\n\n{HELP}"))
        }
        [] => solve(&"-".into(), answer),
        [file] if !is_option(file) => solve(file, answer),
        all @ ([last] | [_, last, ..]) => {
            let word = all.iter().find(|word| is_option(word)).unwrap_or(last);
            Err(format!("unexpected argument '{}'\n{usage}", printable(word.as_encoded_bytes())))
        }
    };
    match output.and_then(|text| print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            tell("error", &message);
            ExitCode::from(2)
        }
    }
}

const HELP: &str = "\
Reads the input from FILE or, without one or with `-`, from stdin.
Prints the answer. Exits with 2 if the input is refused.";

fn solve(
    file: &OsString,
    answer: impl FnOnce(Box<dyn Read>) -> Result<Parsed<String>, Diagnostic>,
) -> Result<String, String> {
    let (name, input): (String, Box<dyn Read>) = if file == "-" {
        ("<stdin>".to_owned(), Box::new(io::stdin().lock()))
    } else {
        let name = printable(file.as_encoded_bytes());
        let input = File::open(file).map_err(|error| format!("{name}: cannot open: {error}"))?;
        (name, Box::new(input))
    };
    let parsed = answer(input).map_err(|error| error.in_file(&name))?;
    for warning in &parsed.warnings {
        tell("warning", &warning.in_file(&name));
    }
    Ok(parsed.value)
}

fn print(text: &str) -> Result<(), String> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the answer: {error}"))
        }
        _ => Ok(()),
    }
}

fn tell(level: &str, message: &str) {
    // Unlike `eprintln!`, this does not panic when stderr is closed.
    let _ = writeln!(io::stderr(), "{level}: {message}");
}
