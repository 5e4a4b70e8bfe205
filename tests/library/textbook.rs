use std::collections::{HashSet, VecDeque};

use knightpath::{
    Board, Leaper, Square,
    path::{Algorithm, Trace, TryOutcome},
    shortest_path, unbounded,
};
use proptest::prelude::*;
use strum::VariantArray;

use crate::{
    boards::{blank, boards, cases, leapers},
    oracle,
};

fn traced(board: &Board, leaper: Leaper, algorithm: Algorithm) -> Trace {
    let ends = board.start().zip(board.destination()).unwrap();
    unbounded(|budget| Trace::new(board, leaper, ends, algorithm, budget))
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_search_finds_a_path_and_three_a_shortest(board in boards(16, 45), leaper in leapers(4)) {
        let shortest = shortest_path(&board, leaper).unwrap_or_default();
        for &algorithm in Algorithm::VARIANTS {
            let trace = traced(&board, leaper, algorithm);
            let path = trace.path;
            prop_assert_eq!((path.first(), path.last()), (shortest.first(), shortest.last()));
            prop_assert!(path.windows(2).all(|pair| oracle::neighbours(&board, leaper, pair[0]).contains(&pair[1])));
            prop_assert!(path.len() == shortest.len() || matches!(algorithm, Algorithm::Greedy | Algorithm::Dfs));
        }
    }

    #[test]
    fn each_step_is_that_of_a_students_queue(board in boards(9, 40), leaper in leapers(3)) {
        let trace = traced(&board, leaper, Algorithm::Bfs);
        let mut queue = VecDeque::from_iter(board.start());
        let mut seen: HashSet<Square> = queue.iter().copied().collect();
        let mut steps = 0;
        while let Some(here) = queue.pop_front() {
            steps += 1;
            let step = trace.step(steps);
            prop_assert_eq!(step.taken().map(|taken| taken.square), Some(here));
            if Some(here) == board.destination() {
                break;
            }
            let new: Vec<Square> = oracle::neighbours(&board, leaper, here).into_iter().filter(|&to| seen.insert(to)).collect();
            queue.extend(&new);
            let added: Vec<Square> = step.tries().iter().filter(|next| next.outcome == TryOutcome::New).map(|next| next.to).collect();
            prop_assert_eq!(added, new);
            prop_assert_eq!(VecDeque::from_iter(step.frontier()), queue.clone());
        }
        prop_assert_eq!(trace.expanded(), steps);
    }

    #[test]
    fn depth_first_is_the_recursive_program(board in boards(9, 40), leaper in leapers(3)) {
        type Visits = Vec<(Square, Option<Square>)>;
        fn enter(board: &Board, leaper: Leaper, here: Square, parent: Option<Square>, visits: &mut Visits) -> bool {
            visits.push((here, parent));
            Some(here) == board.destination()
                || oracle::neighbours(board, leaper, here).into_iter().any(|to| {
                    visits.iter().all(|visit| visit.0 != to) && enter(board, leaper, to, Some(here), visits)
                })
        }
        let mut visits = Vec::new();
        enter(&board, leaper, board.start().unwrap(), None, &mut visits);
        let trace = traced(&board, leaper, Algorithm::Dfs);
        let taken = (1..=trace.expanded()).map(|number| trace.step(number).taken().unwrap());
        prop_assert_eq!(Visits::from_iter(taken.map(|taken| (taken.square, taken.parent))), visits);
    }

    #[test]
    fn astar_first_sees_the_destination_by_a_shortest_way(board in boards(9, 30), leaper in leapers(3)) {
        let (trace, end) = (traced(&board, leaper, Algorithm::Astar), board.destination().unwrap());
        let first = (0..=trace.expanded()).find_map(|number| trace.step(number).reached(end));
        prop_assert_eq!(first.map(|reached| reached.depth), oracle::moves(&board, leaper));
    }

    #[test]
    fn the_frontier_is_what_has_been_seen_and_not_taken(board in boards(9, 35)) {
        for &algorithm in Algorithm::VARIANTS {
            let trace = traced(&board, Leaper::KNIGHT, algorithm);
            for number in 0..trace.expanded() {
                let step = trace.step(number);
                let waiting = board.size().squares().filter(|&square| step.reached(square).is_some_and(|reached| !reached.is_taken));
                prop_assert_eq!(HashSet::<Square>::from_iter(step.frontier()), HashSet::from_iter(waiting));
                prop_assert_eq!(step.frontier().next(), trace.step(number + 1).taken().map(|taken| taken.square));
            }
        }
    }
}

#[test]
fn on_an_open_board_a_star_goes_straight_there() {
    let mut board = blank(60, 60);
    board.set_start(Some(Square::new(30, 30)));
    for to in board
        .size()
        .squares()
        .filter(|to| (20..40).contains(&to.row) && (10..50).contains(&to.col))
    {
        board.set_destination(Some(to));
        let trace = traced(&board, Leaper::KNIGHT, Algorithm::Astar);
        assert_eq!(trace.expanded(), trace.path.len(), "{to}");
    }
}
