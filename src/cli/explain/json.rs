//! The explanation for scripts.

use std::io::{self, Write};

use knightpath::internal::chess::Hindrance;
use knightpath::internal::format::{JsonSquares, write_json};
use knightpath::internal::path::Change;

use super::Explanation;

#[derive(serde::Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    answer: Option<AnswerJson>,
    reachable: usize,
    farthest: usize,
    #[serde(flatten)]
    squares: Option<SquaresJson<'a>>,
    farthest_squares: JsonSquares<'a>,
}

#[derive(serde::Serialize)]
struct AnswerJson {
    moves: i64,
    shortest_paths: String,
}

#[derive(serde::Serialize)]
struct SquaresJson<'a> {
    forced: JsonSquares<'a>,
    unblock: Option<JsonSquares<'a>>,
    cut: Option<JsonSquares<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<Vec<[i64; 3]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_the_way: Option<Vec<HindranceJson>>,
}

#[derive(serde::Serialize)]
struct HindranceJson {
    square: [i64; 2],
    piece: char,
    moves_without: Option<usize>,
}

fn or_minus_one(moves: Option<usize>) -> i64 {
    moves.map_or(-1, |moves| moves as i64)
}

impl Explanation<'_> {
    pub(super) fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let triple =
            |&Change { square, moves }: &Change| [square.row, square.col, or_minus_one(moves)];
        let in_the_way = |hindrance: &Hindrance| HindranceJson {
            square: [hindrance.square.row, hindrance.square.col],
            piece: hindrance.piece.letter(),
            moves_without: hindrance.moves_without,
        };
        let farthest = self.distances.farthest_squares();
        let json = Json {
            answer: self.journey.as_ref().map(|journey| AnswerJson {
                moves: or_minus_one(journey.moves),
                shortest_paths: journey.routes.count().to_string(),
            }),
            reachable: self.distances.reachable(),
            farthest: self.distances.farthest(),
            squares: self.journey.as_ref().map(|journey| SquaresJson {
                forced: JsonSquares(journey.routes.forced()),
                unblock: journey.unblock.as_deref().map(JsonSquares),
                cut: journey.cut.as_deref().map(JsonSquares),
                what_if: journey
                    .changes
                    .as_ref()
                    .map(|changes| changes.iter().map(triple).collect()),
                in_the_way: journey
                    .hindrances
                    .as_ref()
                    .map(|hindrances| hindrances.iter().map(in_the_way).collect()),
            }),
            farthest_squares: JsonSquares(&farthest),
        };
        write_json(out, &json)
    }
}
