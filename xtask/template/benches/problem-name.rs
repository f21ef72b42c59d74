//! `cargo bench -p problem-name`: every shape, beside the textbook method.

mod baseline;

fn main() {
    grid_testkit::run_benches(&problem_name::PROBLEM, baseline::answer);
}
