//! Judges' problems. Each is a data file that gives its input, its limits and its output.

mod case;
mod output;
mod plain;
mod read;
mod write;

pub use case::Case;
pub use output::Fault;
use output::Output;
pub use plain::BoardForm;
use serde::Deserialize;

use crate::board::{Leaper, MAX_SIDE, MAX_SQUARES, Size};
use crate::words::excerpt;

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/problems/", $name, ".toml")))),*]
    };
}

/// Each name, and the text of its file.
pub const PROBLEMS: [(&str, &str); 12] = built_in!(
    "cses-3217",
    "cses-3218",
    "kattis-grasshopper",
    "kattis-knightjump",
    "luogu-1443",
    "noi-knightmoves",
    "poj-1915",
    "spoj-nakanj",
    "topcoder",
    "usaco-cow",
    "usaco-lilypad",
    "uva-439"
);

/// `docs/stress.md` describes the keys.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Problem {
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    cases: Cases,
    most_cases: Option<usize>,
    input: Vec<Line>,
    #[serde(default)]
    squares: Naming,
    symbols: Option<Symbols>,
    sides: [i64; 2],
    /// The board has a top and a left edge only. Its sides then bound the squares that are asked about.
    #[serde(default)]
    endless: bool,
    #[serde(default)]
    equal_ends: bool,
    #[serde(default)]
    path_exists: bool,
    most_blocks: Option<usize>,
    #[serde(default)]
    output: Output,
    no_path: Option<String>,
    #[serde(skip)]
    piece: Option<Leaper>,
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

#[derive(Debug, thiserror::Error)]
pub enum ProblemError {
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    #[error("{0}")]
    Senseless(&'static str),
}

impl std::str::FromStr for Problem {
    type Err = ProblemError;

    fn from_str(text: &str) -> Result<Self, ProblemError> {
        let problem: Self = toml::from_str(text)?;
        match problem.contradiction() {
            Some(why) => Err(ProblemError::Senseless(why)),
            None => Ok(problem),
        }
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

    /// Whether it asks for every square's distance, and so has no end.
    pub fn asks_distances(&self) -> bool {
        self.output == Output::Distances
    }

    /// How many cases one input may hold.
    pub fn most_cases(&self) -> usize {
        match self.cases {
            Cases::One => 1,
            Cases::Counted | Cases::ToTheEnd => self.most_cases.unwrap_or(usize::MAX),
        }
    }

    pub fn largest(&self) -> Size {
        Size::new(self.sides[1], self.sides[1])
    }

    /// The nearest size that it allows within `limit`. On an endless board, that bounds only the ends.
    pub(super) fn nearest_size(&self, size: Size, limit: Size) -> Size {
        let least = if self.endless { 1 } else { self.sides[0] };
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

    /// Unless the input gives the leap.
    pub(super) fn piece(&self) -> Leaper {
        self.piece.unwrap_or(Leaper::KNIGHT)
    }

    pub(super) fn gives_leap(&self) -> bool {
        self.has(Field::Leap)
    }

    pub(super) fn most_blocks(&self) -> usize {
        self.most_blocks.unwrap_or(usize::MAX)
    }

    fn fields(&self) -> impl Iterator<Item = Field> {
        self.input.iter().flat_map(|line| line.0.iter().copied())
    }

    fn has(&self, field: Field) -> bool {
        self.fields().any(|own| own == field)
    }

    fn has_symbol_grid(&self) -> bool {
        self.has(Field::Grid) || self.has(Field::SpacedGrid)
    }

    pub(super) fn has_blocks(&self) -> bool {
        self.symbols.is_some() || self.has(Field::BracedGrid) || self.has(Field::Blocks)
    }

    fn gives_size(&self) -> bool {
        self.has(Field::Side) || self.has(Field::Rows) || self.has(Field::BracedGrid)
    }

    /// An end that the input does not give is the top-left square.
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

    /// The first way in which the keys disagree.
    fn contradiction(&self) -> Option<&'static str> {
        let [least, most] = self.sides;
        let fields: Vec<Field> = self.fields().collect();
        let is_size = |field: &Field| matches!(field, Field::Side | Field::Rows | Field::Columns);
        let is_grid =
            |field: &&Field| matches!(field, Field::Grid | Field::SpacedGrid | Field::Blocks);
        let needs_squares = self.has_blocks() || self.has(Field::Leap) || self.asks_distances();
        let symbols: Vec<char> = self.symbols.iter().flat_map(Symbols::all).collect();
        let faults = [
            (
                fields.is_empty() || self.input.iter().any(|line| line.0.is_empty()),
                "input needs a word for each line",
            ),
            (has_repeat(&fields), "input has a word twice"),
            (
                !(1 <= least && least <= most && most <= MAX_SIDE / 2),
                "sides is the least and the greatest side, from 1",
            ),
            (self.most_cases == Some(0), "most-cases is at least 1"),
            (
                self.has(Field::Rows) != self.has(Field::Columns)
                    || (self.has(Field::Side) && self.has(Field::Rows)),
                "input gives the size as side, or as rows and columns",
            ),
            (
                !self.gives_size() && least != most,
                "input gives no size, so the two sides must be equal",
            ),
            (
                fields
                    .iter()
                    .skip_while(|field| !is_grid(field))
                    .any(is_size),
                "input gives the size before the grid or the blocks",
            ),
            (
                fields.iter().filter(is_grid).count() > 1,
                "input has one grid or list of blocks",
            ),
            (
                self.has(Field::BracedGrid) && (fields.len() > 1 || self.cases != Cases::One),
                "braced-grid is the whole input",
            ),
            (
                self.has_symbol_grid() != self.symbols.is_some(),
                "symbols goes with grid or spaced-grid, and they need it",
            ),
            (
                self.symbols
                    .as_ref()
                    .is_some_and(|symbols| symbols.open.is_empty() || symbols.blocked.is_empty())
                    || has_repeat(&symbols)
                    || symbols.iter().any(|symbol| symbol.is_whitespace()),
                "symbols needs different, visible characters for open and blocked squares and the ends",
            ),
            (
                (self.has(Field::Start) && self.start_symbol().is_some())
                    || (self.has(Field::End) && self.end_symbol().is_some()),
                "an end is given in input or by a symbol, not both",
            ),
            (
                self.asks_distances() && self.gives_end(),
                "{distances} needs no end",
            ),
            (
                !self.asks_distances() && !self.gives_start() && !self.gives_end(),
                "input gives neither a start nor an end",
            ),
            (
                matches!(&self.output, Output::Line(line) if !line.contains("{moves}")),
                "output is \"{distances}\", or holds {moves}",
            ),
            (
                needs_squares && (self.endless || self.largest().area() > MAX_SQUARES),
                "with blocks, a leap or {distances}, the board cannot be endless or have sides over 8192",
            ),
            (
                self.endless && (self.gives_size() || self.squares == Naming::Algebraic),
                "an endless board has no size in its input, and no algebraic squares",
            ),
        ];
        faults
            .into_iter()
            .find(|&(is_so, _)| is_so)
            .map(|(_, why)| why)
    }
}

fn has_repeat<T: PartialEq>(items: &[T]) -> bool {
    (1..items.len()).any(|at| items[..at].contains(&items[at]))
}
