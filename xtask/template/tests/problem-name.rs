//! The samples, random legal inputs, and the snapshots.

use problem_name::PROBLEM;

grid_testkit::text_problem_tests!(PROBLEM);
grid_testkit::seeded_snapshots!(PROBLEM, [("random", 4, 5), ("mixed", 5, 7), ("dense", 5, 5), ("blob", 6, 7)]);
