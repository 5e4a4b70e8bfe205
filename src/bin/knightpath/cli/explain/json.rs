//! The explanation for scripts.

use std::sync::Arc;

use knightpath::analysis::{Hindrance, InTheWay};
use knightpath::format::JsonSquares;
use knightpath::path::Change;
use knightpath::{Budget, Square, Stopped};

use super::{Explanation, Journey};

type Squares = JsonSquares<Arc<[Square]>>;

#[derive(serde::Serialize)]
pub struct Json {
    #[serde(flatten)]
    answer: Option<AnswerJson>,
    reachable: usize,
    farthest: usize,
    #[serde(flatten)]
    squares: Option<SquaresJson>,
    farthest_squares: Squares,
    #[serde(flatten)]
    grade: Option<GradeJson>,
}

#[derive(serde::Serialize)]
struct GradeJson {
    forks: Option<usize>,
}

#[derive(serde::Serialize)]
struct AnswerJson {
    moves: i64,
    shortest_paths: String,
}

#[derive(serde::Serialize)]
struct SquaresJson {
    forced: Squares,
    unblock: Option<Squares>,
    cut: Option<Squares>,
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

fn blocks(in_the_way: &InTheWay) -> Option<Arc<[Square]>> {
    match in_the_way {
        InTheWay::Blocks(blocks) => Some(blocks.clone()),
        InTheWay::Shape | InTheWay::Pieces(_) | InTheWay::Stop(_) => None,
    }
}

impl Json {
    pub(super) fn of(explanation: &Explanation, budget: &Budget) -> Result<Self, Stopped> {
        let (distances, journey) = (
            explanation.analysis.distances(),
            explanation.journey.as_ref(),
        );
        Ok(Self {
            answer: journey.map(|journey| AnswerJson {
                moves: or_minus_one(journey.moves),
                shortest_paths: journey.routes.count().to_string(),
            }),
            reachable: distances.reachable(),
            farthest: distances.farthest(),
            squares: journey
                .map(|journey| SquaresJson::of(explanation, journey, budget))
                .transpose()?,
            farthest_squares: JsonSquares(distances.farthest_squares().into()),
            grade: journey.map(|_| GradeJson {
                forks: explanation.analysis.forks(),
            }),
        })
    }
}

impl SquaresJson {
    fn of(explanation: &Explanation, journey: &Journey, budget: &Budget) -> Result<Self, Stopped> {
        let triple =
            |&Change { square, moves }: &Change| [square.row, square.col, or_minus_one(moves)];
        let hindrance = |hindrance: &Hindrance| HindranceJson {
            square: [hindrance.square.row, hindrance.square.col],
            piece: hindrance.piece.letter(),
            moves_without: hindrance.moves_without,
        };
        let (unblock, cut, in_the_way) = match &journey.in_the_way {
            InTheWay::Pieces(hindrances) => {
                let plain = explanation.analysis.as_blocks();
                let unblock = plain.in_the_way(budget)?.ok().as_ref().and_then(blocks);
                (
                    unblock,
                    plain.cut(budget)?,
                    Some(hindrances.iter().map(hindrance).collect()),
                )
            }
            other => (blocks(other), journey.cut.clone(), None),
        };
        let changes = explanation.changes.clone().and_then(Result::ok);
        Ok(Self {
            forced: JsonSquares(journey.routes.forced().into()),
            unblock: unblock.map(JsonSquares),
            cut: cut.ok().flatten().map(JsonSquares),
            what_if: changes.map(|changes| changes.iter().map(triple).collect()),
            in_the_way,
        })
    }
}
