//! A known mistake is named, and no other.

use grid_core::{Grid, Position, Size, TextProblem};
use itertools::Itertools;
use judge::Verdict;

use crate::{PROBLEMS, answer_by, cells, failure, small_cases, truth};

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    for problem in PROBLEMS {
        // Without the samples, which were drawn to set these very traps.
        let mut cases = small_cases(problem, 1);
        cases.retain(|case| problem.samples.iter().all(|sample| sample.name != case.name));
        for mistake in problem.mistakes {
            let wrong = |cells: &Grid<i32>| answer_by(mistake.solver, problem, cells);
            let failure = failure(problem, &cases, wrong).expect(mistake.name);
            let cells = cells(problem, &failure.case.input);
            println!("{} {}", mistake.name, cells.size());
            assert_eq!(failure.mistake.map(|named| named.name), Some(mistake.name));
            assert_eq!((failure.verdict, failure.varies), (Verdict::WrongAnswer, false));
            assert_ne!(wrong(&cells), answer_by(problem.reference.unwrap(), problem, &cells));
            let side = cells.size().rows().max(cells.size().cols());
            assert!(side <= 8, "{} stopped at {}", mistake.name, cells.size());
        }
    }
}

/// The grid as a program with an indexing slip might see it.
fn misread(cells: &Grid<i32>, cell: impl Fn(Position) -> i32) -> Grid<i32> {
    Grid::from_fn(cells.size(), cell)
}

/// Cheese, with the outside air found once (`refloods` false) or flooded through corners as well.
fn melt(start: &Grid<i32>, diagonal: bool, refloods: bool, melts: fn(usize) -> bool) -> u64 {
    let size = start.size();
    let mut cheese = start.clone();
    let mut air = Grid::filled(size, false);
    let mut hours = 0;
    while cheese.cells().contains(&1) && hours < 200 {
        let mut pending = size.positions().filter(|&at| at == (0, 0) || air[at]).collect_vec();
        while let Some(at) = pending.pop().filter(|_| refloods || hours == 0) {
            let around = if diagonal {
                size.neighbours8(at).collect_vec()
            } else {
                size.neighbours4(at).collect()
            };
            pending.extend(
                around
                    .into_iter()
                    .filter(|&near| cheese[near] == 0 && !std::mem::replace(&mut air[near], true)),
            );
        }
        let sides = |at| size.neighbours4(at).filter(|&near| air[near]).count();
        for at in size.positions().filter(|&at| cheese[at] == 1 && melts(sides(at))).collect_vec() {
            (cheese[at], air[at]) = (0, true);
        }
        hours += 1;
    }
    hours
}

#[test]
fn mistakes_off_the_list_are_caught_and_not_named() {
    type Wrong = fn(&TextProblem, &Grid<i32>) -> u64;
    let general: [Wrong; 4] = [
        |_, _| 0,
        |problem, cells| truth(problem, cells).min(15),
        |problem, cells| {
            truth(
                problem,
                &misread(
                    cells,
                    |at| if at.1 < cells.size().rows() { cells[at] } else { cells[(0, 0)] },
                ),
            )
        },
        |problem, cells| {
            let reflowed = Grid::from_vec(Size::transposed(cells.size()), cells.cells().to_vec());
            truth(problem, &reflowed.unwrap())
        },
    ];
    let sand: [Wrong; 3] = [
        |problem, cells| truth(problem, &cells.map(|cell| if cell == 8 { 9 } else { cell })),
        |problem, cells| truth(problem, &cells.map(|cell| cell.min(8))),
        |problem, cells| {
            truth(
                problem,
                &misread(cells, |at| {
                    if cells[at] == 0 && cells.size().inset(at) > 0 { 9 } else { cells[at] }
                }),
            )
        },
    ];
    let cheese: [Wrong; 4] = [
        |_, cells| melt(cells, true, true, |sides| sides >= 2),
        |_, cells| melt(cells, false, false, |sides| sides >= 2),
        |_, cells| melt(cells, false, true, |sides| sides == 2 || sides == 3),
        |problem, cells| truth(problem, cells).max(2),
    ];
    let pool: [Wrong; 3] = [
        |problem, cells| truth(problem, &cells.map(|cell| cell.min(8))),
        |problem, cells| truth(problem, &cells.map(|cell| cell.max(2))),
        |problem, cells| {
            let rim = cells.size().border().map(|at| cells[at]).max().unwrap();
            truth(problem, &cells.map(|cell| cell.min(rim)))
        },
    ];
    let all: [(&TextProblem, &[Wrong]); 3] =
        [(&sandcastle::PROBLEM, &sand), (&cheese::PROBLEM, &cheese), (&pool::PROBLEM, &pool)];
    for (problem, own) in all {
        let cases = small_cases(problem, 1);
        for (nth, wrong) in general.iter().chain(own).enumerate() {
            let failure = failure(problem, &cases, |cells| wrong(problem, cells));
            let failure =
                failure.unwrap_or_else(|| panic!("{} mistake {nth} passed", problem.name));
            println!("{} {nth} {}", problem.name, failure.case.size.unwrap());
            assert!(failure.mistake.is_none(), "{} mistake {nth}: {failure:?}", problem.name);
        }
    }
}

#[test]
fn a_slip_on_the_trivial_grid_does_not_hide_a_real_bug() {
    let problem = &cheese::PROBLEM;
    let two_bugs = |cells: &Grid<i32>| answer_by(problem.mistakes[0].solver, problem, cells).max(1);
    let failure = failure(problem, &small_cases(problem, 1), two_bugs).unwrap();
    assert!(failure.case.answer == "2" && !failure.trivial_only, "{failure:?}");
    assert_eq!(failure.mistake.unwrap().name, "holes-as-air");
}

/// It asks for two sides, but a cell that has melted counts as air at once, and so does a sealed hole.
fn cheese_melting_in_scan_order(cheese: &Grid<i32>) -> u64 {
    let mut cheese = cheese.clone();
    let size = cheese.size();
    let mut hours = 0;
    while cheese.find(&1).is_some() {
        hours += 1;
        let mut queue = std::collections::VecDeque::from([(0, 0)]);
        let mut is_seen = Grid::filled(size, false);
        let mut touched = Vec::new();
        while let Some(at) = queue.pop_front() {
            for near in size.neighbours(at, &[(-1, 0), (1, 0), (0, -1), (0, 1)]) {
                if !std::mem::replace(&mut is_seen[near], true) {
                    if cheese[near] == 0 { queue.push_back(near) } else { touched.push(near) }
                }
            }
        }
        for at in touched {
            if size.neighbours4(at).filter(|&near| cheese[near] == 0).count() >= 2 {
                cheese[at] = 0;
            }
        }
    }
    hours
}

#[test]
fn a_mistake_that_only_agrees_on_most_grids_is_not_named() {
    let cases = small_cases(&cheese::PROBLEM, 1);
    let finding = failure(&cheese::PROBLEM, &cases, cheese_melting_in_scan_order).unwrap();
    assert_eq!(finding.mistake.map(|mistake| mistake.name), None);
}
