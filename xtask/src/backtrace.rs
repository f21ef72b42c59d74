//! Finds the line of a problem's own crate in the backtrace of a panic.

/// `text` with each backtrace replaced by its first frame in the sources of the crate `name`.
pub fn shortened(text: &str, name: &str) -> String {
    let mut parts = text.split("stack backtrace:\n");
    let mut short = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_of_backtrace = |line: &&str| line.starts_with("  ") || line.starts_with("note: ");
        if let Some(place) = first_own_frame(part.lines().take_while(is_of_backtrace), name) {
            // A panic in the crate itself has named its line already.
            if !short.rsplit("panicked at ").next().unwrap_or_default().starts_with(&place) {
                short.extend(["called from ", &place, "\n"]);
            }
        }
        short.extend(part.split_inclusive('\n').skip_while(is_of_backtrace));
    }
    short
}

/// Looks for a line such as `at ./crates/maze/src/solver.rs:12:5`. A test runs in the crate's
/// folder, so there the same line is `at ./src/solver.rs:12:5`.
fn first_own_frame<'a>(lines: impl Iterator<Item = &'a str>, name: &str) -> Option<String> {
    let sources = format!("crates/{name}/src/");
    lines.filter_map(|line| line.trim_start().strip_prefix("at ")).find_map(|place| {
        let place = place.replace('\\', "/");
        let file = place.strip_prefix("./src/").or(place.split(&sources).nth(1))?;
        Some(format!("{sources}{file}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PANIC: &str = "\
thread 'solver' panicked at crates/grid-core/src/portable/paths.rs:33:9:
the position is outside the grid
stack backtrace:
   0: grid_core::portable::search::bfs
             at /home/me/crates/grid-core/src/portable/search.rs:31:5
   1: maze::solver::solve
             at ./src/solver.rs:16:9
   2: maze::PROBLEM::{{closure}}
             at ./src/lib.rs:14:43
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
The rest.
";

    #[test]
    fn a_backtrace_becomes_its_first_line_in_the_crate() {
        let short = "\
thread 'solver' panicked at crates/grid-core/src/portable/paths.rs:33:9:
the position is outside the grid
called from crates/maze/src/solver.rs:16:9
The rest.
";
        assert_eq!(shortened(PANIC, "maze"), short);
        assert_eq!(shortened(&PANIC.replace("./src/", r".\crates\maze\src\"), "maze"), short);
    }
}
