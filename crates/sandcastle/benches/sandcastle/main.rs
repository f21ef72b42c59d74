//! `cargo bench -p sandcastle`: every shape, beside a padded grid with a plain queue.

mod queue;

fn main() {
    grid_testkit::run_benches(&sandcastle::PROBLEM, queue::answer);
}
