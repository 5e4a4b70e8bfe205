//! Seeded random boards for the property tests.

use knightpath::{Board, Leaper, Size};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, RngSeed},
};

/// So many cases, or as many times more as `TEST_EFFORT` says.
pub fn effort(cases: u64) -> u64 {
    let times = std::env::var("TEST_EFFORT")
        .ok()
        .and_then(|times| times.parse().ok());
    cases * times.unwrap_or(1)
}

pub fn cases(count: u32) -> ProptestConfig {
    ProptestConfig {
        cases: effort(count.into()) as u32,
        // The default generator is slow when it is not optimised.
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn blank(width: i64, height: i64) -> Board {
    Board::new(Size::new(width, height)).unwrap()
}

/// Up to `side` squares each way and `density` percent blocked, with a start and a destination that may coincide.
pub fn boards(side: i64, density: u8) -> impl Strategy<Value = Board> {
    (1..=side, 1..=side, 0..=density).prop_flat_map(|(width, height, density)| {
        let area = (width * height) as usize;
        (prop::collection::vec(0..100u8, area), 0..area, 0..area).prop_map(
            move |(rolls, start, destination)| {
                let mut board = blank(width, height);
                let squares: Vec<_> = board.size().squares().collect();
                for (&square, roll) in squares.iter().zip(rolls) {
                    board.set_blocked(square, roll < density);
                }
                board.set_start(Some(squares[start]));
                board.set_destination(Some(squares[destination]));
                board
            },
        )
    })
}

pub fn leapers(longest: u32) -> impl Strategy<Value = Leaper> {
    prop_oneof![
        Just(Leaper::KNIGHT),
        (0..=longest, 1..=longest).prop_map(|(a, b)| Leaper::new(a, b).unwrap())
    ]
}
