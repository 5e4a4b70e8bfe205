//! Boards to measure on, the textbook search, and timing.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::{
    collections::VecDeque,
    ffi::OsStr,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use knightpath::{Board, Leaper, Random, Size, Square};

pub const KNIGHTPATH: &str = env!("CARGO_BIN_EXE_knightpath");
pub const LEAPS: [(i32, i32); 8] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
];

/// A quarter blocked, from corner to corner. The corners are kept clear so that there is a path.
pub fn scattered(side: i64) -> Board {
    let mut board = Board::new(Size::new(side, side)).unwrap();
    let mut random = Random::new(1);
    for square in board.size().squares() {
        let in_corner = square.row.max(square.col) < 4 || square.row.min(square.col) >= side - 4;
        board.set_blocked(square, random.below(4) == 0 && !in_corner);
    }
    board.set_start(Some(Square::new(0, 0)));
    board.set_destination(Some(Square::new(side - 1, side - 1)));
    board
}

/// One corridor three squares wide that winds over the whole board, between walls too thick to jump.
pub fn corridor(side: i64) -> Board {
    let mut board = Board::new(Size::new(side, side)).unwrap();
    for square in board.size().squares().filter(|square| square.row % 5 >= 3) {
        let is_door = if square.row / 5 % 2 == 0 {
            square.col >= side - 3
        } else {
            square.col < 3
        };
        board.set_blocked(square, !is_door);
    }
    board.set_start(Some(Square::new(0, 0)));
    board.set_destination(Some(Square::new(side / 5 * 5 - 4, side / 2)));
    assert!(knightpath::shortest_path(&board, Leaper::KNIGHT).is_some());
    board
}

/// A queue, bounds checks and a parent for each square. Returns the path's squares, last first.
pub fn textbook(rows: &[&[u8]]) -> Option<Vec<u32>> {
    let height = rows.len() as i32;
    let width = rows[0].len() as i32;
    let find = |letter| {
        let row = rows.iter().position(|row| row.contains(&letter))?;
        Some((
            row as i32,
            rows[row].iter().position(|&symbol| symbol == letter)? as i32,
        ))
    };
    let index = |(row, col): (i32, i32)| (row * width + col) as u32;
    let (start, destination) = (find(b'S')?, find(b'D')?);
    let mut parents = vec![u32::MAX; (height * width) as usize];
    parents[index(start) as usize] = index(start);
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        if here == destination {
            let back =
                |&square: &u32| Some(parents[square as usize]).filter(|&parent| parent != square);
            return Some(std::iter::successors(Some(index(here)), back).collect());
        }
        for (row, col) in LEAPS.map(|leap| (here.0 + leap.0, here.1 + leap.1)) {
            let is_open = (0..height).contains(&row)
                && (0..width).contains(&col)
                && rows[row as usize][col as usize] != b'X';
            if is_open && parents[index((row, col)) as usize] == u32::MAX {
                parents[index((row, col)) as usize] = index(here);
                queue.push_back((row, col));
            }
        }
    }
    None
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = std::hint::black_box(work());
    (began.elapsed().as_secs_f64(), result)
}

pub fn percentile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    percentile(values.into_iter().collect(), 0.5)
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub mebibytes: f64,
}

impl Cost {
    pub fn median(costs: &[Self]) -> Self {
        Self {
            seconds: median(costs.iter().map(|cost| cost.seconds)),
            mebibytes: median(costs.iter().map(|cost| cost.mebibytes)),
        }
    }
}

impl std::fmt::Display for Cost {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            out,
            "{:.*} s, {:.0} MiB",
            if self.seconds < 1.0 { 3 } else { 1 },
            self.seconds,
            self.mebibytes
        )
    }
}

/// Runs a whole process in `folder`, under GNU time for its peak memory. Its output is made and thrown away.
pub fn cost(folder: &Path, program: impl AsRef<OsStr>, args: &str, input: &str) -> Cost {
    let mut command = Command::new("time");
    command
        .args(["-f", "%M"])
        .arg(program)
        .args(args.split_whitespace())
        .current_dir(folder);
    let (seconds, output) = seconds(|| {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .expect("GNU time on PATH");
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        child.wait_with_output().unwrap()
    });
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{args}: {report}");
    Cost {
        seconds,
        mebibytes: report.lines().last().unwrap().parse::<f64>().unwrap() / 1024.0,
    }
}
