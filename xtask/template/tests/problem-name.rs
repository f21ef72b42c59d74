//! The samples, their snapshots, and random legal inputs.

grid_testkit::text_problem_tests!(problem_name::PROBLEM);
