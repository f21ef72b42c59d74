//! `cargo bench -p cheese`: every shape, beside a padded grid with a plain queue.

mod queue;

fn main() {
    grid_testkit::run_benches(&cheese::PROBLEM, queue::answer);
}
