//! The JSON that commands write, and reading it back.

use std::io::{self, Write};

use serde::{Deserialize, Serialize, Serializer};
use serde_json::ser::Formatter;

use super::error::Result;
use crate::{Board, Size, Square, board::MAX_SIDE, tour::Tour, words::printable};

/// Writes one line of JSON, as it goes.
pub fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out,
        Spaced::default(),
    ))?;
    writeln!(out)
}

/// The two lists are written straight from the tour, which may have millions of squares.
#[derive(Serialize)]
struct TourJson<'a> {
    kind: String,
    width: i64,
    height: i64,
    cycles: usize,
    #[serde(serialize_with = "blocked_squares")]
    blocked: &'a Tour,
    #[serde(serialize_with = "visited_squares")]
    path: &'a Tour,
}

fn blocked_squares<S: Serializer>(tour: &Tour, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tour.table.board().blocked_squares())
}

fn visited_squares<S: Serializer>(tour: &Tour, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tour.visits().map(|visit| visit.square))
}

pub fn write_tour_json(out: &mut dyn Write, tour: &Tour) -> io::Result<()> {
    let Size { width, height } = tour.table.size();
    let json = TourJson {
        kind: tour.kind().to_string(),
        width,
        height,
        cycles: tour.cycles,
        blocked: tour,
        path: tour,
    };
    write_json(out, &json)
}

/// A space after each comma and colon, except inside a list in a list: `{"path": [[1,0], [3,1]]}`.
#[derive(Default)]
struct Spaced {
    lists: usize,
}

impl Formatter for Spaced {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.lists += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.lists -= 1;
        out.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first {
            return Ok(());
        }
        out.write_all(if self.lists > 1 { b"," } else { b", " })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

#[derive(Deserialize)]
pub(super) struct Record {
    #[serde(alias = "steps", alias = "distance", alias = "count")]
    pub moves: Option<i64>,
    width: Option<i64>,
    height: Option<i64>,
    #[serde(default)]
    blocked: Vec<[i64; 2]>,
    path: Option<Vec<[i64; 2]>>,
}

impl Record {
    /// `None` if `text` is not a JSON object. A list of pairs in braces is not one.
    pub fn read(text: &str) -> Result<Option<Self>> {
        let inside = text.trim_start().strip_prefix('{');
        if !inside
            .is_some_and(|inside| inside.trim_start().starts_with('"') && inside.contains(':'))
        {
            return Ok(None);
        }
        Ok(serde_json::from_str(text)
            .map_err(|error| printable(&format!("in this JSON, {error}")))?)
    }

    /// The board that it describes, if it gives a size.
    pub fn board(&self) -> Result<Option<Board>> {
        let Some((width, height)) = self.width.zip(self.height) else {
            return Ok(None);
        };
        let mut board = Board::new(Size::new(width, height))?;
        for &pair in &self.blocked {
            board.set_blocked(square(pair), true);
        }
        Ok(Some(board))
    }

    pub fn into_path(self) -> Vec<Square> {
        self.path
            .unwrap_or_default()
            .into_iter()
            .map(square)
            .collect()
    }
}

fn square(pair: [i64; 2]) -> Square {
    let [row, col] = pair.map(|value| value.clamp(-MAX_SIDE, MAX_SIDE));
    Square::new(row, col)
}
