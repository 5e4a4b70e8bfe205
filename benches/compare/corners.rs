//! Work that is easily made slow: many queries, long strips, time limits and holes.

use std::{
    fmt::Write,
    path::Path,
    process::{Command, Stdio},
};

use knightpath::{Board, Leaper, Random, Size, Square};

use crate::support::{KNIGHTPATH, median, scattered, seconds};

const ROUNDS: usize = 5;
const UNDECIDED: i32 = 3;

pub fn all(folder: &Path) {
    queries(folder);
    strips(folder);
    queens(folder);
    legs(folder);
    holes(folder);
    time_limits(folder);
}

/// The median seconds of a command that answers or runs out of time. `ROUND` in it stands for the round.
fn time(folder: &Path, line: &str) -> f64 {
    let run = |round: usize| {
        let status = Command::new(KNIGHTPATH)
            .args(line.replace("ROUND", &round.to_string()).split(' '))
            .current_dir(folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap();
        let is_cut_short = line.contains("--time-limit") && status.code() == Some(UNDECIDED);
        assert!(status.success() || is_cut_short, "{line}: {status}");
    };
    let time = median((0..ROUNDS).map(|round| seconds(|| run(round)).0));
    println!("{line:.72}: {time:.3} s");
    time
}

fn queries(folder: &Path) {
    let board = scattered(3000);
    let mut list = String::new();
    let near = (100..2900)
        .step_by(13)
        .map(|at| (Square::new(at, at), Square::new(at + 9, at + 4)))
        .filter(|&(from, to)| board.is_open(from) && board.is_open(to));
    for (from, to) in near.take(100) {
        writeln!(list, "{},{} {},{}", from.row, from.col, to.row, to.col).unwrap();
    }
    std::fs::write(folder.join("3000.txt"), board.to_string()).unwrap();
    std::fs::write(folder.join("once.txt"), &list).unwrap();
    std::fs::write(folder.join("twice.txt"), list.repeat(2)).unwrap();
    let once = time(folder, "solve 3000.txt --queries once.txt");
    let twice = time(folder, "solve 3000.txt --queries twice.txt");
    println!("  {:.1}x", twice / once);
}

fn strips(folder: &Path) {
    let short = time(folder, "explain 30000x30 --from 0,0 --to 29,29999");
    let long = time(folder, "explain 300000x30 --from 0,0 --to 29,299999");
    println!("  {:.1}x for 10x the squares", long / short);
}

/// A twentieth blocked, away from the edge and on each colour in turn, leaving every square there three moves.
/// Nearly every such board has a closed tour.
fn holed(side: i64) -> Board {
    let mut board = Board::new(Size::new(side, side)).unwrap();
    let mut random = Random::new(1);
    let moves = |board: &Board, square| {
        let onward = Leaper::KNIGHT.destinations(square);
        onward.filter(|&other| board.is_open(other)).count()
    };
    let mut left = board.size().area() / 40 * 2;
    while left > 0 {
        let mut inner = || 4 + random.below(side as usize - 8) as i64;
        let hole = Square::new(inner(), inner());
        if (hole.row + hole.col) as usize % 2 == left % 2
            && board.is_open(hole)
            && Leaper::KNIGHT
                .destinations(hole)
                .all(|other| moves(&board, other) > 3)
        {
            board.set_blocked(hole, true);
            left -= 1;
        }
    }
    board
}

fn holes(folder: &Path) {
    let [small, large] = [316, 1000].map(|side| {
        std::fs::write(
            folder.join(format!("holed{side}.txt")),
            holed(side).to_string(),
        )
        .unwrap();
        time(
            folder,
            &format!("tour holed{side}.txt --format table --seed ROUND"),
        )
    });
    println!("  {:.1}x for 10x the squares", large / small);
}

fn queens(folder: &Path) {
    let [few, many] = [100, 1000].map(|count| {
        let (board, mut random) = (Board::new(Size::new(800, 800)).unwrap(), Random::new(1));
        let mut squares: Vec<Square> = board
            .size()
            .squares()
            .filter(|at| at.row % 799 > 0)
            .collect();
        random.shuffle(&mut squares);
        let names: Vec<String> = squares[..count]
            .iter()
            .map(|&at| format!("Q{}", board.size().name(at)))
            .collect();
        std::fs::write(
            folder.join(format!("queens{count}.txt")),
            format!("{board}black: {}\n", names.join(" ")),
        )
        .unwrap();
        time(
            folder,
            &format!("explain queens{count}.txt --from 0,0 --to 799,799"),
        )
    });
    println!("  {:.1}x for 10x the queens", many / few);
}

fn legs(folder: &Path) {
    let [one, hundred] = [1, 100].map(|count| {
        let stops: String = (1..=count)
            .map(|stop| format!(" --via {},{}", stop * 7, stop * 5))
            .collect();
        time(folder, &format!("solve 8000x8000 --from 0,0{stops}"))
    });
    println!("  {:.1}x for 100x the legs", hundred / one);
}

fn time_limits(folder: &Path) {
    std::fs::write(folder.join("holed8192.txt"), holed(8192).to_string()).unwrap();
    for work in [
        "tour 8192x8192 --method neural",
        "tour 8192x8192 --method warnsdorff",
        "tour holed8192.txt",
        "generate 8192x8192 --moves 9000",
    ] {
        time(folder, &format!("{work} --time-limit 0.1"));
    }
}
