use knightpath::{Leaper, Size, Square, path::OpenBoard, shortest_path};

use crate::{boards::blank, oracle};

fn assert_agrees(width: i64, height: i64, is_start: impl Fn(Square) -> bool) {
    let board = blank(width, height);
    let mut open = OpenBoard::new(Some(board.size()));
    for from in board.size().squares().filter(|&square| is_start(square)) {
        let distances = oracle::distances(&board, Leaper::KNIGHT, from);
        for to in board.size().squares() {
            assert_eq!(
                open.distance(from, to),
                distances.get(&to).map(|&moves| moves as u64),
                "{from} to {to} on {width}x{height}"
            );
        }
    }
}

#[test]
fn every_pair_on_every_board_up_to_10x10() {
    for last in Size::new(10, 10).squares() {
        assert_agrees(last.col + 1, last.row + 1, |_| true);
    }
}

#[test]
fn long_strips_both_ways() {
    for breadth in 1..=8 {
        assert_agrees(61, breadth, |_| true);
        assert_agrees(breadth, 150, |square| square.row < 4 || square.row > 146);
    }
}

#[test]
fn far_pairs_near_edges_and_corners() {
    assert_agrees(45, 38, |square| square.row.min(square.col) < 2);
}

#[test]
fn the_infinite_board_is_the_middle_of_a_large_one() {
    let distances = oracle::distances(&blank(81, 81), Leaper::KNIGHT, Square::new(40, 40));
    let mut open = OpenBoard::new(None);
    for (square, &moves) in distances
        .iter()
        .filter(|(square, _)| (square.row - 40).abs().max((square.col - 40).abs()) < 36)
    {
        assert_eq!(
            open.distance(
                Square::new(-7, 3),
                Square::new(square.row - 47, square.col - 37)
            ),
            Some(moves as u64)
        );
    }
    let far = 10i64.pow(18);
    assert_eq!(
        open.distance(Square::new(-far, -far), Square::new(far, far)),
        Some(1_333_333_333_333_333_334)
    );
}

#[test]
fn the_path_is_the_searchs_path() {
    for (width, height) in [(2, 90), (90, 3), (4, 70), (60, 5), (33, 41), (3, 3)] {
        let mut board = blank(width, height);
        let mut open = OpenBoard::new(Some(board.size()));
        for to in board.size().squares().step_by(3) {
            board.set_start(Some(Square::new(1, 0)));
            board.set_destination(Some(to));
            assert_eq!(
                open.path(Square::new(1, 0), to),
                shortest_path(&board, Leaper::KNIGHT)
            );
        }
    }
}
