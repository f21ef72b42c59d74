//! Well-known grid problems, which `gridlab` judges with nothing to set up. Each is a folder in
//! `problems/`, with a `problem.toml`, a `solver.rs`, samples and an `answers.txt` for the tests.
//!
//! `cargo fmt` does not look inside macros, so `cargo xtask ci` hands those files to `rustfmt` itself.

mod course;

use grid_core::TextProblem;

pub use course::{COURSE, Chapter};

/// The problem in the folder `$name`. Each `$extra` names a further file there: `reference`,
/// `generator`, `checker` or `promises`.
macro_rules! problem {
    ($name:literal $(, $extra:ident)*) => {{
        #[path = "../problems"]
        mod problems {
            #[path = $name]
            pub mod folder {
                // It can be bundled for the online judge.
                #[clippy::msrv = "1.73"]
                pub mod solver;
                $(pub mod $extra;)*
            }
        }
        use problems::folder;

        let problem = TextProblem::new(
            $name,
            include_str!(concat!("../problems/", $name, "/problem.toml")),
            grid_core::samples!($name),
            |input, frames| Ok(ToString::to_string(&folder::solver::solve(input, frames)?)),
        );
        $(let problem = with_extra!(problem, $extra);)*
        problem.with_hard_inputs(grid_core::hard_inputs!($name))
    }};
}

/// Gives `$problem` the function in one further file of its folder.
macro_rules! with_extra {
    ($problem:ident, reference) => {
        $problem.with_reference(|input, frames| {
            Ok(ToString::to_string(&folder::reference::solve(input, frames)?))
        })
    };
    ($problem:ident, generator) => {
        $problem.with_generator(folder::generator::generate)
    };
    ($problem:ident, checker) => {
        $problem.with_checker(folder::checker::check)
    };
    ($problem:ident, promises) => {
        $problem.with_implied_promises(folder::promises::implied_promises)
    };
}

/// Every problem, the most often solved first. The solvers count on legal inputs.
pub static ALL: &[TextProblem] = &[
    problem!("maze"),
    problem!("tomatoes", reference),
    problem!("cabbages"),
    problem!("housing-blocks"),
    problem!("chicken-delivery"),
    problem!("snake", generator),
    problem!("tomatoes-3d", reference),
    problem!("colour-blind"),
    problem!("laboratory"),
    problem!("break-a-wall", reference),
    problem!("paper-regions"),
    problem!("knight-moves"),
    problem!("safe-areas"),
    problem!("islands"),
    problem!("downhill", reference, generator).with_trivial(|input, _| input.starts_with("1 1\n")),
    problem!("alphabet", reference),
    problem!("zelda"),
    problem!("campus-friends"),
    problem!("migration"),
    problem!("cctv", reference),
    problem!("baby-shark"),
    problem!("shark-school", generator),
    problem!("rain-clouds"),
    problem!("shortest-bridge", reference, generator),
    problem!("tetromino", reference),
    problem!("battle", promises),
    problem!("food-waste"),
    problem!("treasure-island", promises),
    problem!("distance-map"),
    problem!("pipe-moves", reference, generator),
    problem!("island-bridges", reference, generator),
    problem!("algospot"),
    problem!("fine-dust", generator),
    problem!("monkey-horse"),
    problem!("paintings"),
    problem!("iceberg"),
    problem!("fire", reference),
    problem!("break-k-walls"),
    problem!("castle-defence", reference),
    problem!("array-rotation", generator),
    problem!("cheese-crust", reference, promises),
    problem!("dark-rooms").with_trivial(|input, _| input.starts_with("1\n")),
    problem!("swan-lake", reference).with_trivial(|_, answer| answer == "0"),
    problem!("cleaning-robot")
        .with_trivial(|_, answers| answers.lines().any(|answer| answer == "0")),
    problem!("laser-mirrors", reference),
    problem!("keys", generator),
    problem!("contagion", reference),
    problem!("jump", reference),
    problem!("greedy-panda", reference, generator),
    problem!("flower-road", reference),
    problem!("sudoku", generator, checker, promises),
    problem!("chessboard-repaint", generator),
    problem!("rectangle-sums", reference),
    problem!("merge-2048", generator),
    problem!("paper-squares"),
    problem!("robot-vacuum", generator),
    problem!("stickers", reference),
    problem!("puyo", generator),
    problem!("wall-regions", reference),
    problem!("level-ground", reference, generator),
    problem!("marble-escape", reference, generator),
    problem!("rolling-die", generator),
    problem!("candy-swap", reference),
    problem!("first-sudoku", generator, promises),
    problem!("pied-piper", reference, generator),
    problem!("nine-cuts", generator),
    problem!("ladder-rigging", reference, generator),
    problem!("dormant-viruses", reference, generator),
    problem!("largest-square", reference, generator),
    problem!("shark-distance", reference, generator),
    problem!("candy-path", reference),
    problem!("seven-princesses", reference),
    problem!("hedgehog-flood", reference, generator),
    problem!("bishops", reference),
    problem!("quadtree", generator),
    problem!("equal-corners", generator),
    problem!("two-coins", reference, generator),
    problem!("bakery-pipes", reference, generator),
    problem!("five-districts", reference, promises),
    problem!("fireballs", generator),
    problem!("coin-jumps", reference, generator),
    problem!("second-pooling"),
    problem!("falling-walls", reference, generator),
    problem!("fishing-king", reference, generator),
    problem!("bomberman", reference),
    problem!("paper-quarters", generator),
    problem!("taxi", generator),
    problem!("ramps", generator),
    problem!("gears"),
    problem!("princess-rescue", reference, generator),
];
