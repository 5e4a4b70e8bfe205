//! Describing, finishing and counting tours, against plain backtracking.

use std::collections::BTreeSet;

use knightpath::{
    Board, Budget, Leaper, Random, Size, Square,
    tour::{
        Counted, Goal, NoTour, Request, Symmetry, Tour, TourKind, count_tours, describe, find_tour,
        finish_tour, last_finishable, verify_order,
    },
};

use crate::oracle;

type Moves = BTreeSet<[Square; 2]>;

/// Calls `found` with every order of all the open squares that begins with `path`.
fn backtrack(board: &Board, path: &mut Vec<Square>, found: &mut dyn FnMut(&[Square])) {
    /// Each square, and a bit for each that is a move from it.
    type Graph = [(Square, u64)];
    fn extend(
        graph: &Graph,
        here: usize,
        free: u64,
        path: &mut Vec<Square>,
        found: &mut dyn FnMut(&[Square]),
    ) {
        if free == 0 {
            return found(path);
        }
        let is_end = |at: &usize| {
            free >> at & 1 == 1 && (graph[*at].1 & (free | 1 << here)).count_ones() < 2
        };
        if (0..graph.len()).filter(is_end).count() > 1 {
            return;
        }
        for to in (0..graph.len()).filter(|to| (graph[here].1 & free) >> to & 1 == 1) {
            path.push(graph[to].0);
            extend(graph, to, free & !(1 << to), path, found);
            path.pop();
        }
    }
    let bit = |at: Square| 1u64 << (at.row * board.size().width + at.col);
    let onward = |at| {
        oracle::neighbours(board, Leaper::KNIGHT, at)
            .into_iter()
            .map(bit)
            .sum()
    };
    let graph: Vec<(Square, u64)> = board.size().squares().map(|at| (at, onward(at))).collect();
    let free = board
        .size()
        .squares()
        .filter(|at| board.is_open(*at) && !path.contains(at));
    let (here, free) = (
        bit(path[path.len() - 1]).ilog2() as usize,
        free.map(bit).sum(),
    );
    extend(&graph, here, free, path, found);
}

fn is_closed(order: &[Square]) -> bool {
    order.len() > 2 && Leaper::KNIGHT.joins(order[0], order[order.len() - 1])
}

fn moves(order: &[Square]) -> Moves {
    let closing = is_closed(order).then_some(order[0]);
    let next = order[1..].iter().copied().chain(closing);
    order
        .iter()
        .zip(next)
        .map(|(&a, b)| [a.min(b), a.max(b)])
        .collect()
}

fn is_unchanged(moves: &Moves, motion: impl Fn(Square) -> Square) -> bool {
    moves
        .iter()
        .map(|pair| pair.map(&motion))
        .all(|[a, b]| moves.contains(&[a.min(b), a.max(b)]))
}

fn opposite(size: Size, square: Square) -> Square {
    Square::new(size.height - 1 - square.row, size.width - 1 - square.col)
}

fn closed_tours(board: &Board) -> BTreeSet<Moves> {
    let mut tours = BTreeSet::new();
    let first = board
        .size()
        .squares()
        .find(|&square| board.is_open(square))
        .unwrap();
    backtrack(board, &mut vec![first], &mut |order| {
        tours.extend(is_closed(order).then(|| moves(order)))
    });
    tours
}

fn order(tour: &Tour) -> Vec<Square> {
    tour.visits().map(|visit| visit.square).collect()
}

/// Up to 26 open squares. Every other one has its holes in opposite pairs, and most have as many of each colour.
fn small_boards() -> impl Iterator<Item = Board> {
    let mut random = Random::new(7);
    let sizes = [
        (3, 3),
        (4, 3),
        (3, 8),
        (5, 4),
        (5, 5),
        (6, 5),
        (4, 7),
        (6, 6),
        (10, 3),
        (5, 6),
    ];
    let boards = (0..800).map(move |number| {
        let (width, height) = sizes[number / 2 % sizes.len()];
        let mut board = Board::new(Size::new(width, height)).unwrap();
        let squares: Vec<Square> = board.size().squares().collect();
        let most = (squares.len() - random.below(4)).min(26);
        while board.open_count() > most {
            let hole = random.pick(&squares).unwrap();
            board.set_blocked(hole, true);
            if number % 2 == 0 {
                board.set_blocked(opposite(board.size(), hole), true);
            }
        }
        board
    });
    let has_dead_end = |board: &Board| {
        let mut open = board
            .size()
            .squares()
            .filter(|&square| board.is_open(square));
        open.any(|square| oracle::neighbours(board, Leaper::KNIGHT, square).len() < 2)
    };
    boards.filter(move |board| !has_dead_end(board))
}

#[test]
fn counts_and_symmetric_tours_agree_with_backtracking() {
    let (mut with_tours, mut with_symmetric) = (0, 0);
    for board in small_boards() {
        let tours = closed_tours(&board);
        assert_eq!(
            count_tours(&board, Counted::Closed, &Budget::default()),
            Ok(tours.len().into()),
            "{board}"
        );
        let open = oracle::open_squares(&board);
        let twice_middle = |axis: fn(&Square) -> i64| {
            open.iter().map(axis).min().unwrap() + open.iter().map(axis).max().unwrap()
        };
        let turned = |at: Square| {
            Square::new(
                twice_middle(|at| at.row) - at.row,
                twice_middle(|at| at.col) - at.col,
            )
        };
        let is_symmetric = |moves: &Moves| is_unchanged(moves, turned);
        let request = Request {
            goal: Goal::Symmetric,
            ..Request::new(1)
        };
        match find_tour(&board, &request, &Budget::default()) {
            Ok(tour) => {
                let found = moves(&order(&tour));
                assert!(tours.contains(&found) && is_symmetric(&found), "{board}");
                with_symmetric += 1;
            }
            Err(why) => assert!(
                matches!(why, NoTour::Impossible(_)) && !tours.iter().any(is_symmetric),
                "{board}"
            ),
        }
        with_tours += usize::from(!tours.is_empty());
    }
    assert!(
        with_symmetric > 15 && with_tours > with_symmetric + 10,
        "{with_symmetric} of {with_tours}"
    );
}

#[test]
fn a_blocked_margin_changes_no_symmetry() {
    let budget = &Budget::default();
    let symmetric = Request {
        goal: Goal::Symmetric,
        ..Request::new(1)
    };
    for (number, board) in small_boards().enumerate() {
        let (top, left) = (number as i64 % 3, 1 + number as i64 % 2);
        let moved = |at: Square| Square::new(at.row + top, at.col + left);
        let size = Size::new(board.size().width + left, board.size().height + top + 1);
        let mut framed = Board::new(size).unwrap();
        for square in size.squares() {
            framed.set_blocked(
                square,
                !board.is_open(Square::new(square.row - top, square.col - left)),
            );
        }
        match [&board, &framed].map(|board| find_tour(board, &symmetric, budget)) {
            [Ok(tour), Ok(in_frame)] => {
                assert_eq!(
                    Vec::from_iter(order(&tour).into_iter().map(moved)),
                    order(&in_frame)
                );
                let found = describe(&in_frame, budget).unwrap();
                assert!(found.symmetries.contains(&Symmetry::HalfTurn));
                assert_eq!(found, describe(&tour, budget).unwrap());
            }
            [Err(NoTour::Impossible(_)), Err(NoTour::Impossible(_))] => {}
            _ => panic!("{board}"),
        }
    }
}

#[test]
fn a_long_strip_has_a_count_past_two_words() {
    let count = |width, height| {
        count_tours(
            &Board::new(Size::new(width, height)).unwrap(),
            Counted::Closed,
            &Budget::default(),
        )
        .unwrap()
    };
    // From the OEIS, A070030.
    assert_eq!(
        [10, 12, 14, 16].map(|length| count(3, length)),
        [16u32, 176, 1536, 15424].map(Into::into)
    );
    // Successive counts settle on one ratio, which a lost carry would upset.
    let ratio = |length| count(length + 2, 3) * 1_000_000u32 / count(3, length);
    assert!(count(3, 200).bits() > 256 && ratio(200) == ratio(300));
}

#[test]
fn rectangles_have_symmetric_tours() {
    for (width, height) in [
        (6, 6),
        (8, 6),
        (10, 10),
        (14, 6),
        (30, 22),
        (7, 8),
        (9, 10),
        (5, 12),
        (3, 16),
        (14, 3),
        (3, 40),
    ] {
        let board = Board::new(Size::new(width, height)).unwrap();
        let request = Request {
            goal: Goal::Symmetric,
            ..Request::new(3)
        };
        let order = order(&find_tour(&board, &request, &Budget::default()).unwrap());
        assert!(is_closed(&order) && order.len() == board.open_count());
        assert!(is_unchanged(&moves(&order), |square| opposite(
            board.size(),
            square
        )));
    }
}

#[test]
fn a_beginning_is_finished_just_when_backtracking_can() {
    let (mut random, budget) = (Random::new(2), Budget::default());
    let mut finished = 0;
    for board in small_boards().step_by(3) {
        let open: Vec<Square> = board
            .size()
            .squares()
            .filter(|&square| board.is_open(square))
            .collect();
        let mut begun = Vec::from_iter(random.pick(&open));
        for _ in 0..1 + random.below(6) {
            let mut onward = oracle::neighbours(&board, Leaper::KNIGHT, begun[begun.len() - 1]);
            onward.retain(|to| !begun.contains(to));
            begun.extend(random.pick(&Vec::from_iter(onward)));
        }
        for goal in [Goal::Closed, Goal::Open] {
            let can_finish = |begun: &[Square]| {
                let mut can = false;
                backtrack(&board, &mut begun.to_vec(), &mut |order| {
                    can |= goal == Goal::Open || is_closed(order)
                });
                can
            };
            let request = Request {
                goal,
                ..Request::new(1)
            };
            if let Ok(tour) = finish_tour(&board, &begun, &request, &budget) {
                let order = order(&tour);
                assert!(
                    order.starts_with(&begun) && verify_order(&board, &order).is_ok(),
                    "{board}"
                );
                assert!(goal == Goal::Open || tour.kind() == TourKind::Closed);
                finished += 1;
            } else {
                let length = last_finishable(&board, &begun, &request, &budget);
                assert!(!can_finish(&begun[..length + 1]), "{board}{begun:?}");
                assert!(
                    length == 0 || can_finish(&begun[..length]),
                    "{board}{begun:?}"
                );
            }
        }
    }
    assert!(finished > 15, "{finished}");
}

#[test]
fn descriptions_agree_with_plain_geometry() {
    let mut kinds = BTreeSet::new();
    let boards = small_boards().chain((5..12).map(|side| Board::new(Size::new(side, 6)).unwrap()));
    for (seed, board) in (0..).zip(boards) {
        let goal = [Goal::Closed, Goal::Open, Goal::Symmetric][seed as usize % 3];
        let Ok(tour) = find_tour(
            &board,
            &Request {
                goal,
                ..Request::new(seed)
            },
            &Budget::default(),
        ) else {
            continue;
        };
        let (found, moves, size) = (
            describe(&tour, &Budget::default()).unwrap(),
            moves(&order(&tour)),
            board.size(),
        );
        // Where the two lines meet, as shares of the moves.
        let cross = |[a, b]: &[Square; 2], [c, d]: &[Square; 2]| {
            let product = |p: &Square, q: &Square, r: &Square, s: &Square| {
                ((q.row - p.row) * (s.col - r.col) - (q.col - p.col) * (s.row - r.row)) as f64
            };
            let shares =
                [product(a, c, c, d), product(a, c, a, b)].map(|part| part / product(a, b, c, d));
            shares.iter().all(|&share| 0.0 < share && share < 1.0)
        };
        let crossings: usize = moves
            .iter()
            .map(|a| moves.iter().filter(|b| cross(a, b)).count())
            .sum();
        assert_eq!(2 * found.crossings, crossings as u64, "{board}");
        let flipped = |at: Square| Square::new(size.height - 1 - at.row, at.col);
        let swapped = |at: Square| Square::new(at.col, at.row);
        let is_square = size.width == size.height;
        let has = |motion: &dyn Fn(Square) -> Square| is_unchanged(&moves, motion);
        let mirrors = |mirror: &dyn Fn(Square) -> Square| {
            has(mirror) || has(&|at| opposite(size, mirror(at)))
        };
        for (kind, is_so) in [
            (Symmetry::HalfTurn, has(&|at| opposite(size, at))),
            (
                Symmetry::QuarterTurn,
                is_square && has(&|at| swapped(flipped(at))),
            ),
            (
                Symmetry::Mirror,
                mirrors(&flipped) || (is_square && mirrors(&swapped)),
            ),
        ] {
            assert_eq!(found.symmetries.contains(&kind), is_so, "{kind}\n{board}");
            kinds.extend(is_so.then(|| kind.to_string()));
        }
        assert_eq!(found.magic_from, None);
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn a_closed_magic_tour_is_known_from_any_square() {
    // Wenzelides's tour of 1849.
    let numbers = [
        [50, 11, 24, 63, 14, 37, 26, 35],
        [23, 62, 51, 12, 25, 34, 15, 38],
        [10, 49, 64, 21, 40, 13, 36, 27],
        [61, 22, 9, 52, 33, 28, 39, 16],
        [48, 7, 60, 1, 20, 41, 54, 29],
        [59, 4, 45, 8, 53, 32, 17, 42],
        [6, 47, 2, 57, 44, 19, 30, 55],
        [3, 58, 5, 46, 31, 56, 43, 18],
    ];
    let board = Board::new(Size::new(8, 8)).unwrap();
    let mut order: Vec<Square> = board.size().squares().collect();
    order.sort_by_key(|at| numbers[at.row as usize][at.col as usize]);
    let is_magic = |order: &[Square]| {
        let sum = |is_in: &dyn Fn(&Square) -> bool| {
            (1..)
                .zip(order)
                .filter(|(_, at)| is_in(at))
                .map(|(number, _)| number)
                .sum::<i32>()
        };
        (0..8).all(|line| sum(&|at| at.row == line) == 260 && sum(&|at| at.col == line) == 260)
    };
    for _ in 0..64 {
        let from = describe(&verify_order(&board, &order).unwrap(), &Budget::default())
            .unwrap()
            .magic_from
            .unwrap();
        assert_eq!(from == order[0], is_magic(&order));
        let mut turned = order.clone();
        turned.rotate_left(order.iter().position(|&at| at == from).unwrap());
        assert!(is_magic(&turned));
        order.rotate_left(1);
    }
}

#[test]
fn open_counts_agree_with_backtracking() {
    let random = &mut Random::new(3);
    let mut with_tours = 0;
    for _ in 0..crate::boards::effort(300) {
        let (width, height) = random
            .pick(&[(1, 1), (3, 2), (3, 3), (4, 3), (3, 7), (5, 4), (5, 5)])
            .unwrap();
        let mut board = Board::new(Size::new(width, height)).unwrap();
        let most = board.area().saturating_sub(random.below(5)).clamp(1, 20);
        while board.open_count() > most {
            board.set_blocked(random.pick(&oracle::open_squares(&board)).unwrap(), true);
        }
        let open = oracle::open_squares(&board);
        let mut ends = Vec::new();
        for &first in &open {
            backtrack(&board, &mut vec![first], &mut |order| {
                ends.push((order[0], order[order.len() - 1]))
            });
        }
        with_tours += usize::from(!ends.is_empty());
        let anywhere = (random.pick(&open).unwrap(), random.pick(&open).unwrap());
        let (first, last) = random
            .pick(&ends)
            .filter(|_| random.below(4) > 0)
            .unwrap_or(anywhere);
        for (from, to) in [
            (None, None),
            (Some(first), None),
            (None, Some(last)),
            (Some(first), Some(last)),
        ] {
            let fits = |ends: &&(Square, Square)| match (from, to) {
                (None, None) => ends.0 <= ends.1,
                _ => from.is_none_or(|from| from == ends.0) && to.is_none_or(|to| to == ends.1),
            };
            assert_eq!(
                count_tours(&board, Counted::Open { from, to }, &Budget::default()),
                Ok(ends.iter().filter(fits).count().into()),
                "{from:?} to {to:?} on\n{board}"
            );
        }
    }
    assert!(with_tours > 50, "{with_tours}");
}
