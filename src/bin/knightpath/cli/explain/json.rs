//! The explanation for scripts.

use knightpath::analysis::InTheWay;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::Explanation;

fn or_minus_one(moves: Option<usize>) -> i64 {
    moves.map_or(-1, |moves| moves as i64)
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let distances = &self.analysis.distances;
        let mut map = serializer.serialize_map(None)?;
        if let Some(journey) = &self.journey {
            map.serialize_entry("moves", &or_minus_one(journey.moves))?;
            map.serialize_entry("shortest_paths", &journey.routes.count.to_string())?;
            map.serialize_entry("forced", &journey.routes.forced)?;
            map.serialize_entry("unblock", &journey.unblock)?;
            map.serialize_entry("cut", &journey.cut.as_ref().ok())?;
            map.serialize_entry("forks", &self.analysis.forks)?;
            if let InTheWay::Pieces(hindrances) = &journey.in_the_way {
                let pieces = hindrances.iter().map(|hindrance| {
                    json!({
                        "square": hindrance.square,
                        "piece": hindrance.piece.letter(),
                        "moves_without": hindrance.moves_without,
                    })
                });
                map.serialize_entry("in_the_way", &Vec::from_iter(pieces))?;
            }
        }
        if let Some(Ok(changes)) = &self.changes {
            let triples = changes.iter().map(|change| {
                [
                    change.square.row,
                    change.square.col,
                    or_minus_one(change.moves),
                ]
            });
            map.serialize_entry("what_if", &Vec::from_iter(triples))?;
        }
        map.serialize_entry("reachable", &distances.reachable())?;
        map.serialize_entry("farthest", &distances.farthest())?;
        map.serialize_entry("farthest_squares", &distances.farthest_squares())?;
        map.end()
    }
}
