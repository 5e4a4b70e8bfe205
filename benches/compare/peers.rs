//! Commands against the textbook search, Tourney and OR-Tools.

use std::{path::Path, process::Command};

use itertools::Itertools;
use knightpath::{
    Board, Budget, Random, Size, Square,
    tour::{Request, find_tour},
};

use crate::{
    named,
    support::{Cost, KNIGHTPATH, cost, median, scattered, seconds},
};

fn side_by_side(job: &str, peer: &str, rounds: u64, mut round: impl FnMut(u64) -> [Cost; 2]) {
    let (ours, theirs): (Vec<Cost>, Vec<Cost>) =
        (1..=rounds).map(|seed| round(seed).into()).unzip();
    let ours = Cost::median(&ours);
    let theirs = Cost::median(&theirs);
    println!(
        "{job}: {ours}; {peer}: {theirs}; {:.1}x",
        theirs.seconds / ours.seconds
    );
}

pub fn solve(folder: &Path) {
    std::fs::write(folder.join("board.txt"), scattered(4096).to_string()).unwrap();
    let textbook = std::env::current_exe().unwrap();
    side_by_side("solve, 4096x4096", "textbook", 9, |_| {
        [
            cost(folder, KNIGHTPATH, "solve board.txt", ""),
            cost(folder, &textbook, "--textbook board.txt", ""),
        ]
    });
    let spaced = |row: &str| row.chars().join(" ") + "\n";
    let rows: String = scattered(4096).to_string().lines().map(spaced).collect();
    std::fs::write(folder.join("spaced.txt"), rows).unwrap();
    side_by_side(
        "the same with spaces between its squares",
        "without",
        9,
        |_| ["solve spaced.txt", "solve board.txt"].map(|args| cost(folder, KNIGHTPATH, args, "")),
    );
}

pub fn tourney(folder: &Path) {
    let Some(tourney) = named("TOURNEY") else {
        return;
    };
    // Tourney's answers: the generator, tour or joined tourney, and whether to obfuscate.
    let jobs = [
        (4000, "divide", "d\nt\nn"),
        (1000, "four-cover", "4\nj\nn"),
        (1000, "divide --obfuscate", "d\nt\ny"),
        (200, "warnsdorff", "w\nj\nn"),
        (50, "neural", "t\nj\nn"),
    ];
    for (side, method, answers) in jobs {
        let args = format!("tour {side}x{side} --method {method} --format table");
        side_by_side(&args, "Tourney", 5, |seed| {
            let timed_once = format!("t\n{answers}\n1\n{side}\n{side}\nq\n");
            [
                cost(folder, KNIGHTPATH, &format!("{args} --seed {seed}"), ""),
                cost(folder, &tourney, "", &timed_once),
            ]
        });
    }
}

/// Blocks pairs of squares at random, keeping only those that leave a closed tour.
fn holed(percent: usize, seed: u64) -> Board {
    let mut board = Board::new(Size::new(50, 50)).unwrap();
    let mut random = Random::new(seed);
    while board.open_count() > 25 * (100 - percent) {
        let mut tried = board.clone();
        for _ in 0..2 {
            tried.set_blocked(
                Square::new(random.below(50) as i64, random.below(50) as i64),
                true,
            );
        }
        if find_tour(&tried, &Request::new(seed), &Budget::default()).is_ok() {
            board = tried;
        }
    }
    board
}

pub fn cp_sat(folder: &Path) {
    let Some(python) = named("ORTOOLS_PYTHON") else {
        return;
    };
    let mut boards: Vec<Board> = Vec::new();
    match std::env::var_os("HOLED_BOARDS") {
        Some(own) => boards.extend(std::fs::read_dir(own).unwrap().map(|file| {
            std::fs::read_to_string(file.unwrap().path())
                .unwrap()
                .parse()
                .unwrap()
        })),
        None => boards.extend((0..6).map(|seed| holed(if seed < 3 { 5 } else { 20 }, seed))),
    }
    let file = folder.join("holed.txt");
    for board in boards {
        std::fs::write(&file, board.to_string()).unwrap();
        let tour = |seed: u64| {
            Command::new(KNIGHTPATH)
                .arg("tour")
                .arg(&file)
                .args(["--format", "table", "--seed", &seed.to_string()])
                .output()
                .unwrap()
        };
        let ours = median((0..15).map(|seed| seconds(|| assert!(tour(seed).status.success())).0));
        let solve = |seed| find_tour(&board, &Request::new(seed), &Budget::default()).unwrap();
        let solving = median((0..15).map(|seed| seconds(|| solve(seed)).0));
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/compare/cp_sat.py");
        let output = Command::new(&python)
            .arg(script)
            .arg(&file)
            .output()
            .unwrap();
        let theirs: f64 = String::from_utf8_lossy(&output.stdout)
            .trim()
            .parse()
            .expect("the seconds that CP-SAT took");
        println!(
            "closed tour, 50x50, {} open: CP-SAT solving {theirs:.1} s; solving {:.2} ms, {:.0}x; the command {:.2} ms, {:.0}x",
            board.open_count(),
            solving * 1000.0,
            theirs / solving,
            ours * 1000.0,
            theirs / ours
        );
    }
}
