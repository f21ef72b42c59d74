//! `cargo bench -p sandcastle`: every shape, beside the textbook method.

mod baseline;

fn main() {
    grid_testkit::run_benches(&sandcastle::PROBLEM, baseline::answer);
}
