//! `cargo bench -p cheese`: every shape, beside the textbook method.

mod baseline;

fn main() {
    grid_testkit::run_benches(&cheese::PROBLEM, baseline::answer);
}
