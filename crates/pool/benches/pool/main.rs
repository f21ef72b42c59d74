//! `cargo bench -p pool`: every shape, beside the textbook method.

mod baseline;

fn main() {
    grid_testkit::run_benches(&pool::PROBLEM, baseline::answer);
}
