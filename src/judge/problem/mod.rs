//! Judges' problems. Each is a data file that gives its input, its limits and its output.

mod case;
mod file;
mod judging;
mod label;
mod limits;
mod output;
mod read;
mod rules;
mod write;

use std::{collections::BTreeMap, num::NonZeroUsize};

pub use case::Case;

use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    Leaper, Size, Square,
    board::{MAX_SIDE, MAX_SQUARES, PairOrder, Pairs},
};

const MAX_REACH: i64 = MAX_SIDE / 2;
/// Plain boards are tried up to the limit of Topcoder's problem, unless another is asked for.
const PLAIN_LIMIT: Size = Size::new(50, 50);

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

/// The keys of a problem file, which `docs/stress.md` describes, and what follows from them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Problem {
    pub title: String,
    pub aliases: Vec<String>,
    cases: Cases,
    most_cases: Option<NonZeroUsize>,
    last_line: Option<String>,
    input: Vec<Line>,
    pub numbers: BTreeMap<String, [i64; 2]>,
    squares: Naming,
    order: PairOrder,
    symbols: Symbols,
    /// Where edges are missing, these bound the squares that are asked about.
    sides: [i64; 2],
    endless: bool,
    /// The end lies within so many rows and columns, together, of the start.
    reach: Option<i64>,
    least_blocks: usize,
    most_blocks: Option<usize>,
    /// Unless the input gives the leap.
    #[serde(deserialize_with = "piece")]
    pub piece: Leaper,
    equal_ends: bool,
    path_exists: bool,
    output: Output,
    no_path: Option<String>,

    #[serde(skip)]
    edges: Edges,
    /// Which of the two a case has. One that the input does not give is the top-left square.
    #[serde(skip)]
    has_start: bool,
    #[serde(skip)]
    pub has_end: bool,
    /// The right output is whatever a trusted program prints, and the question need not be ours.
    #[serde(skip)]
    pub is_referred: bool,
}

fn piece<'de, D: Deserializer<'de>>(value: D) -> Result<Leaper, D::Error> {
    String::deserialize(value)?.parse().map_err(Error::custom)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Edges {
    #[default]
    All,
    TopAndLeft,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cases {
    #[default]
    One,
    Counted,
    ToTheEnd,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Naming {
    #[serde(rename = "from-0")]
    FromZero,
    #[default]
    #[serde(rename = "from-1")]
    FromOne,
    Algebraic,
    AlgebraicCapitals,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Symbols {
    open: String,
    blocked: String,
    start: Option<char>,
    end: Option<char>,
}

/// Those of a saved board.
impl Default for Symbols {
    fn default() -> Self {
        Self {
            open: ".".into(),
            blocked: "X".into(),
            start: Some('S'),
            end: Some('D'),
        }
    }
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

#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::EnumString)]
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
    /// One of the problem's `numbers`.
    #[strum(default)]
    Number(String),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
struct Line(Vec<Field>);

impl From<String> for Line {
    fn from(line: String) -> Self {
        Self(line.split_whitespace().flat_map(str::parse).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "String")]
enum Output {
    /// With names in braces for what goes in.
    Line(String),
    Distances,
    /// Whatever `check-path` calls right. Ours is the number of moves.
    Answer,
    /// The same, but ours is the squares.
    Path,
    /// Whatever `check-tour` calls a tour.
    Tour,
}

impl Default for Output {
    fn default() -> Self {
        Self::Line("{moves}".into())
    }
}

impl From<String> for Output {
    fn from(line: String) -> Self {
        match line.as_str() {
            "{distances}" => Self::Distances,
            "{path}" => Self::Path,
            "{tour}" => Self::Tour,
            _ => Self::Line(line),
        }
    }
}

/// How a plain board is given.
#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum BoardForm {
    /// A line "ROWS COLS", then the rows
    #[default]
    Sized,
    /// The rows alone
    Rows,
    /// {"S..", "..D"}
    Braces,
}

impl Problem {
    /// The text of the built-in problem with this name or alias.
    pub fn built_in(name: &str) -> Option<&'static str> {
        let is_meant = |own: &str| own.eq_ignore_ascii_case(name);
        let has_alias = |text: &str| {
            text.parse()
                .is_ok_and(|problem: Self| problem.aliases.iter().any(|alias| is_meant(alias)))
        };
        PROBLEMS
            .into_iter()
            .find_map(|(own, text)| (is_meant(own) || has_alias(text)).then_some(text))
    }

    /// Topcoder's problem, on a board of any size, in a form of the user's choice, and with any form of answer.
    pub fn plain(form: BoardForm) -> Self {
        let input = match form {
            BoardForm::Sized => "rows columns,grid",
            BoardForm::Rows => "grid",
            BoardForm::Braces => "braced-grid",
        };
        Self {
            input: input
                .split(',')
                .map(|line| line.to_owned().into())
                .collect(),
            sides: [1, MAX_SQUARES as i64],
            squares: Naming::Algebraic,
            output: Output::Answer,
            ..include_str!("../../../assets/problems/topcoder.toml")
                .parse()
                .expect("the tests read every built-in file")
        }
    }

    pub fn is_plain(&self) -> bool {
        self.output == Output::Answer
    }

    /// Plain boards are for the piece that the user has chosen. A judge's problem keeps its own.
    pub fn offered(&self, leaper: Leaper) -> Self {
        Self {
            piece: if self.is_plain() { leaper } else { self.piece },
            ..self.clone()
        }
    }

    pub fn asks_distances(&self) -> bool {
        self.output == Output::Distances && !self.is_referred
    }

    /// Whether an output has to be judged, since it cannot be compared with the right one.
    pub fn has_many_answers(&self) -> bool {
        matches!(self.output, Output::Answer | Output::Path | Output::Tour) && !self.is_referred
    }

    /// How many cases one input may hold.
    pub fn most_cases(&self) -> usize {
        if self.cases == Cases::One {
            1
        } else {
            self.most_cases.map_or(usize::MAX, usize::from)
        }
    }

    pub fn least_side(&self) -> i64 {
        self.sides[0]
    }

    pub fn largest(&self) -> Size {
        Size::new(self.sides[1], self.sides[1])
    }

    /// The largest size that is tried unasked.
    pub fn usual_limit(&self) -> Size {
        if self.is_plain() {
            PLAIN_LIMIT
        } else {
            self.largest()
        }
    }

    /// The nearest size that it allows within `limit`. On an endless board, that bounds only the ends.
    pub fn nearest_size(&self, size: Size, limit: Size) -> Size {
        let width = size.width.clamp(self.sides[0], limit.width);
        let height = size.height.clamp(self.sides[0], limit.height);
        if self.has(Field::Side) {
            let side = width.max(height).min(limit.width).min(limit.height);
            return Size::new(side, side);
        }
        Size::new(width, height)
    }

    pub fn most_blocks(&self) -> usize {
        if self.has_blocks() {
            self.most_blocks.unwrap_or(usize::MAX)
        } else {
            0
        }
    }

    fn no_path(&self) -> &str {
        self.no_path.as_deref().unwrap_or("-1")
    }

    fn is_algebraic(&self) -> bool {
        matches!(self.squares, Naming::Algebraic | Naming::AlgebraicCapitals)
    }

    /// How the numbers of a case whose start is `start` name its squares.
    fn pairs(&self, start: Square) -> Pairs {
        let origin = match (self.edges, self.squares) {
            (Edges::None, _) => start,
            (_, Naming::FromOne) => Square::new(-1, -1),
            _ => Square::default(),
        };
        Pairs {
            order: self.order,
            origin,
        }
    }

    fn fields(&self) -> impl Iterator<Item = &Field> {
        self.input.iter().flat_map(|line| &line.0)
    }

    fn has(&self, field: Field) -> bool {
        self.fields().any(|own| *own == field)
    }

    fn has_grid(&self) -> bool {
        self.fields()
            .any(|field| matches!(field, Field::Grid | Field::SpacedGrid | Field::BracedGrid))
    }

    pub fn has_blocks(&self) -> bool {
        self.has_grid() || self.has(Field::Blocks)
    }

    pub fn gives_leap(&self) -> bool {
        self.has(Field::Leap)
    }

    fn gives_size(&self) -> bool {
        self.has(Field::Side) || self.has(Field::Rows) || self.has(Field::BracedGrid)
    }

    pub fn gives_start(&self) -> bool {
        self.has(Field::Start) || (self.has_grid() && self.symbols.start.is_some())
    }

    pub fn gives_end(&self) -> bool {
        self.has(Field::End) || (self.has_grid() && self.symbols.end.is_some())
    }
}
