//! `cargo bench -p pool`: every shape, beside a padded grid with a plain queue.

mod queue;

fn main() {
    grid_testkit::run_benches(&pool::PROBLEM, queue::answer);
}
