//! The explanation in words.

use std::io::{self, Write};

use knightpath::analysis::{Hindrance, InTheWay};
use knightpath::path::Change;
use knightpath::words::{counted, grouped, listed};
use knightpath::{Board, Square};

use super::{Explanation, Journey, MOST_DIGITS};

const MOST_NAMED: usize = 12;

impl Explanation {
    fn grid(&self) -> &Board {
        self.analysis.position().grid()
    }

    fn names(&self, squares: &[Square]) -> String {
        listed(
            squares
                .iter()
                .map(|&square| self.grid().size().name(square)),
            MOST_NAMED,
        )
    }

    pub(super) fn write_sentences(&self, out: &mut dyn Write) -> io::Result<()> {
        let subject = match &self.journey {
            Some(journey) => {
                self.write_journey(journey, out)?;
                "It".into()
            }
            None => format!("From {} the {}", self.names(&[self.start]), self.leaper),
        };
        let (reachable, open) = (
            grouped(self.analysis.distances().reachable()),
            counted(self.grid().open_count(), "open square"),
        );
        writeln!(
            out,
            "{subject} reaches {reachable} of {open}; the farthest is {} away.",
            counted(self.analysis.distances().farthest(), "move")
        )?;
        match (&self.journey, &self.changes) {
            (None, _) => writeln!(
                out,
                "That far away: {}.",
                self.names(&self.analysis.distances().farthest_squares())
            ),
            (Some(_), Some(Ok(changes))) => self.write_changes(changes, out),
            (Some(_), Some(Err(_)) | None) => Ok(()),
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
            if let Some(why) = self.analysis.position().barred_goal() {
                writeln!(out, "{why}.")?;
            }
            return match &journey.in_the_way {
                InTheWay::Pieces(hindrances) if hindrances.is_empty() => {
                    writeln!(out, "It would have none even without the pieces.")
                }
                InTheWay::Pieces(hindrances) => self.write_hindrances(hindrances, out),
                InTheWay::Blocks(blocks) => writeln!(
                    out,
                    "Opening {} would give one, and no fewer squares would.",
                    self.names(blocks)
                ),
                InTheWay::Shape | InTheWay::Stop(_) => {
                    writeln!(out, "It would have none even if every square were open.")
                }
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
        if let Some(forks) = self.analysis.forks() {
            writeln!(
                out,
                "It has {}, where a false trail of two moves begins.",
                counted(forks, "fork")
            )?;
        }
        match journey.routes.forced() {
            [] if moves < 2 => {}
            [] => writeln!(out, "No square between the ends lies on all of them.")?,
            forced => writeln!(out, "Every shortest path passes {}.", self.names(forced))?,
        }
        if let InTheWay::Pieces(hindrances) = &journey.in_the_way {
            return self.write_hindrances(hindrances, out);
        }
        match &journey.cut {
            Err(_) => Ok(()),
            Ok(Some(cut)) => writeln!(
                out,
                "Blocking {} would leave no path, and no fewer squares would.",
                self.names(cut)
            ),
            Ok(None) => writeln!(out, "No block can come between squares so close."),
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
            let verb = if self.grid().is_open(alike[0].square) {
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
}
