//! Well-known grid problems, which `gridlab` judges with nothing to set up. Each is a folder in
//! `problems/`, with a `problem.toml`, a `solver.rs`, samples and an `answers.txt` for the tests.
//! Some also have a `reference.rs` or a `generator.rs`.

use grid_core::TextProblem;

/// The problem in the folder `$name`, whose solver is the module `$solver`. A third argument
/// is the module of its reference.
macro_rules! problem {
    ($name:literal, $solver:ident) => {
        TextProblem::new(
            $name,
            include_str!(concat!("../problems/", $name, "/problem.toml")),
            grid_core::samples!($name),
            |input, frames| Ok(ToString::to_string(&$solver::solve(input, frames)?)),
        )
        .with_hard_inputs(grid_core::hard_inputs!($name))
    };
    ($name:literal, $solver:ident, $reference:ident) => {
        problem!($name, $solver).with_reference(|input, frames| {
            Ok(ToString::to_string(&$reference::solve(input, frames)?))
        })
    };
}

/// Every problem, the most often solved first. The solvers count on legal inputs.
pub static ALL: &[TextProblem] = &[
    problem!("maze", maze),
    problem!("tomatoes", tomatoes, tomatoes_reference),
    problem!("cabbages", cabbages),
    problem!("housing-blocks", housing_blocks),
    problem!("chicken-delivery", chicken_delivery),
    problem!("snake", snake).with_generator(snake_generator::generate),
    problem!("tomatoes-3d", tomatoes_3d, tomatoes_3d_reference),
    problem!("colour-blind", colour_blind),
    problem!("laboratory", laboratory),
    problem!("break-a-wall", break_a_wall, break_a_wall_reference),
    problem!("paper-regions", paper_regions),
    problem!("knight-moves", knight_moves),
    problem!("safe-areas", safe_areas),
    problem!("islands", islands),
    problem!("downhill", downhill, downhill_reference)
        .with_generator(downhill_generator::generate)
        .with_trivial(|input, _| input.starts_with("1 1\n")),
    problem!("alphabet", alphabet, alphabet_reference),
    problem!("zelda", zelda),
    problem!("campus-friends", campus_friends),
    problem!("migration", migration),
    problem!("cctv", cctv, cctv_reference),
    problem!("baby-shark", baby_shark),
    problem!("shark-school", shark_school).with_generator(shark_school_generator::generate),
    problem!("rain-clouds", rain_clouds),
    problem!("shortest-bridge", shortest_bridge, shortest_bridge_reference)
        .with_generator(shortest_bridge_generator::generate),
    problem!("tetromino", tetromino, tetromino_reference),
    problem!("battle", battle).with_implied_promises(battle::implied_promises),
    problem!("food-waste", food_waste),
    problem!("treasure-island", treasure_island)
        .with_implied_promises(treasure_island::implied_promises),
    problem!("distance-map", distance_map),
    problem!("pipe-moves", pipe_moves, pipe_moves_reference)
        .with_generator(pipe_moves_generator::generate),
    problem!("island-bridges", island_bridges, island_bridges_reference)
        .with_generator(island_bridges_generator::generate),
    problem!("algospot", algospot),
    problem!("fine-dust", fine_dust).with_generator(fine_dust_generator::generate),
    problem!("monkey-horse", monkey_horse),
    problem!("paintings", paintings),
    problem!("iceberg", iceberg),
    problem!("fire", fire, fire_reference),
    problem!("break-k-walls", break_k_walls),
    problem!("castle-defence", castle_defence, castle_defence_reference),
    problem!("array-rotation", array_rotation).with_generator(array_rotation_generator::generate),
    problem!("cheese-crust", cheese_crust, cheese_crust_reference)
        .with_implied_promises(cheese_crust::implied_promises),
    problem!("dark-rooms", dark_rooms).with_trivial(|input, _| input.starts_with("1\n")),
    problem!("swan-lake", swan_lake, swan_lake_reference).with_trivial(|_, answer| answer == "0"),
    problem!("cleaning-robot", cleaning_robot)
        .with_trivial(|_, answers| answers.lines().any(|answer| answer == "0")),
    problem!("laser-mirrors", laser_mirrors, laser_mirrors_reference),
    problem!("keys", keys).with_generator(keys_generator::generate),
    problem!("contagion", contagion, contagion_reference),
    problem!("jump", jump, jump_reference),
    problem!("greedy-panda", greedy_panda, greedy_panda_reference)
        .with_generator(greedy_panda_generator::generate),
    problem!("flower-road", flower_road, flower_road_reference),
];

#[path = "../problems/algospot/solver.rs"]
mod algospot;
#[path = "../problems/alphabet/solver.rs"]
mod alphabet;
#[path = "../problems/alphabet/reference.rs"]
mod alphabet_reference;
#[path = "../problems/array-rotation/solver.rs"]
mod array_rotation;
#[path = "../problems/array-rotation/generator.rs"]
mod array_rotation_generator;
#[path = "../problems/baby-shark/solver.rs"]
mod baby_shark;
#[path = "../problems/battle/solver.rs"]
mod battle;
#[path = "../problems/break-a-wall/solver.rs"]
mod break_a_wall;
#[path = "../problems/break-a-wall/reference.rs"]
mod break_a_wall_reference;
#[path = "../problems/break-k-walls/solver.rs"]
mod break_k_walls;
#[path = "../problems/cabbages/solver.rs"]
mod cabbages;
#[path = "../problems/campus-friends/solver.rs"]
mod campus_friends;
#[path = "../problems/castle-defence/solver.rs"]
mod castle_defence;
#[path = "../problems/castle-defence/reference.rs"]
mod castle_defence_reference;
#[path = "../problems/cctv/solver.rs"]
mod cctv;
#[path = "../problems/cctv/reference.rs"]
mod cctv_reference;
#[path = "../problems/cheese-crust/solver.rs"]
mod cheese_crust;
#[path = "../problems/cheese-crust/reference.rs"]
mod cheese_crust_reference;
#[path = "../problems/chicken-delivery/solver.rs"]
mod chicken_delivery;
#[path = "../problems/cleaning-robot/solver.rs"]
mod cleaning_robot;
#[path = "../problems/colour-blind/solver.rs"]
mod colour_blind;
#[path = "../problems/contagion/solver.rs"]
mod contagion;
#[path = "../problems/contagion/reference.rs"]
mod contagion_reference;
#[path = "../problems/dark-rooms/solver.rs"]
mod dark_rooms;
#[path = "../problems/distance-map/solver.rs"]
mod distance_map;
#[path = "../problems/downhill/solver.rs"]
mod downhill;
#[path = "../problems/downhill/generator.rs"]
mod downhill_generator;
#[path = "../problems/downhill/reference.rs"]
mod downhill_reference;
#[path = "../problems/fine-dust/solver.rs"]
mod fine_dust;
#[path = "../problems/fine-dust/generator.rs"]
mod fine_dust_generator;
#[path = "../problems/fire/solver.rs"]
mod fire;
#[path = "../problems/fire/reference.rs"]
mod fire_reference;
#[path = "../problems/flower-road/solver.rs"]
mod flower_road;
#[path = "../problems/flower-road/reference.rs"]
mod flower_road_reference;
#[path = "../problems/food-waste/solver.rs"]
mod food_waste;
#[path = "../problems/greedy-panda/solver.rs"]
mod greedy_panda;
#[path = "../problems/greedy-panda/generator.rs"]
mod greedy_panda_generator;
#[path = "../problems/greedy-panda/reference.rs"]
mod greedy_panda_reference;
#[path = "../problems/housing-blocks/solver.rs"]
mod housing_blocks;
#[path = "../problems/iceberg/solver.rs"]
mod iceberg;
#[path = "../problems/island-bridges/solver.rs"]
mod island_bridges;
#[path = "../problems/island-bridges/generator.rs"]
mod island_bridges_generator;
#[path = "../problems/island-bridges/reference.rs"]
mod island_bridges_reference;
#[path = "../problems/islands/solver.rs"]
mod islands;
#[path = "../problems/jump/solver.rs"]
mod jump;
#[path = "../problems/jump/reference.rs"]
mod jump_reference;
#[path = "../problems/keys/solver.rs"]
mod keys;
#[path = "../problems/keys/generator.rs"]
mod keys_generator;
#[path = "../problems/knight-moves/solver.rs"]
mod knight_moves;
#[path = "../problems/laboratory/solver.rs"]
mod laboratory;
#[path = "../problems/laser-mirrors/solver.rs"]
mod laser_mirrors;
#[path = "../problems/laser-mirrors/reference.rs"]
mod laser_mirrors_reference;
#[path = "../problems/maze/solver.rs"]
mod maze;
#[path = "../problems/migration/solver.rs"]
mod migration;
#[path = "../problems/monkey-horse/solver.rs"]
mod monkey_horse;
#[path = "../problems/paintings/solver.rs"]
mod paintings;
#[path = "../problems/paper-regions/solver.rs"]
mod paper_regions;
#[path = "../problems/pipe-moves/solver.rs"]
mod pipe_moves;
#[path = "../problems/pipe-moves/generator.rs"]
mod pipe_moves_generator;
#[path = "../problems/pipe-moves/reference.rs"]
mod pipe_moves_reference;
#[path = "../problems/rain-clouds/solver.rs"]
mod rain_clouds;
#[path = "../problems/safe-areas/solver.rs"]
mod safe_areas;
#[path = "../problems/shark-school/solver.rs"]
mod shark_school;
#[path = "../problems/shark-school/generator.rs"]
mod shark_school_generator;
#[path = "../problems/shortest-bridge/solver.rs"]
mod shortest_bridge;
#[path = "../problems/shortest-bridge/generator.rs"]
mod shortest_bridge_generator;
#[path = "../problems/shortest-bridge/reference.rs"]
mod shortest_bridge_reference;
#[path = "../problems/snake/solver.rs"]
mod snake;
#[path = "../problems/snake/generator.rs"]
mod snake_generator;
#[path = "../problems/swan-lake/solver.rs"]
mod swan_lake;
#[path = "../problems/swan-lake/reference.rs"]
mod swan_lake_reference;
#[path = "../problems/tetromino/solver.rs"]
mod tetromino;
#[path = "../problems/tetromino/reference.rs"]
mod tetromino_reference;
#[path = "../problems/tomatoes/solver.rs"]
mod tomatoes;
#[path = "../problems/tomatoes-3d/solver.rs"]
mod tomatoes_3d;
#[path = "../problems/tomatoes-3d/reference.rs"]
mod tomatoes_3d_reference;
#[path = "../problems/tomatoes/reference.rs"]
mod tomatoes_reference;
#[path = "../problems/treasure-island/solver.rs"]
mod treasure_island;
#[path = "../problems/zelda/solver.rs"]
mod zelda;
