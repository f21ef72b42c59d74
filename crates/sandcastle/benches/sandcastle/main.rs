//! `cargo bench -p sandcastle`: every shape, beside a padded grid with a plain queue.

mod queue;

// As in the binary. The rival gets it too.
#[global_allocator]
static ALLOCATOR: grid_core::Allocator = grid_core::Allocator;

fn main() {
    grid_testkit::run_text_benches_against(&sandcastle::PROBLEM, queue::answer);
}
