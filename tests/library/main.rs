//! The library against independent oracles: the `pathfinding` crate, brute force and plain backtracking.

mod analysis;
mod answers;
mod any_tour;
mod boards;
mod contestant;
mod decorated;
mod holed_tours;
mod move_table;
mod open_boards;
mod oracle;
mod pasted;
mod planted;
mod position_files;
mod positions;
mod problem_files;
mod problems;
mod puzzles;
mod reader;
mod search;
mod spaces;
mod study;
mod svg;
mod textbook;
mod tour_files;
mod tours;
mod whole;
