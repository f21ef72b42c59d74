//! A task's extras do not depend on each other.

use grid_core::{Notation, Size};
use grid_task::{Draft, Shape, Task};

#[test]
fn another_solution_keeps_the_extras() {
    let task = Task::from(&cheese::PROBLEM).with_solution(Box::new(|_| Ok(Ok("77".to_owned()))));
    assert_eq!(task.shapes().len(), cheese::PROBLEM.shapes.len());
    assert!(task.has_steps() && !task.mistakes().is_empty());
    assert_eq!(task.solve(&b"[[0, 1]]"[..]).unwrap().value, "77");
}

#[test]
fn values_beyond_the_digits_are_written_as_they_are_validated() {
    let mut problem = cheese::PROBLEM.clone();
    problem.notation = Notation::DIGITS;
    problem.limits.values = 0..=100;
    let task = Task::from(&problem);
    assert_eq!(task.samples.len(), Task::from(&cheese::PROBLEM).samples.len());
    for shape in [task.shapes()[0], Shape::UNIFORM] {
        let mut input = Vec::new();
        task.generate(shape, Size::new(6, 6).unwrap(), 1, &mut input).unwrap();
        task.case(Draft::new("", input)).unwrap().unwrap();
    }
}
