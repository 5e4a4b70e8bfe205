//! Something that can be written. It holds its own copy of what it shows, so editing can go on meanwhile.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use knightpath::chess::Position;
use knightpath::format::{write_numbered, write_squares, write_tour_numbers, write_tour_squares};
use knightpath::tour::Tour;
use knightpath::{Budget, Leaper, Square};

type Writer = dyn Fn(&mut dyn Write, &Budget) -> io::Result<()> + Send + Sync;

#[derive(Clone)]
pub struct Content {
    pub label: &'static str,
    /// Of the name that is suggested.
    pub ending: &'static str,
    /// It follows "Exported", if something is left out.
    pub caveat: Option<&'static str>,
    pub write: Arc<Writer>,
    pub receipt: Receipt,
}

/// Shared by all the forms of one thing. It is signed once any is written, or the user does without.
#[derive(Clone, Default)]
pub struct Receipt(Arc<AtomicBool>);

impl Receipt {
    pub fn sign(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_signed(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

const NUMBERS: (&str, &str) = ("Numbered board", "-numbers.txt");
const SQUARES: (&str, &str) = ("List of squares", "-squares.txt");

impl Content {
    pub fn new(
        (label, ending): (&'static str, &'static str),
        write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            label,
            ending,
            caveat: None,
            write: Arc::new(move |out, _| write(out)),
            receipt: Receipt::default(),
        }
    }

    /// The text forms of a path, all of whose squares are on the board.
    pub fn of_path(position: &Arc<Position>, leaper: Leaper, path: Arc<[Square]>) -> Vec<Self> {
        let size = position.board().size();
        let [numbered, noted] = [position; 2].map(Arc::clone);
        let [numbers, squares] = [&path; 2].map(Arc::clone);
        vec![
            Self::new(NUMBERS, move |out| write_numbered(out, &numbered, &numbers)),
            Self::new(SQUARES, move |out| {
                write_squares(out, Some(size), squares.iter().copied())
            }),
            Self::new(("Chess notation", "-moves.txt"), move |out| {
                writeln!(out, "{}", noted.notation(leaper, &path))
            }),
        ]
    }

    pub fn of_tour(tour: &Arc<Tour>) -> Vec<Self> {
        let [numbers, squares, table] = [tour; 3].map(Arc::clone);
        let forms = [
            Self::new(NUMBERS, move |out| write_tour_numbers(out, &numbers)),
            Self::new(SQUARES, move |out| write_tour_squares(out, &squares)),
            Self::new(("Move table", "-table.txt"), move |out| {
                write!(out, "{}", table.table())
            }),
        ];
        let receipt = Receipt::default();
        forms
            .map(|form| Self {
                receipt: receipt.clone(),
                ..form
            })
            .into()
    }
}
