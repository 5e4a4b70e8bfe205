//! Finds the hardest puzzle on a board: the two squares that take a knight the most moves. Then it looks for an open
//! tour from the first of them.
//!
//! `cargo run --example hardest_puzzle < assets/boards/courtyard.txt`

use std::{error::Error, io, time::Duration};

use knightpath::{Board, Leaper, Square, TourSearch, distances_from};

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = io::read_to_string(io::stdin())?.parse()?;
    let names = |squares: &[Square]| {
        let names: Vec<String> = squares.iter().map(|&square| board.name(square)).collect();
        names.join(" ")
    };

    let mut hardest = Vec::new();
    for start in board.open_squares() {
        let distances = distances_from(&board, Leaper::KNIGHT, start)?;
        if distances.farthest() >= hardest.len() {
            let end = distances.farthest_squares()[0];
            hardest = distances
                .path_to(end)
                .ok_or("the farthest square is in reach")?;
        }
    }
    let &start = hardest.first().ok_or("the board has no open square")?;
    println!("{} moves: {}", hardest.len() - 1, names(&hardest));

    let search = TourSearch::open()
        .start(start)
        .time_limit(Duration::from_secs(2));
    match search.find(&board) {
        Ok(tour) => println!("A tour: {}", names(&tour)),
        Err(why) => println!("No tour. {why}"),
    }
    Ok(())
}
