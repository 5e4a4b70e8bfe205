//! The solver of boards with holes, against plain backtracking.

use knightpath::{
    Board, Budget, Leaper, Random, Size, Square,
    tour::{Goal, Method, NoTour, Request, find_tour},
};
use proptest::prelude::*;

use crate::{
    boards::{blank, boards, cases},
    oracle,
    tours::{request, verified},
};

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
