//! A contest solver for the tests of `stress`. Its argument chooses a bug.

use std::collections::{HashMap, VecDeque};

fn main() {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = text
        .split(|symbol| !"SDX.".contains(symbol))
        .filter(|row| !row.is_empty())
        .collect();
    // Like a real solution, it trusts the size line.
    if let Some((height, width)) = text.lines().next().and_then(|line| line.split_once(' '))
        && let Ok(height) = height.parse()
    {
        assert_eq!(
            (rows.len(), rows[0].len()),
            (height, width.parse().unwrap())
        );
    }
    let squares = || {
        (0..).zip(&rows).flat_map(|(row, line)| {
            (0..)
                .zip(line.chars())
                .map(move |(col, symbol)| ((row, col), symbol))
        })
    };
    let board: HashMap<(i32, i32), char> = squares().collect();
    let [start, end] =
        ['S', 'D'].map(|letter| squares().find(|square| square.1 == letter).unwrap().0);
    assert!(
        bug != "crashes-when-tall" || rows.len() < 9,
        "index out of range"
    );

    let is_near =
        |at: i32, a: i32, b: i32| bug != "crops" || (a.min(b) - 2..=a.max(b) + 2).contains(&at);
    let leaps = [
        (1, 2),
        (2, 1),
        (-1, 2),
        (-2, 1),
        (1, -2),
        (2, -1),
        (-1, -2),
        (-2, -1),
    ];
    let mut moves = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        for leap in &leaps[..if bug == "lacks-a-move" { 7 } else { 8 }] {
            let next = (here.0 + leap.0, here.1 + leap.1);
            let is_open = board.get(&next).is_some_and(|&symbol| symbol != 'X');
            if is_open
                && is_near(next.0, start.0, end.0)
                && is_near(next.1, start.1, end.1)
                && !moves.contains_key(&next)
            {
                moves.insert(next, moves[&here] + 1);
                queue.push_back(next);
            }
        }
    }
    println!(
        "{}",
        moves
            .get(&end)
            .copied()
            .unwrap_or(if bug == "zero-for-none" { 0 } else { -1 })
    );
}
