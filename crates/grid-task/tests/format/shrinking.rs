//! Making an input smaller while it stays legal.

use std::time::{Duration, Instant};

use grid_core::Size;
use grid_task::{Case, Draft, Dropped, Effort, Series, Task};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{ALL, PLACES, ROBOT, legal_case, runner, task};

fn shrunk(task: &Task, case: Case, fails: impl Fn(&str) -> bool) -> String {
    let effort = Effort::until(Instant::now() + Duration::from_secs(600));
    let case = task.shrink(case, effort, &mut |case| {
        task.format().validate(&case.input).unwrap();
        Ok(fails(str::from_utf8(&case.input).unwrap()))
    });
    String::from_utf8(case.unwrap().input).unwrap()
}

#[test]
fn whatever_is_shrunk_validates() {
    let tasks = ALL.map(task);
    let changed = std::cell::Cell::new(0);
    let outcome = runner(60).run(&(0..ALL.len(), any::<u64>(), 2..5_usize), |(nth, seed, odds)| {
        let task = &tasks[nth];
        let mut series = Series::new(task, seed);
        let draft = (0..20).find_map(|_| series.several(3)).unwrap();
        let case = legal_case(task, draft);
        let before = String::from_utf8(case.input.clone()).unwrap();
        // An arbitrary test sends the shrinker down arbitrary paths.
        let fails = |text: &str| text.bytes().map(usize::from).sum::<usize>() % odds == 0;
        let after = shrunk(task, case, fails);
        prop_assert!(after == before || fails(&after));
        prop_assert!(task.format().validate(after.as_bytes()).is_ok());
        changed.set(changed.get() + usize::from(after != before));
        Ok(())
    });
    outcome.unwrap();
    assert!(changed.get() > 50, "only {} inputs were shrunk at all", changed.get());
}

#[test]
fn a_cut_takes_coordinates_along() {
    let robot = task(ROBOT);
    let room = grid_core::Grid::from_fn(Size::new(30, 30).unwrap(), |(row, col)| {
        u8::from(row != 17 || !(20..=22).contains(&col))
    });
    let room = room.rows().map(|row| row.iter().join(" ")).join("\n");
    let case = legal_case(&robot, Draft::new("", format!("30 30\n17 21 W\n{room}\n").into()));
    let stands_between_free_cells = |text: &str| {
        let lines = text.lines().map(|line| line.split(' ').collect_vec()).collect_vec();
        let [row, col] = [0, 1].map(|nth| lines[1][nth].parse::<usize>().unwrap());
        lines[2 + row][col - 1..=col + 1] == ["0"; 3] && lines[1][2] != "N"
    };
    assert_eq!(
        shrunk(&robot, case, stands_between_free_cells),
        "3 5\n1 2 E\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n"
    );
}

#[test]
fn cases_and_repeated_lines_are_dropped() {
    let places = task(PLACES);
    let input = "3\n1 1 1\n1 1\n20 25 4\n3 9\n14 17\n20 1\n14 18\n2 2 1\n2 2\n";
    let has_neighbours = |text: &str| {
        let pairs =
            text.lines().filter_map(|line| line.split(' ').flat_map(str::parse).collect_tuple());
        let pairs: Vec<(u32, u32)> = pairs.collect();
        pairs.iter().any(|&(row, col)| pairs.contains(&(row, col + 1)))
    };
    let case = legal_case(&places, Draft::new("", input.into()));
    assert_eq!(shrunk(&places, case, has_neighbours), "1\n1 2 2\n1 1\n1 2\n");
}

#[test]
fn an_increasing_list_is_lowered_by_bisecting() {
    let list = task("input = [{ line = ['n 20'] }, { grid = ['1', 'n'], cells = '1..1000000' }]");
    let input = format!("20\n{}\n", (1..=20).map(|nth| nth * 49_999).join(" "));
    let case = legal_case(&list, Draft::new("", input.into()));
    let runs = std::cell::Cell::new(0);
    let increases = |text: &str| {
        runs.set(runs.get() + 1);
        let numbers = text.split_whitespace().skip(1).map(|word| word.parse::<u32>().unwrap());
        numbers.tuple_windows().all(|(one, next)| one < next)
    };
    assert_eq!(shrunk(&list, case, increases), format!("20\n{}\n", (1..=20).join(" ")));
    // Bisecting a million values takes 20 runs.
    assert!(runs.get() < 20 * 30, "{} runs", runs.get());
}

#[test]
fn a_list_that_a_validator_keeps_increasing_gets_as_short_and_low_as_it_can() {
    let numbers = |text: &str| text.split_whitespace().skip(1).flat_map(str::parse).collect_vec();
    let list = task("input = [{ line = ['n 1..60'] }, { grid = ['1', 'n'], cells = '1..1000' }]")
        .with_validator(Box::new(move |input| {
            let list: Vec<u32> = numbers(str::from_utf8(input).unwrap());
            let increases = list.is_sorted_by(|one, next| one < next);
            Ok(increases.then(|| "".into()).ok_or(Dropped::Illegal(String::new())))
        }));
    let input = format!("60\n{}\n", (1..=60).map(|nth| 15 * nth).join(" "));
    let case = legal_case(&list, Draft::new("", input.into()));
    let smallest = format!("41\n{}\n", (1..=41).join(" "));
    assert_eq!(shrunk(&list, case, |text| numbers(text).len() > 40), smallest);
}

#[test]
fn shrinking_stops_when_its_cpu_time_is_spent() {
    let list = task("input = [{ line = ['n 20'] }, { grid = ['1', 'n'], cells = '1..1000000' }]");
    let case =
        legal_case(&list, Draft::new("", format!("20\n{}\n", "999 ".repeat(20).trim()).into()));
    let hour = Duration::from_secs(3600);
    let mut effort = Effort::until(Instant::now() + hour);
    effort.cpu_time = 3 * hour;
    let mut runs = 0;
    let mut passes_slowly = |_: &_| {
        runs += 1;
        list.meter.add(hour);
        Ok(false)
    };
    list.shrink(case, effort, &mut passes_slowly).unwrap();
    assert_eq!(runs, 3);
}

#[test]
fn a_halved_input_keeps_its_corners() {
    let format = task(
        "input = [{ line = ['n 1..9'] }, { grid = ['n', 'n'], cells = '0..9', packed = true }]",
    )
    .file
    .format;
    assert_eq!(format.halved(b"4\n1002\n0550\n0550\n3004\n").unwrap(), b"3\n102\n050\n304\n");
    assert_eq!(format.halved(b"1\n1\n"), None);
}
