use knightpath::{
    Board, Budget, Leaper, Size, Square, Stopped,
    judge::{BoardForm, Problem, Trials, shrink},
    puzzle::{
        Difficulty, PuzzleError, Recipe, generate, generate_graded, generate_maze, lengthen, refine,
    },
};

use crate::{boards::blank, oracle};

const PLAIN: Recipe = Recipe {
    leaper: Leaper::KNIGHT,
    density: None,
    moves: None,
    unique: false,
    seed: 0,
};

fn made(side: i64, recipe: Recipe) -> Board {
    generate(&blank(side, side), &recipe, &Budget::default()).unwrap()
}

#[test]
fn puzzles_have_one_path_of_the_wanted_length_and_false_trails() {
    for (side, moves) in [(8, 1), (8, 5), (8, 18), (12, 30), (50, 100)] {
        for seed in 0..12 {
            let recipe = Recipe {
                moves: Some(moves),
                unique: true,
                seed,
                ..PLAIN
            };
            let board = made(side, recipe);
            let paths = oracle::shortest_paths(&board, Leaper::KNIGHT, 2);
            assert!(paths.len() == 1 && paths[0].len() == moves + 1, "{board}");
            let reached = oracle::distances(&board, Leaper::KNIGHT, board.start().unwrap()).len();
            assert!(
                2 * reached >= 3 * paths[0].len(),
                "too few false trails:\n{board}"
            );
            assert_eq!(made(side, recipe), board);
        }
    }
}

#[test]
fn the_density_is_exact_and_the_board_solvable() {
    for (density, moves, leaper) in [
        (0.0, None, "knight"),
        (40.0, Some(9), "knight"),
        (30.0, None, "zebra"),
        (95.0, None, "knight"),
    ] {
        let leaper = leaper.parse().unwrap();
        let board = made(
            10,
            Recipe {
                leaper,
                density: Some(density),
                moves,
                ..PLAIN
            },
        );
        assert_eq!(board.open_count(), 100 - density as usize);
        assert!(
            oracle::moves(&board, leaper)
                .is_some_and(|found| found > 0 && moves.is_none_or(|moves| moves == found))
        );
    }
}

fn only_adds_blocks(before: &Board, after: &Board) -> bool {
    (before.start(), before.destination()) == (after.start(), after.destination())
        && oracle::open_squares(after)
            .iter()
            .all(|&square| before.is_open(square))
}

#[test]
fn a_given_board_is_made_unique_or_longer_with_no_needless_block() {
    let budget = &Budget::default();
    for seed in 0..12 {
        let leaper = if seed % 4 == 3 {
            "zebra".parse().unwrap()
        } else {
            Leaper::KNIGHT
        };
        let given = made(
            14,
            Recipe {
                leaper,
                density: Some(12.0),
                moves: Some(4),
                seed,
                ..PLAIN
            },
        );
        let moves = 4 + 2 * (seed as usize % 5);
        let made = refine(
            &given,
            &Recipe {
                leaper,
                moves: Some(moves),
                unique: true,
                seed,
                ..PLAIN
            },
            budget,
        )
        .unwrap();
        let is_right = |board: &Board| matches!(&oracle::shortest_paths(board, leaper, 2)[..], [only] if only.len() == moves + 1);
        assert!(is_right(&made) && only_adds_blocks(&given, &made), "{made}");
        for added in oracle::open_squares(&given)
            .into_iter()
            .filter(|&square| !made.is_open(square))
        {
            let mut fewer = made.clone();
            fewer.set_blocked(added, false);
            assert!(!is_right(&fewer), "{added}\n{made}");
        }
        let longer = lengthen(&given, leaper, seed, budget).unwrap();
        assert!(oracle::moves(&longer, leaper) > Some(4) && only_adds_blocks(&given, &longer));
    }
}

#[test]
fn what_blocks_cannot_do_is_refused() {
    let (board, budget) = (
        "..X..\nS...D\n..X..\n.....".parse().unwrap(),
        &Budget::default(),
    );
    for (moves, unfit) in [
        (2, PuzzleError::Longer(4)),
        (7, PuzzleError::Parity(4)),
        (20, PuzzleError::Cramped),
    ] {
        assert_eq!(
            refine(
                &board,
                &Recipe {
                    moves: Some(moves),
                    ..PLAIN
                },
                budget
            ),
            Err(unfit)
        );
    }
    for (rows, unfit) in [
        ("S..\n..D", PuzzleError::Adjacent),
        ("SD", PuzzleError::NoPath),
        ("S...D\n.....", PuzzleError::Longest),
    ] {
        assert_eq!(
            lengthen(&rows.parse().unwrap(), Leaper::KNIGHT, 0, budget),
            Err(unfit)
        );
    }
    assert_eq!(
        refine(
            &board,
            &Recipe {
                density: Some(50.0),
                ..PLAIN
            },
            budget
        )
        .unwrap()
        .open_count(),
        10
    );
}

#[test]
fn a_maze_is_a_tree_whose_solution_wanders() {
    let mut with_ends = blank(20, 20);
    with_ends.set_start(Some(knightpath::Square::new(0, 0)));
    with_ends.set_destination(Some(knightpath::Square::new(19, 19)));
    for (plot, moves) in [
        (blank(12, 12), Some(22)),
        (blank(50, 50), Some(200)),
        (blank(24, 9), None),
        (with_ends, Some(50)),
    ] {
        let maze = generate_maze(&plot, &Recipe { moves, ..PLAIN }, &Budget::default()).unwrap();
        let open = oracle::open_squares(&maze);
        let edges: usize = open
            .iter()
            .map(|&square| oracle::neighbours(&maze, Leaper::KNIGHT, square).len())
            .sum();
        let reached = oracle::distances(&maze, Leaper::KNIGHT, maze.start().unwrap()).len();
        assert_eq!((reached, edges), (open.len(), 2 * (open.len() - 1)));
        let path = oracle::shortest_paths(&maze, Leaper::KNIGHT, 1).remove(0);
        let ninth = |square: &knightpath::Square| {
            (
                3 * square.row / plot.size().height,
                3 * square.col / plot.size().width,
            )
        };
        assert!(
            path.iter()
                .map(ninth)
                .collect::<std::collections::HashSet<_>>()
                .len()
                >= 7
        );
        assert!(2 * path.len() <= open.len() && moves.is_none_or(|moves| moves + 1 == path.len()));
        assert!(plot.start().is_none() || only_adds_blocks(&plot, &maze));
    }
}

#[test]
fn hopeless_recipes_end_at_once() {
    assert_eq!(
        generate(&blank(2, 2), &PLAIN, &Budget::default()),
        Err(Stopped)
    );
    assert_eq!(
        generate(
            &blank(4, 4),
            &Recipe {
                moves: Some(16),
                ..PLAIN
            },
            &Budget::default()
        ),
        Err(Stopped)
    );
}

#[test]
fn trials_keep_within_any_size_and_include_the_hard_kinds() {
    for largest in [
        Size::new(1, 2),
        Size::new(7, 1),
        Size::new(3, 9),
        Size::new(50, 50),
    ] {
        let problem = Problem::plain(BoardForm::Rows);
        let trials: Vec<Board> = Trials::new(&problem, Some(largest), 1)
            .take(100)
            .chain(
                Trials::new(&problem, Some(largest), 1)
                    .at_the_limit()
                    .concat(),
            )
            .map(|case| problem.board(&case).unwrap())
            .collect();
        assert!(
            trials
                .iter()
                .all(|board| board.size().width <= largest.width
                    && board.size().height <= largest.height)
        );
        assert!(
            trials
                .iter()
                .all(|board| board.to_string().parse().as_ref() == Ok(board))
        );
        assert!(trials.iter().any(|board| board.size() == largest));
        assert!(
            largest.width < 50
                || trials
                    .iter()
                    .any(|board| oracle::moves(board, Leaper::KNIGHT) > Some(300))
        );
    }
}

#[test]
fn shrinking_finds_a_small_plain_board() {
    let board = made(
        30,
        Recipe {
            moves: Some(20),
            ..PLAIN
        },
    );
    let problem = Problem::plain(BoardForm::Rows);
    let case = problem.case(&board, Leaper::KNIGHT).unwrap();
    let shrunk = shrink(&problem, vec![case], |cases| {
        Some(oracle::moves(&problem.board(&cases[0]).unwrap(), Leaper::KNIGHT) >= Some(2))
    });
    let shrunk = problem.board(&shrunk[0]).unwrap();
    assert!(
        shrunk.size().area() <= 12 && shrunk.open_count() == shrunk.size().area(),
        "{shrunk}"
    );
    assert!(oracle::moves(&shrunk, Leaper::KNIGHT) >= Some(2));
}

#[test]
fn graded_puzzles_have_their_length_one_path_and_forks() {
    let own: Board =
        "........\n.X......\n......D.\n........\n........\n........\n..S.....\n........"
            .parse()
            .unwrap();
    for (difficulty, lengths) in [
        (Difficulty::Easy, 4..=6),
        (Difficulty::Medium, 8..=12),
        (Difficulty::Hard, 14..=99),
    ] {
        for seed in 0..3 {
            let given = if seed % 4 == 0 {
                own.clone()
            } else {
                Board::new(Size::new(8 + seed % 3, 8)).unwrap()
            };
            let recipe = Recipe {
                seed: seed as u64,
                ..PLAIN
            };
            let board = generate_graded(&given, &recipe, difficulty, &Budget::default()).unwrap();
            let onward = |&square: &Square| oracle::neighbours(&board, Leaper::KNIGHT, square);
            let costed = |square: &Square| onward(square).into_iter().map(|to| (to, 1));
            let is_end = |&square: &Square| Some(square) == board.destination();
            let (paths, moves) = pathfinding::prelude::astar_bag_collect(
                &board.start().unwrap(),
                costed,
                |_| 0,
                is_end,
            )
            .unwrap();
            assert!(paths.len() == 1 && lengths.contains(&moves), "{board}");
            let aside = |square: &Square| {
                onward(square)
                    .into_iter()
                    .filter(|to| !paths[0].contains(to))
            };
            let is_fork = |square: &&Square| aside(square).any(|first| aside(&first).count() > 0);
            let forks = paths[0][..moves].iter().filter(is_fork).count();
            assert!(
                difficulty == Difficulty::Easy || 2 * forks >= moves,
                "{board}"
            );
            assert!(
                given
                    .start()
                    .is_none_or(|start| board.start() == Some(start))
            );
        }
    }
}
