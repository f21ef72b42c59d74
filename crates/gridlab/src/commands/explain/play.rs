//! Animates a story in place, leaving its last frame on the screen.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use console::Term;
use grid_task::{Panel, side_by_side};

use crate::output::steps::Show;
use crate::output::terminal;
use crate::{Status, interrupt};

/// With this many, each frame still stays for 60 ms.
const MOST_FRAMES: usize = 200;
/// The frames share this time, so a long run plays faster.
const WHOLE_SHOW: Duration = Duration::from_secs(12);
/// A run of only a few frames should not drag.
const SLOWEST_FRAME: Duration = Duration::from_millis(600);

pub fn run(show: &dyn Show) -> Result<Status> {
    let (columns, lines) = terminal::size();
    let (legend, panels) = show.panels(MOST_FRAMES)?;
    let fits = panels.iter().all(|panel| panel.width() <= columns && panel.height() < lines);
    ensure!(
        fits && !panels.is_empty(),
        "the grid does not fit this terminal of {lines} lines and {columns} columns; \
         use --out FILE.gif"
    );
    terminal::print(&format!("{}\n\n{legend}\n", show.headline()))?;
    interrupt::on_signal(|| drop(Term::stdout().show_cursor()));
    Term::stdout().hide_cursor()?;
    let played = play(&panels, columns);
    Term::stdout().show_cursor()?;
    played.map(|()| Status::Done)
}

fn play(panels: &[Panel], columns: usize) -> Result<()> {
    let pause = SLOWEST_FRAME.min(WHOLE_SHOW / u32::try_from(panels.len())?);
    let mut frames = panels.chunks(1).peekable();
    while let Some(panel) = frames.next() {
        let frame = side_by_side(panel, columns, terminal::paint);
        terminal::print(&frame)?;
        if frames.peek().is_some() {
            thread::sleep(pause);
            Term::stdout().move_cursor_up(frame.lines().count())?;
            Term::stdout().clear_to_end_of_screen()?;
        }
    }
    Ok(())
}
