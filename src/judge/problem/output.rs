//! The output that a judge wants.

use itertools::Itertools;

use super::{Case, Output, Problem};
use crate::{
    Stoppable, format::write_tour_numbers, path::Distances, shortest_path, unbounded,
    words::excerpt,
};

const PLACEHOLDERS: [&str; 4] = ["{moves}", "{start}", "{end}", "{case}"];

impl Problem {
    /// A right output for each case, with its last line ended. The search for a tour may run out of time.
    pub fn outputs(&self, cases: &[Case]) -> impl Iterator<Item = Stoppable<String>> {
        (1..).zip(cases).map(|(number, case)| {
            let moves = || self.moves(case).map(|moves| moves.to_string());
            let text = match &self.output {
                Output::Distances => return Ok(self.distances(case)),
                Output::Line(line) => moves().map(|moves| line.replace("{moves}", &moves)),
                Output::Answer => moves(),
                Output::Path => self.path(case),
                Output::Tour => self.tour(case)?.map(|tour| {
                    let mut grid = Vec::new();
                    write_tour_numbers(&mut grid, &tour).expect("memory takes every write");
                    String::from_utf8_lossy(grid.trim_ascii_end()).into()
                }),
            };
            Ok(self.filled(text.as_deref().unwrap_or(self.no_path()), case, number) + "\n")
        })
    }

    /// With the case's squares and its number, from 1, in their places.
    pub fn filled(&self, text: &str, case: &Case, number: usize) -> String {
        if !text.contains('{') {
            return text.into();
        }
        let text = text
            .replace("{case}", &number.to_string())
            .replace("{start}", &self.name(case, case.start));
        text.replace("{end}", &self.name(case, case.end.unwrap_or_default()))
    }

    /// Tells of a word in braces that may have been meant as a placeholder.
    pub fn note(&self) -> Option<String> {
        let line = if let Output::Line(line) = &self.output {
            line
        } else {
            ""
        };
        let words = [line, self.no_path()]
            .into_iter()
            .flat_map(|text| text.split_inclusive('}'));
        let mut braced = words.filter_map(|part| {
            part.get(part.rfind('{')?..)
                .filter(|word| word.ends_with('}'))
        });
        let word = braced.find(|word| !PLACEHOLDERS.contains(word))?;
        Some(format!(
            "{} stays as it is written. The placeholders are {}.",
            excerpt(word),
            PLACEHOLDERS.join(", ")
        ))
    }

    fn path(&self, case: &Case) -> Option<String> {
        let name = |square| match self.name(case, square) {
            name if self.is_algebraic() => name,
            pair => format!("[{}]", pair.replace(' ', ",")),
        };
        let path = shortest_path(&self.board(case).ok()?, case.leaper)?;
        Some(path.into_iter().map(name).join(" "))
    }

    fn distances(&self, case: &Case) -> String {
        let mut text = String::new();
        let Ok(board) = self.board(case) else {
            return text;
        };
        let distances = unbounded(|budget| Distances::new(&board, case.leaper, case.start, budget));
        let mut digits = itoa::Buffer::new();
        for square in case.size.squares() {
            text += distances
                .get(square)
                .map_or(self.no_path(), |moves| digits.format(moves));
            text.push(if square.col + 1 == case.size.width {
                '\n'
            } else {
                ' '
            });
        }
        text
    }
}
