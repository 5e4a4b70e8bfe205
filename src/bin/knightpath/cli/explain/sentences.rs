//! The explanation in words.

use std::io::{self, Write};

use knightpath::{
    Board, Square,
    analysis::{InTheWay, describe_cut, describe_hindrances, names},
    path::Change,
    words::{self, counted, grouped},
};

use super::{Explanation, Journey, MOST_DIGITS};

impl Explanation {
    fn grid(&self) -> &Board {
        self.analysis.position.grid()
    }

    fn names(&self, squares: &[Square]) -> String {
        names(self.grid().size(), squares)
    }

    pub fn write_sentences(&self, out: &mut dyn Write) -> io::Result<()> {
        let subject = match &self.journey {
            Some(journey) => {
                self.write_journey(journey, out)?;
                "It".into()
            }
            None => format!(
                "From {} the {}",
                self.names(&[self.analysis.start]),
                self.analysis.leaper
            ),
        };
        let (reachable, open) = (
            grouped(self.analysis.distances.reachable()),
            counted(self.grid().open_count(), "open square"),
        );
        writeln!(
            out,
            "{subject} reaches {reachable} of {open}; the farthest is {} away.",
            counted(self.analysis.distances.farthest(), "move")
        )?;
        match (&self.journey, &self.changes) {
            (None, _) => writeln!(
                out,
                "That far away: {}.",
                self.names(&self.analysis.distances.farthest_squares())
            ),
            (Some(_), Some(Ok(changes))) => self.write_changes(changes, out),
            (Some(_), Some(Err(_)) | None) => Ok(()),
        }
    }

    fn write_journey(&self, journey: &Journey, out: &mut dyn Write) -> io::Result<()> {
        let (leaper, start, destination) = (
            self.analysis.leaper,
            self.names(&[self.analysis.start]),
            self.names(&[journey.destination]),
        );
        let size = self.grid().size();
        let Some(moves) = journey.moves else {
            writeln!(
                out,
                "The {leaper} has no path from {start} to {destination}."
            )?;
            if let Some(why) = self.analysis.position.barred_goal() {
                writeln!(out, "{why}.")?;
            }
            return writeln!(out, "{}", journey.in_the_way.describe(size).join("\n"));
        };
        writeln!(
            out,
            "The {leaper} needs {} from {start} to {destination}.",
            counted(moves, "move")
        )?;
        match &journey.routes.count {
            count if count.is_one() => writeln!(out, "There is only one shortest path.")?,
            count => writeln!(
                out,
                "There are {} shortest paths.",
                count.abbreviated(MOST_DIGITS)
            )?,
        }
        if let Some(forks) = self.analysis.forks {
            writeln!(
                out,
                "It has {}, where a false trail of two moves begins.",
                counted(forks, "fork")
            )?;
        }
        match &journey.routes.forced[..] {
            [] if moves < 2 => {}
            [] => writeln!(out, "No square between the ends lies on all of them.")?,
            forced => writeln!(out, "Every shortest path passes {}.", self.names(forced))?,
        }
        let last = match (&journey.in_the_way, &journey.cut) {
            (InTheWay::Pieces(pieces), _) if pieces.is_empty() => "No piece is in the way.".into(),
            (InTheWay::Pieces(pieces), _) => describe_hindrances(pieces, size).join("\n"),
            (_, Ok(cut)) => describe_cut(cut.as_deref(), size),
            (_, Err(_)) => return Ok(()),
        };
        writeln!(out, "{last}")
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
            let answer = words::answer(alike[0].moves);
            writeln!(
                out,
                "{verb} {any}{} would give {answer}.",
                self.names(&squares)
            )?;
        }
        Ok(())
    }
}
