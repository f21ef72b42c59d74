//! Each day, neighbouring countries open their border if their populations differ by `low` to
//! `high`. Each union that forms shares its people out evenly, rounding down. Count the days on
//! which a border opens.
//! Statement: <https://acmicpc.net/problem/16234>
//!
//! A flood fill finds each day's unions, all from that morning's numbers: O(days × n²) time.

use grid_core::{Frames, Grid, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let low = input.number()?;
    let high = input.number()?;
    let mut people: Grid<usize> = input.number_grid(n, n)?;

    frames.legend("N population, . in no union, a one union (each has a letter)");
    let size = people.size();
    let mut day = 0;
    loop {
        frames.show(format_args!("day {day}"), || &people);
        let is_open = |one, other| (low..=high).contains(&people[one].abs_diff(people[other]));
        let unions = regions(
            size,
            |_| true,
            |at| size.neighbours4(at).filter(move |&near| is_open(at, near)),
        );
        if unions.sizes.len() == size.cells() {
            frames.show(format_args!("no gap of {low} to {high}"), || &people);
            return Ok(day);
        }
        day += 1;
        input.promise(day <= 2000, "migration ends within 2000 days")?;

        let union_of = unions.labels.map(|label| label.unwrap_or(0));
        frames.show(format_args!("unions of day {day}"), || {
            let alone = size.positions().filter(|&at| unions.sizes[union_of[at]] == 1);
            unions.picture().marked(alone, '.')
        });
        let mut totals = vec![0; unions.sizes.len()];
        for (at, &union) in &union_of {
            totals[union] += people[at];
        }
        people = union_of.map(|union| totals[union] / unions.sizes[union]);
    }
}
