use knightpath::internal::puzzle::{Recipe, Trials, generate, shrink};
use knightpath::internal::{Budget, Stopped};
use knightpath::{Board, Leaper, Size};

use crate::boards::blank;
use crate::oracle;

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
        let trials: Vec<Board> = Trials::new(largest, Leaper::KNIGHT, 1)
            .take(100)
            .map(|(_, board)| board)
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
    let shrunk = shrink(board, Leaper::KNIGHT, |board| {
        Some(oracle::moves(board, Leaper::KNIGHT) >= Some(2))
    });
    assert!(
        shrunk.size().area() <= 12 && shrunk.open_count() == shrunk.size().area(),
        "{shrunk}"
    );
    assert!(oracle::moves(&shrunk, Leaper::KNIGHT) >= Some(2));
}
