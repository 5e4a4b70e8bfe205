//! The search beside `pathfinding` and the textbook. They take turns, so that all meet the same machine.

mod support;

use knightpath::{
    Budget, Leaper, Square,
    chess::{Attacked, Position},
    format::Reading,
    shortest_path,
};
use support::{LEAPS, corridor, median, scattered, seconds, textbook};

const ROUNDS: usize = 31;

/// From the pieces to the route, with every exchange played out.
fn positions() {
    let fen = "r1bq1rk1/pp2bppp/2np1n2/2p1p3/2B1P3/2NP1N2/PPPB1PPP/R2Q1RK1 w";
    let Reading {
        mut board,
        mut setup,
        ..
    } = Reading::of_fen(fen).unwrap();
    setup.attacked = Attacked::Defended;
    board.set_start(Some(Square::new(5, 5)));
    board.set_destination(Some(Square::new(3, 5)));
    let route = || {
        let position = Position::new(board.clone(), setup.clone());
        position
            .shortest_path(Leaper::KNIGHT, &Budget::default())
            .unwrap()
    };
    let time = median((0..ROUNDS).map(|_| seconds(route).0 * 1000.0));
    println!(
        "{} pieces, defended squares allowed: {time:.3} ms",
        setup.pieces.len()
    );
}

fn main() {
    let board = scattered(1000);
    let text = board.to_string();
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let is_open = |&(row, col): &(i32, i32)| {
        rows.get(row as usize)
            .and_then(|row| row.get(col as usize))
            .is_some_and(|&symbol| symbol != b'X')
    };
    let onward = |&(row, col): &(i32, i32)| {
        LEAPS
            .map(|leap| (row + leap.0, col + leap.1))
            .into_iter()
            .filter(is_open)
    };
    let round = || {
        let runs = [
            seconds(|| shortest_path(&board, Leaper::KNIGHT).unwrap().len()),
            seconds(|| textbook(&rows).unwrap().len()),
            seconds(|| {
                pathfinding::prelude::bfs(&(0, 0), onward, |&square| square == (999, 999))
                    .unwrap()
                    .len()
            }),
        ];
        assert!(runs.iter().all(|run| run.1 == runs[0].1));
        runs.map(|run| run.0 * 1000.0)
    };
    let rounds: Vec<[f64; 3]> = (0..ROUNDS).map(|_| round()).collect();
    let [ours, plain, library] =
        [0, 1, 2].map(|which| median(rounds.iter().map(|round| round[which])));
    println!("1000x1000, 25% blocked: {ours:.2} ms");
    println!(
        "  textbook queue search: {plain:.1} ms, {:.1}x",
        plain / ours
    );
    println!(
        "  pathfinding::bfs: {library:.1} ms, {:.1}x",
        library / ours
    );

    positions();

    let [small, large] = [1000, 3162].map(|side| {
        let maze = corridor(side);
        median((0..9).map(|_| seconds(|| shortest_path(&maze, Leaper::KNIGHT)).0 * 1000.0))
    });
    println!(
        "one corridor: 1000x1000 {small:.1} ms, 3162x3162 {large:.1} ms, {:.1}x for 10x the squares",
        large / small
    );
}
