//! Reading back the JSON that `solve` and `tour` write.

use serde::Deserialize;

use super::ReadError;
use crate::board::{MAX_SIDE, Square};

#[derive(Deserialize)]
pub(super) struct Record {
    pub moves: Option<i64>,
    pub width: Option<i64>,
    pub height: Option<i64>,
    #[serde(default)]
    blocked: Vec<[i64; 2]>,
    path: Option<Vec<[i64; 2]>>,
}

impl Record {
    /// `None` if `text` is not a JSON object. A list of pairs in braces is not one.
    pub fn read(text: &str) -> Option<Result<Self, ReadError>> {
        let is_object = text
            .trim_start()
            .strip_prefix('{')?
            .trim_start()
            .starts_with('"')
            && text.contains(':');
        is_object.then(|| {
            serde_json::from_str(text)
                .map_err(|cause| ReadError::whole(format!("in this JSON, {cause}")))
        })
    }

    pub fn blocked(&self) -> impl Iterator<Item = Square> {
        self.blocked.iter().copied().map(square)
    }

    pub fn into_path(self) -> Option<Vec<Square>> {
        Some(self.path?.into_iter().map(square).collect())
    }
}

fn square(pair: [i64; 2]) -> Square {
    let [row, col] = pair.map(|value| value.clamp(-MAX_SIDE, MAX_SIDE));
    Square::new(row, col)
}
