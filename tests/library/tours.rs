use std::time::Duration;

use knightpath::{
    Board, Budget, Size, Square,
    tour::{Goal, Method, NoTour, Request, Tour, TourKind, find_tour, joining_stages, measure},
};
use strum::VariantArray;

use crate::{boards::blank, oracle};

pub fn request(method: Method, goal: Goal, seed: u64) -> Request {
    Request {
        method,
        goal,
        time_limit: Duration::from_secs(600),
        ..Request::new(seed)
    }
}

/// The tour, checked from its text, or `None` if there is proof of none.
pub fn verified(board: &Board, request: Request) -> Option<Tour> {
    match find_tour(board, &request, &Budget::default()) {
        Ok(tour) => {
            let (cycles, first) = oracle::walk_table(&tour.table.to_string(), board);
            assert_eq!(cycles, tour.cycles);
            let meets_goal = match (request.goal, cycles, first) {
                (Goal::Tourney, 1.., None) | (Goal::Closed | Goal::Open, 1, None) => true,
                (Goal::Open, 0, Some(first)) => request.from.is_none_or(|from| from == first),
                _ => false,
            };
            assert!(
                meets_goal && request.from.is_none_or(|from| from == tour.first),
                "{request:?}\n{board}"
            );
            Some(tour)
        }
        Err(NoTour::Impossible(obstacle)) => {
            if obstacle.to_string().contains("light and dark squares must") {
                let of_colour = |colour| {
                    board
                        .size()
                        .squares()
                        .filter(move |at| (at.row + at.col) % 2 == colour)
                };
                let scarce = (0..2).min_by_key(|&colour| {
                    of_colour(colour).filter(|&at| board.is_open(at)).count()
                });
                let blocks: Vec<_> = of_colour(scarce.unwrap())
                    .filter(|&at| !board.is_open(at))
                    .collect();
                assert_eq!(obstacle.squares(), blocks);
            } else {
                assert!(
                    obstacle
                        .squares()
                        .iter()
                        .all(|&square| board.is_open(square))
                );
            }
            assert!(
                !obstacle.to_string().contains("  "),
                "a reason names no square: {obstacle:?}\n{board}"
            );
            None
        }
        Err(other) => panic!("{other:?} for {request:?}\n{board}"),
    }
}

#[test]
fn rectangles_have_tours_exactly_when_the_theorems_say() {
    for Square { row, col } in Size::new(34, 34).squares() {
        let board = blank(col + 1, row + 1);
        let short = row.min(col) + 1;
        let long = row.max(col) + 1;
        let closed =
            short * long % 2 == 0 && ![1, 2, 4].contains(&short) && (short != 3 || long >= 10);
        let open =
            long == 1 || (short == 3 && (long == 4 || long >= 7)) || (short >= 4 && long >= 5);
        for (goal, exists) in [(Goal::Closed, closed), (Goal::Open, open)] {
            assert_eq!(
                verified(&board, request(Method::Auto, goal, row as u64)).is_some(),
                exists,
                "{goal:?} {}",
                board.size()
            );
        }
        let has_tourney = verified(&board, request(Method::Auto, Goal::Tourney, 1)).is_some();
        assert!(
            has_tourney || !(closed || (short == 4 && long >= 4)),
            "{}",
            board.size()
        );
    }
}

#[test]
fn open_tours_start_wherever_colour_and_shape_allow() {
    for (width, height) in [
        (5, 5),
        (5, 13),
        (19, 7),
        (13, 15),
        (6, 7),
        (3, 28),
        (29, 3),
        (3, 30),
        (31, 3),
        (4, 28),
        (29, 4),
        (4, 30),
        (3, 45),
    ] {
        let board = blank(width, height);
        for (seed, from) in (0..).zip(board.size().squares()) {
            let is_inner = (width == 4 && from.col % 3 != 0) || (height == 4 && from.row % 3 != 0);
            let exists = !is_inner && (width * height % 2 == 0 || (from.row + from.col) % 2 == 0);
            let found = verified(
                &board,
                Request {
                    from: Some(from),
                    ..request(Method::Auto, Goal::Open, seed)
                },
            );
            assert_eq!(found.is_some(), exists, "{from} on {}", board.size());
        }
    }
}

#[test]
fn every_method_tours_every_size_it_claims_and_a_seed_fixes_the_output() {
    for &method in Method::VARIANTS {
        for (width, height) in [
            (6, 6),
            (8, 8),
            (10, 10),
            (5, 6),
            (12, 8),
            (14, 14),
            (16, 24),
            (23, 18),
            (30, 30),
            (3, 40),
            (7, 7),
        ] {
            let fits = match method {
                Method::Divide => width >= 5 && width * height % 2 == 0,
                Method::Braid => width == height && width % 2 == 0,
                Method::FourCover => width % 4 == 0 && height % 4 == 0,
                _ => true,
            };
            let board = blank(width, height);
            for (goal, obfuscate) in [Goal::Closed, Goal::Open, Goal::Tourney]
                .into_iter()
                .flat_map(|goal| [(goal, false), (goal, true)])
            {
                let request = Request {
                    obfuscate,
                    ..request(method, goal, width as u64)
                };
                if !fits {
                    assert!(matches!(
                        find_tour(&board, &request, &Budget::default()),
                        Err(NoTour::UnfitMethod(_))
                    ));
                    continue;
                }
                let [once, again] =
                    [(); 2].map(|()| verified(&board, request).map(|tour| tour.table.clone()));
                assert_eq!(
                    once.is_some(),
                    goal == Goal::Open || width * height % 2 == 0
                );
                assert_eq!(once, again);
            }
        }
    }
}

#[test]
fn tourneys_show_their_methods() {
    let cycles = |method, side| {
        verified(&blank(side, side), request(method, Goal::Tourney, 0))
            .unwrap()
            .cycles
    };
    assert_eq!(cycles(Method::FourCover, 12), 12 * 12 / 4);
    assert_eq!(cycles(Method::Braid, 20), 5 * 4);
    assert_eq!(cycles(Method::Divide, 24), 3 * 3);
}

#[test]
fn obfuscating_changes_most_moves_at_any_width() {
    for width in [20, 61, 62, 63, 64, 65, 126, 127, 128] {
        let board = blank(width, 10);
        let plain = request(Method::Auto, Goal::Closed, 1);
        let scrambled = Request {
            obfuscate: true,
            ..plain
        };
        let [plain, scrambled] =
            [plain, scrambled].map(|request| verified(&board, request).unwrap());
        let kept = board
            .size()
            .squares()
            .filter(|&square| plain.next(square) == scrambled.next(square));
        assert!(2 * kept.count() < board.size().area(), "{width}");
    }
}

#[test]
fn seeds_differ() {
    for method in [Method::Auto, Method::Warnsdorff, Method::Neural] {
        let [a, b] = [1, 2]
            .map(|seed| verified(&blank(12, 12), request(method, Goal::Closed, seed)).unwrap());
        assert_ne!(a.table, b.table);
    }
}

#[test]
fn no_time_is_undecided_but_constructions_still_finish() {
    let hurried = |method| Request {
        time_limit: Duration::ZERO,
        obfuscate: true,
        ..request(method, Goal::Closed, 0)
    };
    assert_eq!(
        find_tour(&blank(40, 40), &hurried(Method::Neural), &Budget::default()).err(),
        Some(NoTour::Undecided)
    );
    for method in [
        Method::Auto,
        Method::Divide,
        Method::Braid,
        Method::FourCover,
    ] {
        assert!(verified(&blank(40, 40), hurried(method)).is_some());
    }
}

#[test]
fn joining_passes_through_ever_fewer_cycles() {
    let board = blank(16, 16);
    let request = request(Method::FourCover, Goal::Tourney, 0);
    let stages = joining_stages(
        &verified(&board, request).unwrap(),
        &request,
        10,
        &Budget::default(),
    )
    .unwrap();
    let cycles: Vec<usize> = stages
        .iter()
        .map(|stage| oracle::walk_table(&stage.table.to_string(), &board).0)
        .collect();
    assert!(
        cycles.len() <= 11 && cycles[0] == 64 && cycles.is_sorted_by(|a, b| a > b),
        "{cycles:?}"
    );
    assert_eq!(stages.last().unwrap().kind(), TourKind::Closed);
}

#[test]
fn statistics_match_a_count_by_hand() {
    // The eight-square ring uses each move once, and turns the same way at every square.
    let stats = measure(
        &"...\n.X.\n...".parse().unwrap(),
        &Request::new(0),
        3,
        || {},
    )
    .unwrap();
    assert_eq!(
        (stats.moves.mean, stats.moves.stdev()),
        ([0.125; 8], [0.0; 8])
    );
    assert_eq!(stats.turns.mean[3] + stats.turns.mean[5], 1.0);
}
