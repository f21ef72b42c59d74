//! The `main` of every problem's binary: a file or stdin in, the answer out.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

use itertools::Itertools;

use crate::{
    Diagnostic, Frames, Location, Parsed, Solver, TextChecker, TextProblem, decoding, printable,
    solve_text, with_plain_spaces,
};

impl TextProblem {
    /// Runs the problem's binary, which offers each of its [`TextProblem::solvers`]. Bad input or
    /// usage gives one message and exit status 2.
    pub fn run_program(&self) -> ExitCode {
        match self.output_for(std::env::args_os().skip(1).collect()).and_then(|text| print(&text)) {
            Ok(()) => ExitCode::SUCCESS,
            Err(message) => {
                tell("error", &message);
                ExitCode::from(2)
            }
        }
    }

    fn output_for(&self, mut words: Vec<OsString>) -> Result<String, String> {
        let usage = format!("Usage: {} [FILE] [--solver NAME]", self.name);
        let solvers = self.solvers();
        let names = solvers.iter().map(|solver| solver.method.to_string()).collect_vec();
        let mut solver = solvers[0];
        if let Some(at) = words.iter().position(|word| word == "--solver") {
            let name = words.drain(at..words.len().min(at + 2)).nth(1).unwrap_or_default();
            let nth = names.iter().position(|known| name == **known);
            solver = solvers[nth.ok_or(format!("--solver takes {}\n{usage}", names.join(", ")))?];
        }
        let is_option =
            |word: &&OsString| *word != "-" && word.as_encoded_bytes().starts_with(b"-");
        match (&words[..], words.iter().find(is_option)) {
            (_, Some(flag)) if flag == "-h" || flag == "--help" => Ok(format!("{usage}\n\n{HELP}")),
            (_, Some(flag)) if flag == "--solvers" => Ok(names.join("\n")),
            ([flag, output, answer], _) if flag == "--check" => check(self.checker, output, answer),
            ([], None) => with_file("-".as_ref(), |input| self.answer(solver, input)),
            ([file], None) => with_file(file, |input| self.answer(solver, input)),
            (_, Some(word)) | ([_, word, ..], None) => Err(format!(
                "unexpected argument '{}'\n{usage}",
                printable(word.as_encoded_bytes())
            )),
        }
    }

    fn answer(&self, solver: Solver, input: impl Read) -> Result<Parsed<String>, Diagnostic> {
        if let Some(tracing) = self.tracing {
            return Ok(tracing.read(input)?.map(|input| input.answer(solver.method).to_string()));
        }
        let text = read_text(input)?;
        solve_text(&text, solver.solve, &mut Frames::default()).map(Parsed::new).map_err(|error| {
            let line = text.lines().nth(error.line - 1).unwrap_or_default();
            let offset = line.chars().take(error.column - 1).map(char::len_utf8).sum();
            Diagnostic::new(error.message, Location::new(error.line, line.as_bytes(), offset))
        })
    }
}

fn read_text(input: impl Read) -> Result<String, Diagnostic> {
    /// Far more than a judge gives. A stream that is longer is taken to be endless.
    const LONGEST: u64 = 256 << 20;
    let mut bytes = Vec::new();
    if decoding(input).take(LONGEST).read_to_end(&mut bytes)? as u64 == LONGEST {
        return Err(Diagnostic::of_whole_input("the input is longer than 256 MiB"));
    }
    String::from_utf8(with_plain_spaces(bytes))
        .map_err(|_| Diagnostic::of_whole_input("the input is not UTF-8"))
}

const HELP: &str = "\
Reads the input from FILE or, without one or with `-`, from stdin.
Prints the answer. Exits with 2 if the input is refused.

  --solver NAME          Answer with another of the crate's solvers
  --solvers              List them
  --check OUTPUT ANSWER  Print what the crate's checker says of these files, for the input on stdin";

/// Opens `file` for `read`, and names it in any warning or error.
fn with_file(
    file: &OsStr,
    read: impl FnOnce(Box<dyn Read>) -> Result<Parsed<String>, Diagnostic>,
) -> Result<String, String> {
    let (name, input): (String, Box<dyn Read>) = if file == "-" {
        ("<stdin>".to_owned(), Box::new(io::stdin().lock()))
    } else {
        let name = printable(file.as_encoded_bytes());
        let input = File::open(file).map_err(|error| format!("{name}: cannot open: {error}"))?;
        (name, Box::new(input))
    };
    let parsed = read(input).map_err(|error| error.in_file(&name).to_string())?;
    for warning in &parsed.warnings {
        tell("warning", &warning.in_file(&name).to_string());
    }
    Ok(parsed.value)
}

/// `right`, or `wrong: ` and the reason. `cargo xtask` links no solver, so it asks in this way.
fn check(checker: Option<TextChecker>, output: &OsStr, answer: &OsStr) -> Result<String, String> {
    let checker = checker.ok_or("this problem has no checker")?;
    let [input, output, answer] = [OsStr::new("-"), output, answer].map(|file| {
        with_file(file, |text| Ok(Parsed::new(read_text(text)?.replace("\r\n", "\n"))))
    });
    Ok(match checker(&input?, output?.trim_end(), answer?.trim_end()) {
        Ok(()) => "right".to_owned(),
        Err(reason) => format!("wrong: {}", printable(reason.as_bytes())),
    })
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
