//! A problem file, and the ways in which its keys can disagree.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::{Cases, Edges, Field, Line, MAX_REACH, Naming, Output, Problem, Symbols};
use crate::board::PairOrder;
use crate::board::{Leaper, MAX_SIDE, MAX_SQUARES};

/// For a piece whose distances have to be searched for.
const MAX_SEARCHED_REACH: i64 = 4000;

/// `docs/stress.md` describes the keys.
#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) struct File {
    #[serde(default)]
    title: String,
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(default)]
    cases: Cases,
    most_cases: Option<usize>,
    input: Vec<Line>,
    squares: Option<Naming>,
    order: Option<PairOrder>,
    symbols: Option<Symbols>,
    #[serde(default, deserialize_with = "piece")]
    piece: Option<Leaper>,
    reach: Option<i64>,
    sides: Option<[i64; 2]>,
    #[serde(default)]
    endless: bool,
    equal_ends: Option<bool>,
    path_exists: Option<bool>,
    least_blocks: Option<usize>,
    most_blocks: Option<usize>,
    output: Option<Output>,
    no_path: Option<String>,
}

fn piece<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Leaper>, D::Error> {
    let name = String::deserialize(value)?;
    name.parse().map(Some).map_err(D::Error::custom)
}

#[derive(Debug, thiserror::Error)]
pub enum ProblemError {
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    #[error("line {line}: {why}")]
    Senseless { line: usize, why: &'static str },
}

/// A key that does not go with the others.
struct Contradiction {
    key: &'static str,
    why: &'static str,
}

fn refuse(is_so: bool, key: &'static str, why: &'static str) -> Result<(), Contradiction> {
    if is_so {
        return Err(Contradiction { key, why });
    }
    Ok(())
}

impl FromStr for Problem {
    type Err = ProblemError;

    fn from_str(text: &str) -> Result<Self, ProblemError> {
        let file: File = toml::from_str(text)?;
        checked(file.clone().into(), &file, text)
    }
}

impl Problem {
    /// Like `parse` and then [`Self::referred`], but the file need not ask anything that we could answer.
    pub fn parse_referred(text: &str) -> Result<Self, ProblemError> {
        let file: File = toml::from_str(text)?;
        let mut problem = Self::from(file.clone()).referred();
        let speaks_of_a_path = file.output.is_some()
            || file.no_path.is_some()
            || file.equal_ends.is_some()
            || file.path_exists.is_some();
        let is_to_the_corner = problem.has_end && speaks_of_a_path && problem.gives_start();
        problem.has_end = problem.gives_end() || is_to_the_corner;
        problem.has_start = problem.gives_start() || problem.has_end;
        checked(problem, &file, text)
    }
}

fn checked(problem: Problem, file: &File, text: &str) -> Result<Problem, ProblemError> {
    let check = || {
        check_input(&problem)?;
        match file.reach {
            Some(reach) => check_reach(reach, file, &problem)?,
            None => check_sides(file, &problem)?,
        }
        check_limits(file, &problem)?;
        check_output(&problem)
    };
    match check() {
        Ok(()) => Ok(problem),
        Err(Contradiction { key, why }) => Err(ProblemError::Senseless {
            line: line_of(key, text)?,
            why,
        }),
    }
}

/// A key that is missing is one that `input` calls for.
fn line_of(key: &str, text: &str) -> Result<usize, toml::de::Error> {
    let keys: BTreeMap<Spanned<String>, IgnoredAny> = toml::from_str(text)?;
    let find = |name: &str| keys.keys().find(|own| own.get_ref() == name);
    let at = find(key)
        .or(find("input"))
        .map_or(0, |key| key.span().start);
    Ok(text[..at].matches('\n').count() + 1)
}

impl From<File> for Problem {
    fn from(file: File) -> Self {
        let [least, most] = file.sides.unwrap_or_default();
        let (edges, sides) = match file.reach {
            Some(reach) => (Edges::None { reach }, 1..=reach.saturating_add(1)),
            None if file.endless => (Edges::TopAndLeft, 1..=most),
            None => (Edges::All, least..=most),
        };
        let output = file.output.unwrap_or_default();
        let mut problem = Self {
            title: file.title,
            aliases: file.aliases,
            cases: file.cases,
            most_cases: file.most_cases,
            input: file.input,
            squares: file.squares.unwrap_or_default(),
            order: file.order.unwrap_or_default(),
            symbols: file.symbols,
            edges,
            sides,
            blocks: file.least_blocks.unwrap_or(0)..=file.most_blocks.unwrap_or(usize::MAX),
            piece: file.piece.unwrap_or(Leaper::KNIGHT),
            equal_ends: file.equal_ends.unwrap_or(file.reach.is_some()),
            path_exists: file.path_exists.unwrap_or_default(),
            has_start: true,
            has_end: !matches!(output, Output::Distances | Output::Tour),
            output,
            no_path: file.no_path.unwrap_or("-1".into()),
            is_plain: false,
        };
        // A tour may begin anywhere, unless the input says where.
        problem.has_start = problem.output != Output::Tour || problem.gives_start();
        problem
    }
}

fn check_input(problem: &Problem) -> Result<(), Contradiction> {
    let has = |field| problem.has(field);
    let fields: Vec<Field> = problem.fields().collect();
    let is_size = |field: &Field| matches!(field, Field::Side | Field::Rows | Field::Columns);
    let is_grid = |field: &&Field| matches!(field, Field::Grid | Field::SpacedGrid | Field::Blocks);
    refuse(
        fields.is_empty() || problem.input.iter().any(|line| line.0.is_empty()),
        "input",
        "input needs a word for each line",
    )?;
    refuse(has_repeat(&fields), "input", "input has a word twice")?;
    refuse(
        has(Field::Rows) != has(Field::Columns) || (has(Field::Side) && has(Field::Rows)),
        "input",
        "input gives the size as side, or as rows and columns",
    )?;
    refuse(
        fields
            .iter()
            .skip_while(|field| !is_grid(field))
            .any(is_size),
        "input",
        "input gives the size before the grid or the blocks",
    )?;
    refuse(
        fields.iter().filter(is_grid).count() > 1,
        "input",
        "input has one grid or list of blocks",
    )?;
    refuse(
        has(Field::BracedGrid) && (fields.len() > 1 || problem.cases != Cases::One),
        "input",
        "braced-grid is the whole input",
    )?;
    refuse(
        (has(Field::Grid) || has(Field::SpacedGrid)) != problem.symbols.is_some(),
        "symbols",
        "symbols goes with grid or spaced-grid, and they need it",
    )?;
    let Some(symbols) = &problem.symbols else {
        return Ok(());
    };
    let all: Vec<char> = symbols.all().collect();
    refuse(
        symbols.open.is_empty()
            || symbols.blocked.is_empty()
            || has_repeat(&all)
            || all.iter().any(|symbol| symbol.is_whitespace()),
        "symbols",
        "symbols needs different, visible characters for open and blocked squares and the ends",
    )?;
    refuse(
        (has(Field::Start) && symbols.start.is_some())
            || (has(Field::End) && symbols.end.is_some()),
        "symbols",
        "an end is given in input or by a symbol, not both",
    )
}

fn check_reach(reach: i64, file: &File, problem: &Problem) -> Result<(), Contradiction> {
    refuse(
        !(1..=MAX_REACH).contains(&reach),
        "reach",
        "reach is at least 1, and has a limit of 5 * 10^17",
    )?;
    refuse(
        file.sides.is_some() || file.endless,
        "reach",
        "reach takes the place of sides and of endless",
    )?;
    refuse(
        !problem.fields().eq([Field::End]),
        "reach",
        "with reach, input gives the end and nothing else",
    )?;
    refuse(
        file.squares
            .is_some_and(|naming| naming != Naming::FromZero),
        "squares",
        "with reach, squares are counted from 0 at the start",
    )?;
    refuse(
        (problem.piece != Leaper::KNIGHT || problem.output == Output::Path)
            && reach + 4 * i64::from(problem.piece.sides().1) > MAX_SEARCHED_REACH,
        "reach",
        "with another piece or {path}, reach and four leaps together have a limit of 4000",
    )?;
    refuse(
        problem.piece != Leaper::KNIGHT && problem.output == Output::Path,
        "piece",
        "on a board without edges, only the knight's {path} is judged",
    )
}

fn check_sides(file: &File, problem: &Problem) -> Result<(), Contradiction> {
    let [least, most] = file.sides.unwrap_or_default();
    refuse(
        !(1 <= least && least <= most && most <= MAX_SIDE / 2),
        "sides",
        "sides must give the least and the greatest side, from 1",
    )?;
    refuse(
        !problem.gives_size() && least != most,
        "sides",
        "input gives no size, so the two sides must be equal",
    )?;
    let needs_squares = problem.has_blocks()
        || problem.gives_leap()
        || problem.piece != Leaper::KNIGHT
        || problem.asks_distances()
        || problem.has_many_answers();
    refuse(
        file.endless && needs_squares,
        "endless",
        "with blocks, another piece, {distances}, {path} or {tour}, the board cannot be endless",
    )?;
    refuse(
        needs_squares && problem.largest().area() > MAX_SQUARES,
        "sides",
        "with blocks, another piece, {distances}, {path} or {tour}, the limit for a side is 8192",
    )?;
    refuse(
        file.endless && (problem.gives_size() || problem.squares == Naming::Algebraic),
        "endless",
        "an endless board has no size in its input, and no algebraic squares",
    )
}

fn check_limits(file: &File, problem: &Problem) -> Result<(), Contradiction> {
    refuse(
        file.most_cases == Some(0),
        "most-cases",
        "most-cases is at least 1",
    )?;
    refuse(
        file.piece.is_some() && problem.gives_leap(),
        "piece",
        "the piece is given by this key or by leap in input, not both",
    )?;
    refuse(
        problem.order == PairOrder::ColumnRow && problem.squares == Naming::Algebraic,
        "order",
        "order is for squares that are two numbers, and these are algebraic",
    )?;
    let Some(least @ 1..) = file.least_blocks else {
        return Ok(());
    };
    refuse(
        !problem.has_blocks(),
        "least-blocks",
        "least-blocks needs a grid or blocks in input",
    )?;
    refuse(
        least > problem.most_blocks() || least >= problem.largest().area(),
        "least-blocks",
        "least-blocks is more than most-blocks, or than the board has room for",
    )
}

fn check_output(problem: &Problem) -> Result<(), Contradiction> {
    refuse(
        matches!(problem.output, Output::Distances | Output::Tour) && problem.gives_end(),
        "output",
        "{distances} and {tour} need no end",
    )?;
    refuse(
        problem.has_many_answers() && problem.cases != Cases::One,
        "cases",
        "with {path} or {tour}, an input has one case",
    )?;
    refuse(
        problem.output == Output::Tour && (problem.piece != Leaper::KNIGHT || problem.gives_leap()),
        "output",
        "{tour} is for the knight",
    )?;
    refuse(
        problem.has_end && !problem.gives_start() && !problem.gives_end(),
        "input",
        "input gives neither a start nor an end, so only a --reference could answer it",
    )?;
    refuse(
        matches!(&problem.output, Output::Line(line) if !line.contains("{moves}")),
        "output",
        "output is \"{distances}\", \"{path}\" or \"{tour}\", or a line that holds {moves}",
    )
}

fn has_repeat<T: PartialEq>(items: &[T]) -> bool {
    (1..items.len()).any(|at| items[..at].contains(&items[at]))
}
