//! The public API alone, against `pathfinding`. It needs no feature.

use std::time::Duration;

use knightpath::{
    Board, BoardError, Leaper, NoTour, Size, Square, TourSearch, closed_tour, distances_from,
    path_between, shortest_path,
};
use pathfinding::prelude::bfs;
use proptest::{prelude::*, test_runner::RngSeed};

fn boards() -> impl Strategy<Value = Board> {
    let blocks = prop::collection::vec((0..7i64, 0..7i64), 0..12);
    (1..8i64, 1..8i64, blocks).prop_map(|(width, height, blocks)| {
        let mut board = Board::new(Size::new(width, height)).unwrap();
        for (row, col) in blocks {
            board.set_blocked(Square::new(row, col), true);
        }
        board
    })
}

fn squares() -> impl Strategy<Value = Square> {
    (-1..6i64, 0..6i64).prop_map(|(row, col)| Square::new(row, col))
}

fn all_squares(board: &Board) -> Vec<Square> {
    let Size { width, height } = board.size();
    Vec::from_iter((0..height * width).map(|at| Square::new(at / width, at % width)))
}

fn one_move_from(board: &Board, from: Square) -> Vec<Square> {
    let mut near = all_squares(board);
    near.retain(|&to| board.is_open(to) && ((to.row - from.row) * (to.col - from.col)).abs() == 2);
    near
}

#[track_caller]
fn assert_is_tour(board: &Board, tour: &[Square]) {
    let mut sorted = tour.to_vec();
    sorted.sort();
    assert!(sorted.into_iter().eq(board.open_squares()));
    assert!(
        tour.windows(2)
            .all(|step| one_move_from(board, step[0]).contains(&step[1]))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn squares_are_listed_in_reading_order(board in boards(), square in squares()) {
        let (open, blocked): (Vec<_>, Vec<_>) = all_squares(&board).into_iter().partition(|&own| board.is_open(own));
        prop_assert_eq!(Vec::from_iter(board.open_squares()), open);
        prop_assert_eq!(Vec::from_iter(board.blocked_squares()), blocked);
        prop_assert_eq!(Vec::from_iter(board.neighbours(square, Leaper::KNIGHT)), one_move_from(&board, square));
    }

    #[test]
    fn paths_and_distances_agree_with_a_plain_search(board in boards(), from in squares(), to in squares()) {
        let found = path_between(&board, Leaper::KNIGHT, from, to);
        prop_assert_eq!(found.is_ok(), board.is_open(from) && board.is_open(to));
        prop_assert_eq!(distances_from(&board, Leaper::KNIGHT, from).is_ok(), board.is_open(from));
        if let Ok(path) = found {
            let plain = bfs(&from, |&here| one_move_from(&board, here), |&here| here == to);
            let distances = distances_from(&board, Leaper::KNIGHT, from).unwrap();
            prop_assert_eq!(distances.get(to), plain.map(|path| path.len() - 1));
            prop_assert_eq!(&distances.path_to(to), &path);
            prop_assert_eq!(distances.parent(to), path.iter().flatten().rev().nth(1).copied());
            let mut with_ends = board.clone();
            with_ends.set_ends(Some(from), Some(to));
            prop_assert_eq!(shortest_path(&with_ends, Leaper::KNIGHT), path);
        }
    }

    #[test]
    fn a_tour_has_the_ends_that_were_asked_for(board in boards(), first in squares(), last in squares()) {
        for search in [TourSearch::closed(), TourSearch::open(), TourSearch::between(first, last)] {
            match search.start(first).find(&board) {
                Ok(tour) => {
                    assert_is_tour(&board, &tour);
                    let end = tour[tour.len() - 1];
                    prop_assert_eq!(tour[0], first);
                    prop_assert!(search != TourSearch::between(first, last) || end == last);
                    prop_assert!(search != TourSearch::closed() || Leaper::KNIGHT.joins(end, first));
                }
                Err(why) => prop_assert!(matches!(why, NoTour::Impossible(_))),
            }
        }
    }
}

#[test]
fn a_square_that_cannot_be_used_is_named_however_far_off() {
    let board: Board = "S.X\n..D".parse().unwrap();
    let to = |square| path_between(&board, Leaper::KNIGHT, Square::new(0, 0), square);
    assert_eq!(to(Square::new(0, 2)), Err(BoardError::Blocked("c2".into())));
    assert_eq!(to(Square::new(0, 1)), Ok(None));
    let distances = distances_from(&board, Leaper::KNIGHT, Square::new(0, 0)).unwrap();
    for far in [i64::MIN, i64::MAX].map(|far| Square::new(far, far)) {
        assert!(matches!(to(far), Err(BoardError::OffBoard(..))));
        assert_eq!(
            (distances.parent(far), distances.path_to(far)),
            (None, None)
        );
        assert_eq!(board.neighbours(far, Leaper::KNIGHT).count(), 0);
        assert!(TourSearch::open().start(far).find(&board).is_err());
    }
}

#[test]
fn a_table_gives_its_squares_in_order_in_either_form() {
    let board = Board::new(Size::new(6, 5)).unwrap();
    let table = closed_tour(&board, 3).unwrap();
    let first = Square::new(2, 3);
    let mut two_way = table.clone();
    two_way.make_two_way();
    for table in [&table, &two_way] {
        let tour = table.walk(first);
        assert_is_tour(&board, &tour);
        assert_eq!(tour[0], first);
    }
    assert_eq!(table.walk(Square::new(9, 9)), []);
}

#[test]
fn the_time_limit_is_the_callers() {
    let mut board = Board::new(Size::new(200, 200)).unwrap();
    board.set_blocked(Square::new(50, 50), true);
    board.set_blocked(Square::new(50, 51), true);
    let search = TourSearch::closed().seed(2);
    assert_eq!(
        search.time_limit(Duration::ZERO).find(&board),
        Err(NoTour::Undecided)
    );
    assert_eq!(
        search.time_limit(Duration::MAX).find(&board).unwrap().len(),
        39_998
    );
}

#[test]
fn a_square_reads_back_from_json() {
    let path = [Square::new(7, 0), Square::new(-5, 1)];
    let json = serde_json::to_string(&path).unwrap();
    assert_eq!(json, "[[7,0],[-5,1]]");
    assert_eq!(serde_json::from_str::<Vec<Square>>(&json).unwrap(), path);
}
