//! For `cargo xtask bench`: generated inputs of the online judge's largest size.

fn main() {
    grid_testkit::run_text_benches(&problem_name::PROBLEM);
}
