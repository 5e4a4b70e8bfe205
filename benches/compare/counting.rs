//! `tour --count` beside a plain backtracker.

use std::path::Path;

use crate::support::{Cost, KNIGHTPATH, LEAPS, cost, seconds};

const ROUNDS: usize = 5;

pub fn all(folder: &Path) {
    for size in ["6x7", "6x8", "5x30", "3x100", "6x6 --open"] {
        let line = format!("tour {size} --count --time-limit 600");
        let costs: Vec<Cost> = (0..ROUNDS)
            .map(|_| cost(folder, KNIGHTPATH, &line, ""))
            .collect();
        println!("tour {size} --count: {}", Cost::median(&costs));
    }
    let (time, count) = seconds(|| backtracked(6, 7));
    assert_eq!(count, 1_067_638);
    println!("backtracking on 6x7: {time:.1} s");
}

/// Every closed tour passes the corner by its two moves, so it is one path between those two squares.
fn backtracked(width: i32, height: i32) -> u64 {
    let moves = |at: i32| {
        let squares = LEAPS
            .iter()
            .map(|(down, right)| (at / width + down, at % width + right));
        let inside =
            squares.filter(|(row, col)| (0..height).contains(row) && (0..width).contains(col));
        inside.map(|(row, col)| 1u64 << (row * width + col)).sum()
    };
    let moves: Vec<u64> = (0..width * height).map(moves).collect();
    let (first, last) = (moves[0].trailing_zeros() as usize, 1 << moves[0].ilog2());
    paths(
        &moves,
        first,
        ((1 << (width * height)) - 2) & !(1 << first),
        last,
    )
}

/// It gives up only where it has left a square without a way in and a way out.
fn paths(moves: &[u64], here: usize, free: u64, last: u64) -> u64 {
    if free == last {
        return u64::from(moves[here] & last != 0);
    }
    let (mut count, mut choices) = (0, moves[here] & free & !last);
    let mut others = choices;
    while others != 0 {
        let next = others.trailing_zeros() as usize;
        others &= others - 1;
        if (moves[next] & free).count_ones() < 2 {
            choices &= 1 << next;
        }
    }
    while choices != 0 {
        let next = choices.trailing_zeros() as usize;
        choices &= choices - 1;
        count += paths(moves, next, free & !(1 << next), last);
    }
    count
}
