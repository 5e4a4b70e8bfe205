//! A tour is a tour: every method and goal gives a valid one, a true reason or "Undecided", and never a panic.

use std::{panic::catch_unwind, time::Duration};

use itertools::{Itertools, iproduct};
use knightpath::{
    Board, Budget, Leaper, Random, Square,
    tour::{Goal, Method, NoTour, Request, Tour, find_tour, joining_stages},
};
use strum::VariantArray;

use crate::{
    boards::{blank, effort},
    oracle,
};

/// Backtracking settles a board of up to so many squares at once.
const MOST_BACKTRACKED: usize = 22;

fn holed(random: &mut Random) -> Board {
    let mut board = blank(1 + random.below(9) as i64, 3 + random.below(6) as i64);
    let squares = board.size().squares().collect_vec();
    for _ in 0..random.pick(&[0, 1, 2, 2, 3, 4, 6, 30]).unwrap() {
        board.set_blocked(random.pick(&squares).unwrap(), board.open_count() > 1);
    }
    board
}

fn check_tour(board: &Board, request: &Request, tour: &Tour) {
    let (cycles, first) = oracle::walk_table(&tour.table.to_string(), board);
    let order = tour.order();
    assert_eq!(
        (cycles, order.iter().unique().count()),
        (tour.cycles, board.open_count())
    );
    match request.goal {
        Goal::Closed | Goal::Symmetric => assert_eq!((cycles, first), (1, None)),
        Goal::Tourney => assert_eq!(first, None),
        Goal::Open => {
            assert!(
                order
                    .windows(2)
                    .all(|pair| oracle::neighbours(board, Leaper::KNIGHT, pair[0])
                        .contains(&pair[1]))
            );
            assert!(request.to.is_none_or(|to| order.last() == Some(&to)));
        }
    }
    assert!(request.from.is_none_or(|from| order[0] == from));
    let stages = joining_stages(tour, request, 4, &Budget::default());
    for stage in stages.iter().flatten() {
        assert_eq!(
            oracle::walk_table(&stage.table.to_string(), board).0,
            stage.cycles
        );
    }
}

/// Whether there is a tour, if that was decided.
fn verdict(board: &Board, request: &Request) -> Option<bool> {
    match find_tour(board, request, &Budget::default()) {
        Ok(tour) => {
            check_tour(board, request, &tour);
            Some(true)
        }
        Err(NoTour::Impossible(_)) => Some(false),
        Err(_) => None,
    }
}

fn by_backtracking(board: &Board, goal: Goal, [from, to]: [Option<Square>; 2]) -> Option<bool> {
    match goal {
        _ if board.open_count() > MOST_BACKTRACKED => None,
        Goal::Closed => Some(oracle::has_tour(board, true, None)),
        Goal::Open => Some(oracle::has_tour_between(board, false, from, to)),
        Goal::Tourney if board.open_count() <= 14 => Some(oracle::has_tourney(board)),
        Goal::Tourney | Goal::Symmetric => None,
    }
}

#[test]
fn every_method_and_goal_gives_a_tour_or_a_true_reason() {
    let mut faults = Vec::new();
    let mut found = 0;
    for seed in 0..effort(500) {
        let random = &mut Random::new(seed);
        let board = holed(random);
        let open = oracle::open_squares(&board);
        let [from, to] = [(); 2].map(|()| random.pick(&open));
        let questions = [
            (Goal::Closed, [from, None]),
            (Goal::Tourney, [None, None]),
            (Goal::Symmetric, [from, None]),
            (Goal::Open, [None, None]),
            (Goal::Open, [from, None]),
            (Goal::Open, [None, to]),
            (Goal::Open, [from, to.filter(|_| from != to)]),
        ];
        for (goal, ends @ [from, to]) in questions {
            // A tour that one method finds refutes another's reason.
            let mut verdicts = Vec::from_iter(by_backtracking(&board, goal, ends));
            for (&method, obfuscate) in iproduct!(Method::VARIANTS, [false, true]) {
                let time_limit = Duration::from_millis(20);
                let request = Request {
                    method,
                    goal,
                    from,
                    to,
                    obfuscate,
                    seed,
                    time_limit,
                };
                match catch_unwind(|| verdict(&board, &request)) {
                    Ok(verdict) => verdicts.extend(verdict),
                    Err(_) => faults.push(format!("{request:?}\n{board}")),
                }
            }
            if !verdicts.iter().all_equal() {
                faults.push(format!("{verdicts:?} for {goal:?}, {ends:?}\n{board}"));
            }
            found += usize::from(verdicts.contains(&true));
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults.iter().take(5).join("\n")
    );
    assert!(found > 400, "{found}");
}
