//! What can be written to a file. An export holds its own copy of what it shows, so editing can go on meanwhile.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use knightpath::{
    Leaper, Square,
    chess::Position,
    draw::{Motion, Scene, Worksheet},
    format::{write_numbered, write_squares, write_tour_numbers, write_tour_squares},
    tour::Tour,
};

use super::Action;

#[derive(Clone, Debug)]
pub struct Writing {
    /// Its entry in the menu of exports, if it is one.
    pub label: Option<&'static str>,
    pub output: Output,
    pub path: PathBuf,
}

#[derive(Clone, Debug)]
pub enum Output {
    /// The document, and what is to happen once it is saved.
    Board(Option<Box<Action>>),
    /// In the format that the file's name asks for.
    Picture(Scene, Motion),
    Worksheet(Arc<Worksheet>),
    Text(TextForm),
}

type WriteText = dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync;

#[derive(Clone, derive_more::Debug)]
pub struct TextForm {
    pub label: &'static str,
    /// Of the name that is suggested.
    pub ending: &'static str,
    #[debug(skip)]
    pub write: Arc<WriteText>,
    /// The tour that it is a form of.
    pub tour: Option<Arc<Tour>>,
}

impl TextForm {
    pub fn new(
        label: &'static str,
        ending: &'static str,
        write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            label,
            ending,
            write: Arc::new(write),
            tour: None,
        }
    }

    /// All the squares of `path` are on the board.
    pub fn of_path(position: &Arc<Position>, leaper: Leaper, path: Arc<[Square]>) -> Vec<Self> {
        let form = |label, ending, write: fn(&mut dyn Write, &Position, Leaper, &[Square]) -> _| {
            let position = position.clone();
            let path = path.clone();
            Self::new(label, ending, move |out| {
                write(out, &position, leaper, &path)
            })
        };
        vec![
            form(
                "Numbered board",
                "-numbers.txt",
                |out, position, _, path| write_numbered(out, position, path),
            ),
            form(
                "List of squares",
                "-squares.txt",
                |out, position, _, path| {
                    write_squares(out, Some(position.board().size()), path.iter().copied())
                },
            ),
            form(
                "Chess notation",
                "-moves.txt",
                |out, position, leaper, path| writeln!(out, "{}", position.notation(leaper, path)),
            ),
        ]
    }

    pub fn of_tour(tour: &Arc<Tour>) -> Vec<Self> {
        let form = |label, ending, write: fn(&mut dyn Write, &Tour) -> _| {
            let own = tour.clone();
            Self {
                tour: Some(tour.clone()),
                ..Self::new(label, ending, move |out| write(out, &own))
            }
        };
        vec![
            form("Numbered board", "-numbers.txt", write_tour_numbers),
            form("List of squares", "-squares.txt", write_tour_squares),
            form("Move table", "-table.txt", |out, tour| {
                write!(out, "{}", tour.table)
            }),
        ]
    }
}
