use knightpath::{
    Board, Leaper, Square,
    path::{Change, Distances, Precision, Routes, Turn, fewest_to_block, fewest_to_open, what_if},
    unbounded,
};
use proptest::prelude::*;

use crate::{
    boards::{blank, boards, cases, leapers},
    oracle,
};

fn analyse(board: &Board, leaper: Leaper) -> ((Square, Square), Distances, Routes) {
    let ends = (board.start().unwrap(), board.destination().unwrap());
    let distances = unbounded(|budget| Distances::new(board, leaper, ends.0, budget));
    let [routes, rounded] = [Precision::Exact, Precision::Rounded].map(|precision| {
        unbounded(|budget| Routes::new(board.size(), &distances, ends.1, precision, budget))
    });
    assert_eq!(rounded.count.abbreviated(15), routes.count.abbreviated(15));
    (ends, distances, routes)
}

fn flipped(board: &Board, squares: &[Square]) -> Board {
    let mut changed = board.clone();
    for &square in squares {
        changed.set_blocked(square, board.is_open(square));
    }
    changed
}

/// Whether blocking `count` squares can leave no path. Any cut holds a square of each path, so only those are tried.
fn can_cut(board: &Board, leaper: Leaper, count: usize) -> bool {
    let Some(path) = oracle::shortest_paths(board, leaper, 1).pop() else {
        return true;
    };
    count > 0
        && path[1..path.len() - 1]
            .iter()
            .any(|&square| can_cut(&flipped(board, &[square]), leaper, count - 1))
}

fn can_open(board: &Board, leaper: Leaper, blocks: &[Square], count: usize) -> bool {
    let opening = |at: usize| {
        can_open(
            &flipped(board, &blocks[at..=at]),
            leaper,
            &blocks[at + 1..],
            count - 1,
        )
    };
    oracle::moves(board, leaper).is_some() || (count > 0 && (0..blocks.len()).any(opening))
}

proptest! {
    #![proptest_config(cases(800))]

    #[test]
    fn counts_and_forced_squares_match_the_list_of_all_paths(board in boards(9, 40), leaper in leapers(3)) {
        let (ends, distances, routes) = analyse(&board, leaper);
        let paths = oracle::shortest_paths(&board, leaper, usize::MAX);
        prop_assert_eq!(routes.count.to_string(), paths.len().to_string());
        let on = |square| paths.iter().filter(|path| path.contains(&square)).count();
        let is_forced = |&square: &Square| !paths.is_empty() && on(square) == paths.len() && square != ends.0 && square != ends.1;
        prop_assert_eq!(&routes.forced, &board.size().squares().filter(is_forced).collect::<Vec<_>>());
        prop_assert!(board.size().squares().all(|square| routes.uses(square) == (on(square) > 0)));

        let Some(mut path) = paths.first().cloned() else { return Ok(()) };
        let count = paths.len() as i64;
        let mut turns = 0;
        for turn in std::iter::repeat_n(Turn::Next, paths.len() + 1).chain(std::iter::repeat_n(Turn::Previous, paths.len() + 3)) {
            distances.turn(&mut path, turn);
            turns += turn as i64;
            prop_assert_eq!(&path, &paths[turns.rem_euclid(count) as usize]);
            prop_assert_eq!(routes.count.place(turns).to_string(), (turns.rem_euclid(count) + 1).to_string());
        }
    }

    #[test]
    fn what_if_matches_a_search_for_every_square(board in boards(13, 60), leaper in leapers(3)) {
        let (ends, distances, _) = analyse(&board, leaper);
        let now = oracle::moves(&board, leaper);
        let others = board.size().squares().filter(|&square| square != ends.0 && square != ends.1);
        let toggled = others.map(|square| Change { square, moves: knightpath::shortest_path(&flipped(&board, &[square]), leaper).map(|path| path.len() - 1) });
        let expected: Vec<Change> = toggled.filter(|change| change.moves != now).collect();
        prop_assert_eq!(unbounded(|budget| what_if(&board, leaper, &distances, budget)), expected);
    }

    #[test]
    fn the_cut_works_and_no_smaller_one_does(board in boards(9, 45), leaper in leapers(3)) {
        let (ends, distances, _) = analyse(&board, leaper);
        let cut = unbounded(|budget| fewest_to_block(&board, leaper, ends, &distances, budget));
        prop_assert_eq!(cut.is_none(), oracle::moves(&board, leaper).is_some_and(|moves| moves < 2));
        if let Some(cut) = cut {
            prop_assert!(cut.iter().all(|&square| board.is_open(square) && square != ends.0 && square != ends.1));
            prop_assert_eq!(oracle::moves(&flipped(&board, &cut), leaper), None);
            prop_assert!(cut.is_empty() || !can_cut(&board, leaper, cut.len() - 1));
        }
    }

    #[test]
    fn unblocking_works_and_no_fewer_squares_do(board in boards(6, 80), leaper in leapers(3)) {
        let ends = (board.start().unwrap(), board.destination().unwrap());
        let blocks: Vec<Square> = board.size().squares().filter(|&square| !board.is_open(square)).collect();
        match unbounded(|budget| fewest_to_open(&board, leaper, ends, budget)) {
            None => prop_assert_eq!(oracle::moves(&flipped(&board, &blocks), leaper), None),
            Some(opened) => {
                prop_assert!(opened.iter().all(|square| blocks.contains(square)));
                prop_assert!(oracle::moves(&flipped(&board, &opened), leaper).is_some());
                prop_assert!(opened.is_empty() || !can_open(&board, leaper, &blocks, opened.len().min(4) - 1));
            }
        }
    }
}

#[test]
fn counts_grow_past_machine_words() {
    let count = |side, leaper| {
        let mut board = blank(side, side);
        board.set_start(Some(Square::new(0, 0)));
        board.set_destination(Some(Square::new(side - 1, side - 1)));
        analyse(&board, leaper).2.count.to_string()
    };
    assert_eq!(count(8, Leaper::KNIGHT), "108");
    // A piece that steps one square has the binomial coefficient C(100, 50).
    assert_eq!(
        count(51, Leaper::new(0, 1).unwrap()),
        "100891344545564193334812497256"
    );
}

#[test]
fn counts_along_corridors_match_plain_addition() {
    for (width, height) in [(9001, 3), (6002, 4), (5003, 5)] {
        let mut board = blank(width, height);
        for col in (7..width - 7).step_by(1009) {
            board.set_blocked(Square::new(0, col), true);
        }
        board.set_start(Some(Square::new(0, 0)));
        board.set_destination(Some(Square::new(1, width - 1)));
        for leaper in [Leaper::KNIGHT, Leaper::new(1, 1).unwrap()] {
            let distances = oracle::distances(&board, leaper, Square::new(0, 0));
            let mut by_distance: Vec<Square> = distances.keys().copied().collect();
            by_distance.sort_by_key(|square| distances[square]);
            let mut ways = std::collections::HashMap::from([(
                Square::new(0, 0),
                num_bigint::BigUint::from(1u8),
            )]);
            for square in &by_distance[1..] {
                let nearer = oracle::neighbours(&board, leaper, *square)
                    .into_iter()
                    .filter(|from| distances[from] < distances[square]);
                ways.insert(*square, nearer.map(|from| &ways[&from]).sum());
            }
            let expected = ways
                .get(&board.destination().unwrap())
                .map_or("0".into(), ToString::to_string);
            let ((_, end), distances, exact) = analyse(&board, leaper);
            assert_eq!(exact.count.to_string(), expected);
            let rounded = unbounded(|budget| {
                Routes::new(board.size(), &distances, end, Precision::Rounded, budget)
            });
            assert_eq!(rounded.count.digits, expected.len());
            assert_eq!(rounded.count.abbreviated(100), exact.count.abbreviated(100));
            assert_eq!(rounded.count.place(6), exact.count.place(6));
        }
    }
}
