use std::time::Duration;

use knightpath::{
    Board, Budget, Leaper, Random, Size, Square,
    tour::{Goal, Method, NoTour, Request, Tour, TourKind, find_tour, joining_stages, measure},
};
use proptest::prelude::*;
use strum::VariantArray;

use crate::{
    boards::{blank, boards, cases},
    oracle,
};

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

/// Up to `most` open squares, with the colours equal or nearly, so that counting alone seldom decides.
fn balanced(random: &mut Random, size: Size, most: usize) -> Board {
    let mut board = blank(size.width, size.height);
    let mut squares = size.squares().collect::<Vec<_>>();
    random.shuffle(&mut squares);
    let mut room = [most / 2, most.div_ceil(2)].map(|count| count.min(size.area() / 2));
    for square in squares {
        let room = &mut room[(square.row + square.col) as usize % 2];
        board.set_blocked(square, *room == 0);
        *room = room.saturating_sub(1);
    }
    board
}

#[test]
fn verdicts_agree_with_plain_backtracking() {
    let (mut random, mut found) = (Random::new(7), [0; 3]);
    for seed in 0..2500 {
        let size = Size::new(3 + random.below(5) as i64, 3 + random.below(3) as i64);
        let open = (size.area() - random.below(6)).min(24);
        let board = balanced(&mut random, size, open);
        let from = random.pick(&oracle::open_squares(&board));
        let method = [Method::Auto, Method::Auto, Method::Warnsdorff][seed as usize % 3];
        for (kind, (goal, from)) in [(Goal::Closed, None), (Goal::Open, None), (Goal::Open, from)]
            .into_iter()
            .enumerate()
        {
            let ours = verified(
                &board,
                Request {
                    from,
                    obfuscate: seed % 5 == 0,
                    ..request(method, goal, seed)
                },
            )
            .is_some();
            assert_eq!(
                ours,
                oracle::has_tour(&board, goal == Goal::Closed, from),
                "{goal:?} from {from:?}\n{board}"
            );
            found[kind] += usize::from(ours);
        }
    }
    assert!(
        found.iter().all(|&count| (30..2400).contains(&count)),
        "both verdicts must be common: {found:?}"
    );
}

#[test]
fn tours_between_two_squares_agree_with_plain_backtracking() {
    let (mut random, mut found) = (Random::new(5), 0);
    for seed in 0..900 {
        let size = Size::new(3 + random.below(5) as i64, 3 + random.below(3) as i64);
        let open = (size.area() + 1 - random.below(4)).min(22);
        let board = balanced(&mut random, size, open);
        let open = oracle::open_squares(&board);
        let (from, to) = (
            random.pick(&open).filter(|_| seed % 4 > 0),
            random.pick(&open),
        );
        let ours = verified(
            &board,
            Request {
                from,
                to,
                ..request(Method::Auto, Goal::Open, seed)
            },
        );
        assert_eq!(
            ours.is_some(),
            oracle::has_tour_between(&board, false, from, to),
            "{from:?} {to:?}\n{board}"
        );
        if let Some(tour) = ours {
            assert_eq!(tour.visits().last().map(|visit| visit.square), to);
            found += 1;
        }
    }
    assert!(found > 20, "{found}");
    let (from, to) = (Some(Square::new(3, 3)), Some(Square::new(50, 71)));
    let large = verified(
        &blank(100, 90),
        Request {
            from,
            to,
            ..request(Method::Divide, Goal::Open, 1)
        },
    )
    .unwrap();
    assert_eq!(large.visits().last().map(|visit| visit.square), to);
}

proptest! { #![proptest_config(cases(1500))]

    #[test]
    fn tiny_boards_and_tourneys_agree_too(board in boards(4, 50), seed: u64) {
        let exists = |goal| verified(&board, request(Method::Auto, goal, seed)).is_some();
        prop_assert_eq!(exists(Goal::Tourney), oracle::has_tourney(&board));
        prop_assert_eq!(exists(Goal::Open), oracle::has_tour(&board, false, None));
    }
}

#[test]
fn large_holed_boards_are_decided() {
    let mut random = Random::new(3);
    let tours = (0..30).filter_map(|seed| {
        verified(
            &balanced(&mut random, Size::new(50, 50), 2400),
            request(Method::Auto, Goal::Closed, seed),
        )
    });
    assert!(tours.count() >= 10);
}

/// The left has lost only dark squares and the right only light ones, so many moves must cross the middle.
#[test]
fn boards_of_several_tiles_have_tours_however_their_colours_lie() {
    for (seed, (width, height)) in (0..).zip([(130, 66), (66, 129), (200, 40), (160, 160)]) {
        let mut board = blank(width, height);
        for row in (4..height - 4).step_by(6) {
            board.set_blocked(Square::new(row, 10), true);
            board.set_blocked(Square::new(row, width - 11), true);
        }
        let request = request(Method::Auto, Goal::Closed, seed);
        assert!(verified(&board, request).is_some(), "{width}x{height}");
    }
}

#[test]
fn reasons_blame_the_right_squares() {
    let reason = |rows: &str| {
        let board: Board = rows.parse().unwrap();
        let Err(NoTour::Impossible(obstacle)) =
            find_tour(&board, &Request::new(0), &Budget::default())
        else {
            panic!("{rows}")
        };
        let names: Vec<String> = obstacle
            .squares()
            .iter()
            .map(|&square| board.size().name(square))
            .collect();
        (obstacle.to_string(), names.join(" "))
    };
    for (rows, words, blamed) in [
        (
            "X.....\n......\n......\n......\n......",
            "15 light and 14 dark, with dark blocked",
            "a5",
        ),
        (
            "XX.X..\n......\n......\n......\n......",
            "13 light and 14 dark, with light blocked",
            "b5 d5",
        ),
        (
            "XX.X..\n......\n......\n......\n......\n......",
            "17 light and 16 dark",
            "b6 d6",
        ),
        (
            ".....\n.....\n.....\n.....\n.....",
            "12 light and 13 dark.",
            "",
        ),
        (
            "......\n..X...\n......\n......\n..X...\n......",
            "fewer than two at a6 and a1",
            "a6 a1",
        ),
    ] {
        let (sentence, names) = reason(rows);
        assert!(sentence.contains(words), "{sentence}");
        assert_eq!(names, blamed);
    }
    assert!(
        reason("...XX...\n...XX...\n...XX...\n...XX...")
            .0
            .contains("falls apart")
    );
}

#[test]
fn a_crowded_verdict_can_be_checked_by_counting() {
    let (mut random, mut checked) = (Random::new(11), 0);
    for _ in 0..5000 {
        let board = balanced(&mut random, Size::new(9, 9), 68);
        let Err(NoTour::Impossible(obstacle)) =
            find_tour(&board, &Request::new(0), &Budget::default())
        else {
            continue;
        };
        if let Some((_, said)) = obstacle.to_string().split_once("can take only ") {
            let takes = |square| {
                oracle::neighbours(&board, Leaper::KNIGHT, square)
                    .iter()
                    .filter(|from| obstacle.squares().contains(from))
                    .count()
            };
            let supply: usize = oracle::open_squares(&board)
                .into_iter()
                .map(|square| takes(square).min(2))
                .sum();
            assert!(supply < 2 * obstacle.squares().len() && said == format!("{supply}."));
            checked += 1;
        }
    }
    assert!(checked >= 5);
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
