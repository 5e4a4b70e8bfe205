use knightpath::{
    Budget, Leaper, Square, Stopped,
    path::{Distances, answer_stands, shortest_path_within},
    shortest_path, unbounded,
};
use proptest::prelude::*;

use crate::{
    boards::{blank, boards, cases, leapers},
    oracle,
};

proptest! {
    #![proptest_config(cases(60))]

    /// Large enough that the search for a straight path leaves parts out, and sometimes fails.
    #[test]
    fn far_paths_follow_the_first_parents(board in boards(160, 68), leaper in leapers(3)) {
        prop_assert_eq!(shortest_path(&board, leaper), oracle::shortest_paths(&board, leaper, 1).pop());
    }
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn an_answer_stands_after_a_block_off_the_path_and_no_other_toggle(
        board in boards(12, 30), leaper in leapers(3), row in 0..12i64, col in 0..12i64,
    ) {
        let square = Square::new(row % board.size().height, col % board.size().width);
        let path = shortest_path(&board, leaper).unwrap_or_default();
        let is_end = [board.start(), board.destination()].contains(&Some(square));
        let mut after = board.clone();
        after.set_blocked(square, board.is_open(square));
        let stands = answer_stands(&path, &board, &after);
        prop_assert_eq!(stands, board.is_open(square) && !is_end && !path.contains(&square));
        if stands {
            prop_assert_eq!(shortest_path(&after, leaper).unwrap_or_default(), path);
        }
    }

    #[test]
    fn the_path_is_shortest_and_follows_the_first_parents(board in boards(40, 55), leaper in leapers(19)) {
        let path = shortest_path(&board, leaper);
        prop_assert_eq!(path.as_ref().map(|path| path.len() - 1), oracle::moves(&board, leaper));
        prop_assert_eq!(path, oracle::shortest_paths(&board, leaper, 1).pop());
    }

    #[test]
    fn every_distance_agrees(board in boards(30, 50), leaper in leapers(10)) {
        let start = board.start().unwrap();
let ours = unbounded(|budget| Distances::new(&board, leaper, start, budget));
let theirs = oracle::distances(&board, leaper, start);
        for square in board.size().squares() {
            prop_assert_eq!(ours.get(square), theirs.get(&square).copied());
        }
        prop_assert_eq!((ours.reachable(), Some(&ours.farthest())), (theirs.len(), theirs.values().max()));
    }
}

#[test]
fn rows_wider_than_a_word_and_leaps_longer_than_the_board() {
    let mut board = blank(203, 5);
    board.set_start(Some(Square::new(0, 0)));
    board.set_destination(Some(Square::new(4, 202)));
    for col in (0..203).step_by(7) {
        board.set_blocked(Square::new(2, col), true);
    }
    assert_eq!(
        shortest_path(&board, Leaper::KNIGHT),
        oracle::shortest_paths(&board, Leaper::KNIGHT, 1).pop()
    );
    assert_eq!(
        shortest_path(&board, Leaper::new(4, 202).unwrap())
            .unwrap()
            .len(),
        2
    );
    assert_eq!(
        shortest_path(&board, Leaper::new(u32::MAX, 1).unwrap()),
        None
    );
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let budget = Budget::default();
    budget.cancel();
    assert_eq!(
        shortest_path_within(&"S..\n..D".parse().unwrap(), Leaper::KNIGHT, &budget),
        Err(Stopped)
    );
}
