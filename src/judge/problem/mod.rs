//! Judges' problems. Each is a data file that gives its input, its limits and its output.

mod case;
mod fault;
mod file;
mod label;
mod output;
mod plain;
mod read;
mod write;

use std::ops::RangeInclusive;

pub use case::Case;
pub use fault::Fault;
pub use file::ProblemError;
use output::Output;
pub use plain::BoardForm;
use serde::Deserialize;

use crate::board::{Leaper, MAX_SIDE, Size, Square};
use crate::board::{PairOrder, Pairs};
use crate::words::excerpt;

const MAX_REACH: i64 = MAX_SIDE / 2;

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/problems/", $name, ".toml")))),*]
    };
}

/// Each name, and the text of its file.
pub const PROBLEMS: [(&str, &str); 15] = built_in!(
    "cses-1689",
    "cses-3217",
    "cses-3218",
    "kattis-grasshopper",
    "kattis-knightjump",
    "leetcode-1197",
    "luogu-1443",
    "noi-knightmoves",
    "odin-travails",
    "poj-1915",
    "spoj-nakanj",
    "topcoder",
    "usaco-cow",
    "usaco-lilypad",
    "uva-439"
);

#[derive(Clone, Debug)]
pub struct Problem {
    pub title: String,
    pub aliases: Vec<String>,
    cases: Cases,
    most_cases: Option<usize>,
    input: Vec<Line>,
    squares: Naming,
    order: PairOrder,
    symbols: Option<Symbols>,
    edges: Edges,
    /// Where edges are missing, they bound the squares that are asked about.
    sides: RangeInclusive<i64>,
    blocks: RangeInclusive<usize>,
    /// Unless the input gives the leap.
    piece: Leaper,
    /// Which of the two a case has. One that the input does not give is the top-left square.
    has_start: bool,
    has_end: bool,
    equal_ends: bool,
    path_exists: bool,
    output: Output,
    no_path: String,
    /// It is no judge's, and stands for a board as we save it.
    is_plain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Edges {
    All,
    TopAndLeft,
    /// The end lies within so many rows and columns, together, of the start.
    None {
        reach: i64,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cases {
    #[default]
    One,
    Counted,
    ToTheEnd,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
enum Naming {
    #[serde(rename = "from-0")]
    FromZero,
    #[default]
    #[serde(rename = "from-1")]
    FromOne,
    #[serde(rename = "algebraic")]
    Algebraic,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Symbols {
    open: String,
    blocked: String,
    start: Option<char>,
    end: Option<char>,
}

impl Symbols {
    fn all(&self) -> impl Iterator<Item = char> {
        self.open
            .chars()
            .chain(self.blocked.chars())
            .chain(self.start)
            .chain(self.end)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Field {
    Side,
    Rows,
    Columns,
    Leap,
    Start,
    End,
    Blocks,
    Grid,
    SpacedGrid,
    BracedGrid,
    /// The same on one line, for plain boards.
    #[strum(disabled)]
    BracedLine,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Line(Vec<Field>);

impl TryFrom<String> for Line {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        let field = |word: &str| {
            let known = <Field as strum::VariantNames>::VARIANTS.join(", ");
            word.parse()
                .map_err(|_| format!("\"{}\" is none of: {known}", excerpt(word)))
        };
        line.split_whitespace()
            .map(field)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl Problem {
    /// The text of the built-in problem with this name or alias.
    pub fn built_in(name: &str) -> Option<&'static str> {
        let has_alias = |text: &str| {
            text.parse().is_ok_and(|problem: Self| {
                problem
                    .aliases
                    .iter()
                    .any(|alias| alias.eq_ignore_ascii_case(name))
            })
        };
        PROBLEMS
            .iter()
            .find(|(own, text)| own.eq_ignore_ascii_case(name) || has_alias(text))
            .map(|&(_, text)| text)
    }

    pub fn asks_distances(&self) -> bool {
        self.output == Output::Distances
    }

    /// The same input, with the right output left to a trusted program. A path or a tour is still judged here.
    pub fn referred(mut self) -> Self {
        if !matches!(self.output, Output::Path | Output::Tour) {
            self.output = Output::Reference;
        }
        self
    }

    pub fn is_referred(&self) -> bool {
        self.output == Output::Reference
    }

    /// Whether an output has to be judged, since it cannot be compared with the right one.
    pub fn has_many_answers(&self) -> bool {
        matches!(self.output, Output::Answer | Output::Path | Output::Tour)
    }

    /// How many cases one input may hold.
    pub fn most_cases(&self) -> usize {
        match self.cases {
            Cases::One => 1,
            Cases::Counted | Cases::ToTheEnd => self.most_cases.unwrap_or(usize::MAX),
        }
    }

    pub fn least_side(&self) -> i64 {
        *self.sides.start()
    }

    pub fn largest(&self) -> Size {
        Size::new(*self.sides.end(), *self.sides.end())
    }

    /// The nearest size that it allows within `limit`. On an endless board, that bounds only the ends.
    pub(super) fn nearest_size(&self, size: Size, limit: Size) -> Size {
        let least = self.least_side();
        let (width, height) = (
            size.width.clamp(least, limit.width),
            size.height.clamp(least, limit.height),
        );
        if self.has(Field::Side) {
            let side = width.max(height).min(limit.width).min(limit.height);
            return Size::new(side, side);
        }
        Size::new(width, height)
    }

    pub(super) fn piece(&self) -> Leaper {
        self.piece
    }

    pub(super) fn gives_leap(&self) -> bool {
        self.has(Field::Leap)
    }

    pub(super) fn most_blocks(&self) -> usize {
        *self.blocks.end()
    }

    /// How the numbers of a case whose start is `start` name its squares.
    fn pairs(&self, start: Square) -> Pairs {
        let origin = match (self.edges, self.squares) {
            (Edges::None { .. }, _) => start,
            (_, Naming::FromOne) => Square::new(-1, -1),
            (_, Naming::FromZero | Naming::Algebraic) => Square::default(),
        };
        Pairs {
            order: self.order,
            origin,
        }
    }

    fn fields(&self) -> impl Iterator<Item = Field> {
        self.input.iter().flat_map(|line| line.0.iter().copied())
    }

    fn has(&self, field: Field) -> bool {
        self.fields().any(|own| own == field)
    }

    pub(super) fn has_blocks(&self) -> bool {
        self.symbols.is_some() || self.has(Field::BracedGrid) || self.has(Field::Blocks)
    }

    fn gives_size(&self) -> bool {
        self.has(Field::Side) || self.has(Field::Rows) || self.has(Field::BracedGrid)
    }

    fn gives_start(&self) -> bool {
        self.has(Field::Start) || self.has(Field::BracedGrid) || self.start_symbol().is_some()
    }

    fn gives_end(&self) -> bool {
        self.has(Field::End) || self.has(Field::BracedGrid) || self.end_symbol().is_some()
    }

    fn start_symbol(&self) -> Option<char> {
        self.symbols.as_ref()?.start
    }

    fn end_symbol(&self) -> Option<char> {
        self.symbols.as_ref()?.end
    }
}
