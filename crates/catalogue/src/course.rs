//! The order in which to solve the problems, and the method that each one teaches.

/// Problems that share a kind of method.
pub struct Chapter {
    /// That kind of method.
    pub title: &'static str,
    /// Each problem's name and method, the easiest first.
    pub problems: &'static [(&'static str, &'static str)],
}

/// Every problem of the catalogue, and the three that have crates of their own.
pub static COURSE: &[Chapter] = &[
    Chapter {
        title: "Loops over a grid",
        problems: &[
            ("paper-squares", "Marking cells"),
            ("chessboard-repaint", "Try every square"),
            ("equal-corners", "Try every square"),
            ("candy-swap", "Try every swap"),
            ("level-ground", "Counting, then try every height"),
        ],
    },
    Chapter {
        title: "Breadth-first search (BFS)",
        problems: &[
            ("maze", "BFS, with the queue written out"),
            ("distance-map", "BFS"),
            ("knight-moves", "BFS with a knight's moves"),
            ("tomatoes", "BFS from many sources"),
            ("tomatoes-3d", "BFS from many sources, in 3D"),
            ("shark-distance", "BFS from many sources, with eight neighbours"),
            ("treasure-island", "BFS from every cell"),
            ("princess-rescue", "BFS, and a choice of two routes"),
        ],
    },
    Chapter {
        title: "Flood fill",
        problems: &[
            ("campus-friends", "BFS from one cell"),
            ("housing-blocks", "Flood fill"),
            ("paintings", "Flood fill"),
            ("cabbages", "Flood fill"),
            ("food-waste", "Flood fill"),
            ("battle", "Flood fill"),
            ("paper-regions", "Flood fill"),
            ("islands", "Flood fill with eight neighbours"),
            ("colour-blind", "Two flood fills"),
            ("wall-regions", "Flood fill, with each region's size kept"),
        ],
    },
    Chapter {
        title: "Simulation",
        problems: &[
            ("bomberman", "Simulation"),
            ("robot-vacuum", "Simulation with turns"),
            ("gears", "Simulation"),
            ("rolling-die", "Simulation"),
            ("snake", "Simulation with a queue"),
            ("shark-school", "Simulation"),
            ("rain-clouds", "Simulation"),
            ("fine-dust", "Simulation"),
            ("ramps", "Simulation along a line"),
            ("fireballs", "Simulation with remainders"),
            ("fishing-king", "Simulation with remainders"),
            ("puyo", "Simulation and flood fill"),
            ("iceberg", "Simulation and flood fill"),
            ("migration", "Simulation and flood fill"),
            ("baby-shark", "Simulation and BFS"),
            ("taxi", "Simulation and BFS"),
        ],
    },
    Chapter {
        title: "Divide and conquer",
        problems: &[
            ("second-pooling", "Halving"),
            ("paper-quarters", "Recursion on quarters"),
            ("quadtree", "Recursion on quarters"),
            ("nine-cuts", "Recursion on ninths"),
        ],
    },
    Chapter {
        title: "Brute force and backtracking",
        problems: &[
            ("flower-road", "Brute force"),
            ("chicken-delivery", "Brute force"),
            ("tetromino", "Brute force"),
            ("five-districts", "Brute force"),
            ("laboratory", "Brute force and BFS"),
            ("dormant-viruses", "Brute force and BFS"),
            ("array-rotation", "Brute force over orders"),
            ("castle-defence", "Brute force and simulation"),
            ("merge-2048", "Brute force and simulation"),
            ("cctv", "Brute force with bit masks"),
            ("seven-princesses", "Growing groups, as bit masks"),
            ("sudoku", "Backtracking"),
            ("first-sudoku", "Backtracking with bit masks"),
            ("alphabet", "Backtracking with a bit mask"),
            ("ladder-rigging", "Backtracking that gives up early"),
            ("bishops", "Backtracking on each colour"),
            ("bakery-pipes", "Greedy depth-first search"),
        ],
    },
    Chapter {
        title: "Dynamic programming (DP)",
        problems: &[
            ("candy-path", "DP, row by row"),
            ("rectangle-sums", "Prefix sums"),
            ("stickers", "DP, column by column"),
            ("jump", "DP, row by row"),
            ("largest-square", "DP, row by row"),
            ("pipe-moves", "DP with a state"),
            ("greedy-panda", "DP in sorted order"),
            ("downhill", "DP with a heap"),
            ("coin-jumps", "DP that finds cycles"),
        ],
    },
    Chapter {
        title: "Harder BFS",
        problems: &[
            ("contagion", "BFS in sorted order"),
            ("hedgehog-flood", "Two BFS"),
            ("fire", "Two BFS, side by side"),
            ("falling-walls", "BFS with time"),
            ("shortest-bridge", "Flood fill, then BFS from many sources"),
            ("break-a-wall", "BFS with a state"),
            ("break-k-walls", "BFS with a state"),
            ("monkey-horse", "BFS with a state"),
            ("two-coins", "BFS over two positions"),
            ("marble-escape", "BFS over two positions"),
            ("laser-mirrors", "BFS along straight lines"),
            ("keys", "Repeated BFS"),
            ("cleaning-robot", "BFS with a bit mask"),
            ("sandcastle", "BFS from many sources, with a count a cell"),
            ("cheese", "A flood fill that continues each hour"),
            ("swan-lake", "BFS, then a search that continues each day"),
        ],
    },
    Chapter {
        title: "Steps with different costs",
        problems: &[
            ("algospot", "0-1 BFS"),
            ("dark-rooms", "0-1 BFS"),
            ("cheese-crust", "0-1 BFS"),
            ("zelda", "Dijkstra's algorithm"),
            ("pool", "Priority-Flood: the lowest cell first"),
        ],
    },
    Chapter {
        title: "Joining regions",
        problems: &[
            ("pied-piper", "Union-find"),
            ("safe-areas", "Union-find"),
            ("island-bridges", "Minimum spanning tree (Prim's algorithm)"),
        ],
    },
];
