//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/16234>
//!
//! A flood fill finds each day's unions, all from that morning's numbers: O(days × n²) time.

use grid_core::{Frames, Grid, Regions, ScanError, Scanner, regions};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<u32, ScanError> {
    let n = input.number()?;
    let low = input.number()?;
    let high = input.number()?;
    let mut people: Grid<usize> = input.number_grid(n, n)?;

    frames.legend("N population, a in a union (each has a letter: a50 has 50 people)");
    frames.show("start", || &people);
    let size = people.size();
    let mut day = 0;
    loop {
        let is_open = |one, other| (low..=high).contains(&people[one].abs_diff(people[other]));
        let unions = regions(
            size,
            |_| true,
            |at| size.neighbours4(at).filter(move |&near| is_open(at, near)),
        );
        if unions.sizes.len() == size.cells() {
            frames.show(
                format_args!("no border opens; no gap is {low} to {high}; days: {day}"),
                || &people,
            );
            return Ok(day);
        }
        day += 1;
        input.promise(day <= 2000, "migration ends within 2000 days")?;

        let union_of = unions.labels.map(|label| label.unwrap_or(0));
        frames.show(format_args!("day {day}: borders open; at gaps of {low} to {high}"), || {
            picture(&people, &unions)
        });
        let mut totals = vec![0; unions.sizes.len()];
        for (at, &union) in &union_of {
            totals[union] += people[at];
        }
        people = union_of.map(|union| totals[union] / unions.sizes[union]);
        frames.show(format_args!("day {day}: unions share; rounding down"), || {
            picture(&people, &unions)
        });
    }
}

fn picture(people: &Grid<usize>, unions: &Regions) -> Grid<String> {
    let letters = unions.picture();
    Grid::from_fn(people.size(), |at| {
        let is_in_union = unions.labels[at].is_some_and(|union| unions.sizes[union] > 1);
        if is_in_union { format!("{}{}", letters[at], people[at]) } else { people[at].to_string() }
    })
}
