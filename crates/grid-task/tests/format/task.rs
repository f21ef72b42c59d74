//! A task's extras do not depend on each other.

use grid_task::{InputShape, ProblemFile, Series, Task};

#[test]
fn another_solution_keeps_the_extras() {
    let task =
        Task::of_crate(&cheese::PROBLEM).unwrap().with_solution(Box::new(|_| Ok(Ok("77".into()))));
    assert_eq!(task.own_shapes().len(), cheese::PROBLEM.shapes.len());
    assert!(!task.solvers().is_empty() && !task.mistakes().is_empty());
    assert_eq!(task.solve(&b"[[0, 1]]"[..]).unwrap().value, "77");
}

#[test]
fn only_a_fast_solution_is_asked_to_search_for_telling_values() {
    let task = Task::of_crate(&cheese::PROBLEM).unwrap();
    assert!(!Series::new(&task, 1).telling_values().is_empty());
    let task = task.with_solution(Box::new(|_| panic!("this could be a slow program")));
    assert!(Series::new(&task, 1).telling_values().is_empty());
}

#[test]
fn another_validator_may_miss_a_promise() {
    let task = Task::of_crate(&cheese::PROBLEM).unwrap();
    assert!(task.has_all_promises());
    let task = task.with_validator(Box::new(|_| Ok(Ok("".into()))));
    assert!(!task.solvers().is_empty() && !task.has_all_promises());
}

/// A sea that is given as a list of sharks, and a number of seconds. The answer counts the sharks.
#[test]
fn the_fullest_case_has_long_lists_unless_its_shape_is_empty() {
    let file =
        "input = [{ line = ['rows 2..20', 'cols 2..20', 'sharks 0..rows*cols', 'seconds 0..99'] },
        { repeat = 'sharks', line = ['row 1..rows', 'col 1..cols'], distinct = ['row', 'col'] }]";
    let task =
        Task::new("sea", ProblemFile::parse(file).unwrap(), Vec::new()).with_solution(Box::new(
            |input| Ok(Ok((str::from_utf8(input).unwrap().lines().count() - 1).to_string().into())),
        ));
    let first_line = |shape| {
        let case = task.fullest_case(shape, task.format().largest(), 1).unwrap().unwrap();
        String::from_utf8(case.input).unwrap().lines().next().unwrap().to_owned()
    };
    assert_eq!(first_line(InputShape::RANDOM), "20 20 400 99");
    assert_eq!(first_line(InputShape::UNIFORM), "20 20 0 99");
}

#[test]
fn each_further_test_case_adds_a_second() {
    let format =
        ProblemFile::parse("cases = '1..'\ninput = [{ line = ['n 1..9'] }]").unwrap().format;
    assert_eq!(format.limit_for(b"1\n7\n").as_secs(), 5);
    assert_eq!(format.limit_for(b"3\r\n7\r\n7\r\n7").as_secs(), 7);
}
