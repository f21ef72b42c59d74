//! Results to stdout, all else to stderr. `anstream` drops the colour for pipes and `NO_COLOR`.

use std::ffi::OsStr;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use grid_core::{Diagnostic, Location, Role, printable};
use serde::Serialize;

use crate::interrupt;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn print(text: &str) -> io::Result<()> {
    interrupt::wait_if_exiting();
    let mut stdout = anstream::stdout().lock();
    unless_closed(writeln!(stdout, "{text}").and_then(|()| stdout.flush()))
}

/// One line of JSON.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    stream(|stdout| {
        serde_json::to_writer(&mut *stdout, value)?;
        writeln!(stdout)
    })
}

/// For output that is too long to hold in memory, and has no colour.
pub fn stream(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>,
) -> io::Result<()> {
    let mut stdout = BufWriter::new(io::stdout().lock());
    unless_closed(write(&mut stdout).and_then(|()| stdout.flush()))
}

/// Ignores a broken pipe, as with `| head`. It is no error, and must not change the exit status.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

pub fn warn(message: &str) {
    note(&format!("{}: {message}", styled(AnsiColor::Yellow.on_default().bold(), "warning")));
}

/// Prints an error. One about a place in an input shows that line, with a caret.
pub fn report(error: &anyhow::Error) {
    let message = format!("{error:#}");
    let Some(location) = error.downcast_ref().and_then(Diagnostic::location) else {
        return note(&format!("{}: {message}", styled(BAD, "error")));
    };
    let Location { before, after, .. } = location;
    let line = format!("{before}{after} ");
    let culprit = before.len()..before.len() + after.chars().next().map_or(1, char::len_utf8);
    let snippet = Snippet::source(line)
        .line_start(location.line)
        .annotation(AnnotationKind::Primary.span(culprit));
    note(&Renderer::styled().render(&[Level::ERROR.primary_title(message).element(snippet)]));
}

pub fn note(text: &str) {
    interrupt::wait_if_exiting();
    // There is nowhere to report that stderr is closed.
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

/// Colour only repeats what the characters already say.
pub fn paint(role: Role, text: &str) -> String {
    let style = match role {
        Role::Solid => AnsiColor::Yellow.on_default(),
        Role::Going => AnsiColor::Magenta.on_default().bold(),
        Role::Sealed => AnsiColor::Cyan.on_default(),
        Role::Water => AnsiColor::BrightBlue.on_default().bold(),
        Role::Empty => Style::new().dimmed(),
    };
    styled(style, text)
}

/// A path or a word of a command, safe to print. Spaces of any width stay as they are,
/// because tools that save solutions put U+2005 between the words of every title.
pub fn shown(name: impl AsRef<OsStr>) -> String {
    let name = name.as_ref();
    let is_plain = |part: &str| printable(part.as_bytes()) == part;
    match name.to_str() {
        Some(text) if text.split(grid_core::is_wide_space).all(is_plain) => text.to_owned(),
        _ => printable(name.as_encoded_bytes()),
    }
}

/// Columns and lines of the terminal. In a pipe, `COLUMNS` or 80, by 24.
pub fn size() -> (usize, usize) {
    match console::Term::stdout().size_checked() {
        Some((lines, columns)) => (columns.into(), lines.into()),
        None => {
            (std::env::var("COLUMNS").ok().and_then(|text| text.parse().ok()).unwrap_or(80), 24)
        }
    }
}
