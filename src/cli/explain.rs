//! `knightpath explain`.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::position::{PositionFlags, refuse_stops};
use anyhow::{Context, Result};
use knightpath::internal::chess::{Hindrance, Position};
use knightpath::internal::format::{Cell, JsonSquares, Spacing, position_symbol, write_json};
use knightpath::internal::path::{
    Change, Distances, Precision, Routes, fewest_to_block, fewest_to_open, what_if,
};
use knightpath::internal::words::{counted, grouped, listed};
use knightpath::internal::{Budget, Stopped};
use knightpath::{Board, Leaper, Square};

use super::Verdict;
use super::input::{BoardArgs, NO_START};
use super::options::{Piece, seconds};
use super::output::{no_effect, note, with_spinner, write_lit_grid};

const MOST_NAMED: usize = 12;
/// For people, a longer count of paths is rounded.
const MOST_DIGITS: usize = 100;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  knightpath explain 8x8 --from a1 --to h8\n  knightpath explain maze.txt --what-if --json"
)]
pub struct Args {
    /// Print it all as JSON
    #[arg(long)]
    json: bool,
    /// Also say what toggling each single square would do to the answer
    #[arg(long)]
    what_if: bool,
    /// How long it may take [default: as long as it needs]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    piece: Piece,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    position: PositionFlags,
}

struct Explanation<'a> {
    position: &'a Position,
    /// The position's grid.
    board: &'a Board,
    leaper: Leaper,
    start: Square,
    distances: Distances,
    journey: Option<Journey>,
}

/// The part that needs a destination.
struct Journey {
    destination: Square,
    moves: Option<usize>,
    routes: Routes,
    unblock: Option<Vec<Square>>,
    cut: Option<Vec<Square>>,
    changes: Option<Vec<Change>>,
    hindrances: Option<Vec<Hindrance>>,
}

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

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let source = args.position.require(args.board.board.as_deref())?;
    let position = args.position.load(&args.board.flags, &source)?.position;
    refuse_stops(&position, "explain")?;
    let board = position.board();
    let start = board.start().context(NO_START)?;
    if args.what_if && board.destination().is_none() {
        no_effect("--what-if", "without a destination");
    } else if args.what_if && position.setup().has_pieces() {
        no_effect(
            "--what-if",
            "among pieces, whose lines a block would change",
        );
    }
    let budget = Budget::default().within(args.time_limit.unwrap_or(Duration::MAX));
    let Ok(explanation) = with_spinner("Explaining", || {
        Explanation::new(args, &position, start, &budget)
    }) else {
        note("Undecided within the --time-limit. `solve` gives the answer alone, and sooner.");
        return Ok(Verdict::Undecided);
    };
    if explanation
        .journey
        .as_ref()
        .is_some_and(|journey| journey.moves.is_none())
    {
        args.board.flags.suggest_legend(board);
    }
    if args.json {
        explanation.write_json(out)?;
    } else {
        explanation.write_sentences(out)?;
        explanation.write_board(out)?;
    }
    Ok(Verdict::Answered)
}

fn or_minus_one(moves: Option<usize>) -> i64 {
    moves.map_or(-1, |moves| moves as i64)
}

impl<'a> Explanation<'a> {
    fn new(
        args: &Args,
        position: &'a Position,
        start: Square,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let (board, has_pieces) = (&**position.grid(), position.setup().has_pieces());
        let leaper = args.piece.leaper;
        let distances = Distances::new(board, leaper, start, budget)?;
        let mut journey = None;
        if let Some(destination) = position.board().destination() {
            let (ends, moves) = ((start, destination), distances.get(destination));
            let precision = if args.json {
                Precision::Exact
            } else {
                Precision::Rounded
            };
            journey = Some(Journey {
                destination,
                moves,
                routes: Routes::new(board.size(), &distances, destination, precision, budget)?,
                unblock: match moves {
                    Some(_) => Some(Vec::new()),
                    None => fewest_to_open(board, leaper, ends, budget)?,
                },
                cut: fewest_to_block(board, leaper, ends, &distances, budget)?,
                changes: (args.what_if && !has_pieces)
                    .then(|| what_if(board, leaper, &distances, budget))
                    .transpose()?,
                hindrances: has_pieces
                    .then(|| position.hindrances(leaper, budget))
                    .transpose()?,
            });
        }
        Ok(Self {
            position,
            board,
            leaper,
            start,
            distances,
            journey,
        })
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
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

    fn names(&self, squares: &[Square]) -> String {
        listed(
            squares.iter().map(|&square| self.board.size().name(square)),
            MOST_NAMED,
        )
    }

    fn write_sentences(&self, out: &mut dyn Write) -> io::Result<()> {
        let subject = match &self.journey {
            Some(journey) => {
                self.write_journey(journey, out)?;
                "It".into()
            }
            None => format!("From {} the {}", self.names(&[self.start]), self.leaper),
        };
        let (reachable, open) = (
            grouped(self.distances.reachable()),
            counted(self.board.open_count(), "open square"),
        );
        writeln!(
            out,
            "{subject} reaches {reachable} of {open}; the farthest is {} away.",
            counted(self.distances.farthest(), "move")
        )?;
        match &self.journey {
            None => writeln!(
                out,
                "That far away: {}.",
                self.names(&self.distances.farthest_squares())
            ),
            Some(Journey {
                changes: Some(changes),
                ..
            }) => self.write_changes(changes, out),
            Some(_) => Ok(()),
        }
    }

    fn write_journey(&self, journey: &Journey, out: &mut dyn Write) -> io::Result<()> {
        let (leaper, start, destination) = (
            self.leaper,
            self.names(&[self.start]),
            self.names(&[journey.destination]),
        );
        let Some(moves) = journey.moves else {
            writeln!(
                out,
                "The {leaper} has no path from {start} to {destination}."
            )?;
            if let Some(why) = self.position.barred_goal() {
                writeln!(out, "{why}.")?;
            }
            if let Some(hindrances @ [_, ..]) = journey.hindrances.as_deref() {
                return self.write_hindrances(hindrances, out);
            }
            return match &journey.unblock {
                _ if journey.hindrances.is_some() => {
                    writeln!(out, "It would have none even without the pieces.")
                }
                Some(blocks) => writeln!(
                    out,
                    "Opening {} would give one, and no fewer squares would.",
                    self.names(blocks)
                ),
                None => writeln!(out, "It would have none even if every square were open."),
            };
        };
        writeln!(
            out,
            "The {leaper} needs {} from {start} to {destination}.",
            counted(moves, "move")
        )?;
        match journey.routes.count() {
            count if count.is_one() => writeln!(out, "There is only one shortest path.")?,
            count if count.digits() > MOST_DIGITS => writeln!(
                out,
                "There are about {} shortest paths.",
                count.abbreviated(MOST_DIGITS)
            )?,
            count => writeln!(out, "There are {} shortest paths.", grouped(count))?,
        }
        match journey.routes.forced() {
            [] if moves < 2 => {}
            [] => writeln!(out, "No square between the ends lies on all of them.")?,
            forced => writeln!(out, "Every shortest path passes {}.", self.names(forced))?,
        }
        if let Some(hindrances) = &journey.hindrances {
            return self.write_hindrances(hindrances, out);
        }
        match &journey.cut {
            Some(cut) => writeln!(
                out,
                "Blocking {} would leave no path, and no fewer squares would.",
                self.names(cut)
            ),
            None => writeln!(out, "No block can come between squares so close."),
        }
    }

    fn write_hindrances(&self, hindrances: &[Hindrance], out: &mut dyn Write) -> io::Result<()> {
        let name = |hindrance: &Hindrance| {
            format!(
                "the {} on {}",
                hindrance.piece,
                self.names(&[hindrance.square])
            )
        };
        if hindrances.is_empty() {
            return writeln!(out, "No piece is in the way.");
        }
        for hindrance in hindrances {
            let Some(moves) = hindrance.moves_without else {
                return writeln!(
                    out,
                    "Together in the way: {}.",
                    listed(hindrances.iter().map(name), MOST_NAMED)
                );
            };
            writeln!(
                out,
                "In the way: {}. Without it, {} would do.",
                name(hindrance),
                counted(moves, "move")
            )?;
        }
        Ok(())
    }

    /// A line for each answer that some square would give.
    fn write_changes(&self, changes: &[Change], out: &mut dyn Write) -> io::Result<()> {
        if changes.is_empty() {
            return writeln!(out, "No single square changes the answer.");
        }
        let mut changes = changes.to_vec();
        changes.sort_by_key(|change| change.moves.unwrap_or(usize::MAX));
        for alike in changes.chunk_by(|a, b| a.moves == b.moves) {
            let verb = if self.board.is_open(alike[0].square) {
                "Blocking"
            } else {
                "Opening"
            };
            let any = if alike.len() > 1 { "any one of " } else { "" };
            let squares: Vec<Square> = alike.iter().map(|change| change.square).collect();
            let answer = alike[0]
                .moves
                .map_or("no path".into(), |moves| counted(moves, "move"));
            writeln!(
                out,
                "{verb} {any}{} would give {answer}.",
                self.names(&squares)
            )?;
        }
        Ok(())
    }

    fn write_board(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.board.size();
        if io::stdout().is_terminal()
            && crossterm::terminal::size()
                .is_ok_and(|(cols, _)| size.width * 2 > i64::from(cols) + 1)
        {
            return writeln!(
                out,
                "\nThe marked board is wider than the terminal; send the output to a file to see it."
            );
        }
        let has_pieces = self.position.setup().has_pieces();
        let among = |squares: Option<&[Square]>, square| {
            squares.is_some_and(|squares| squares.binary_search(&square).is_ok())
        };
        writeln!(out)?;
        write_lit_grid(out, size, 0, Spacing::Wide, |square| {
            let distance = self.distances.get(square);
            Cell::Symbol(
                match (position_symbol(self.position, square), &self.journey) {
                    ('X', Some(journey))
                        if !has_pieces && among(journey.unblock.as_deref(), square) =>
                    {
                        '?'
                    }
                    ('.', Some(journey))
                        if !has_pieces && among(journey.cut.as_deref(), square) =>
                    {
                        'c'
                    }
                    ('.', Some(journey)) if among(Some(journey.routes.forced()), square) => '!',
                    ('.', Some(journey)) if journey.routes.uses(square) => 'o',
                    ('.', None) if distance == Some(self.distances.farthest()) => 'f',
                    ('.', None | Some(Journey { moves: None, .. })) if distance.is_some() => '+',
                    (plain, _) => plain,
                },
            )
        })?;
        let legend = match self.journey.as_ref().map(|journey| journey.moves) {
            Some(Some(_)) if has_pieces => "o on a shortest path   ! on all of them   x attacked",
            Some(None) if has_pieces => "+ within reach   x attacked",
            None if has_pieces => "+ within reach   f farthest   x attacked",
            Some(Some(_)) => {
                "o on a shortest path   ! on all of them   c block these to cut every path"
            }
            Some(None) => "+ within reach   ? open these for a path",
            None => "+ within reach   f farthest",
        };
        writeln!(out, "\n{legend}")
    }
}
