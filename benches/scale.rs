//! Time and memory of whole commands on the largest board.

mod support;

use support::{Cost, KNIGHTPATH, corridor, cost, scattered};

const SIDE: i64 = 8192;
const ROUNDS: usize = 3;
const COMMANDS: [&str; 5] = [
    "solve board.txt",
    "explain board.txt",
    "explain corridor.txt",
    "tour 8192x8192 --format table",
    "check-tour tour.txt",
];

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let tour = std::process::Command::new(KNIGHTPATH)
        .args(["tour", "8192x8192", "--format", "table"])
        .output()
        .unwrap();
    std::fs::write(folder.join("tour.txt"), tour.stdout).unwrap();
    std::fs::write(folder.join("board.txt"), scattered(SIDE).to_string()).unwrap();
    std::fs::write(folder.join("corridor.txt"), corridor(SIDE).to_string()).unwrap();
    for command in COMMANDS {
        let costs = [(); ROUNDS].map(|()| cost(folder, KNIGHTPATH, command, ""));
        println!("{command}: {}", Cost::median(&costs));
    }
}
