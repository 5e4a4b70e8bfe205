//! Pictures of boards, paths and tours. They are written as they go, and animated with SMIL, which needs no script.

use std::io::{self, Write};

use super::hue::cycle_colour;
use crate::board::{Board, Leaper, Size, Square, file_name, is_dark};
use crate::tour::{Form, Kind, MoveTable, Tour};
use crate::words::{counted, printable};

/// The side of a square, in the picture's units.
const CELL: i64 = 60;
/// Past this many squares a side, numbers and coordinates would be too small to read.
const LEGIBLE_SIDE: i64 = 64;
const INK: &str = "#1d3557";
const START: &str = "#1b7f5c";
const DESTINATION: &str = "#c8372d";
/// A knight in profile, centred on the origin.
const KNIGHT: &str = "M-15 21h32v-5h-3c2-15 0-31-14-34l-2-6-4 7c-3 3-7 10-12 16-2 4 3 8 6 5 3-2 6-2 9-5 0 7-9 9-9 17h-3z";

#[derive(Clone, Copy, Default)]
pub struct SvgOptions<'a> {
    pub title: Option<&'a str>,
    pub animate: bool,
}

pub fn write_path_svg(
    out: &mut dyn Write,
    board: &Board,
    leaper: Leaper,
    path: &[Square],
    options: SvgOptions,
) -> io::Result<()> {
    let moves = path.len().saturating_sub(1);
    let headline = if path.is_empty() {
        "No path".into()
    } else {
        counted(moves, "move")
    };
    let headline = if leaper == Leaper::KNIGHT {
        headline
    } else {
        format!("{headline} for the {leaper}")
    };
    let mut picture = Picture::begin(out, board, &headline, moves, options)?;
    // One line, unlike a tour's many, can grow with the board and stay easy to find.
    let side = board.size().width.max(board.size().height);
    let radius = (15 + side / 4).min(29);
    picture.pen = (side * CELL / 260).max(5);
    picture.line(INK, path.iter().copied(), false, 0..moves)?;
    if picture.is_legible() {
        for (number, &square) in path.iter().enumerate() {
            picture.disc(square, &number.to_string(), INK, radius, Some(number))?;
        }
    }
    for (end, number, letter, colour) in [
        (board.start(), 0, "S", START),
        (board.destination(), moves, "D", DESTINATION),
    ] {
        let label = if path.is_empty() {
            letter.into()
        } else {
            number.to_string()
        };
        end.map_or(Ok(()), |end| {
            picture.disc(
                end,
                &label,
                colour,
                (radius + 4) * picture.marker_scale(),
                None,
            )
        })?;
    }
    picture.end(path.iter().copied())
}

pub fn write_tour_svg(out: &mut dyn Write, tour: &Tour, options: SvgOptions) -> io::Result<()> {
    let board = tour.table().board();
    let headline = match tour.kind() {
        Kind::Closed => format!("Closed tour of {}", counted(board.open_count(), "square")),
        Kind::Open => format!("Open tour of {}", counted(board.open_count(), "square")),
        Kind::Tourney => format!("Tourney of {}", counted(tour.cycles(), "cycle")),
    };
    let closed = tour.kind() != Kind::Open;
    let mut picture = Picture::begin(
        out,
        board,
        &headline,
        board.open_count() - usize::from(!closed),
        options,
    )?;
    let colour = |cycle: usize| {
        if tour.cycles() > 1 {
            hex(cycle)
        } else {
            INK.into()
        }
    };
    let mut drawn = 0;
    let firsts = tour
        .visits()
        .filter(|visit| visit.begins_cycle)
        .take(tour.cycles().max(1));
    for (cycle, first) in firsts.map(|visit| visit.square).enumerate() {
        let squares = || {
            std::iter::successors(Some(first), |&square| {
                tour.next(square).filter(|&next| next != first)
            })
        };
        let moves = if options.animate {
            squares().count() - usize::from(!closed)
        } else {
            0
        };
        picture.line(&colour(cycle), squares(), closed, drawn..drawn + moves)?;
        drawn += moves;
    }
    if picture.is_legible() {
        let has_numbers = board.open_count() <= 400;
        let mut cycles = 0;
        for (number, visit) in tour.visits().enumerate() {
            cycles += usize::from(visit.begins_cycle);
            let colour = if number == 0 && tour.cycles() < 2 {
                START.into()
            } else {
                colour(cycles - 1)
            };
            let (label, radius) = if has_numbers {
                ((number + 1).to_string(), 14)
            } else {
                (String::new(), 9)
            };
            picture.disc(visit.square, &label, &colour, radius, Some(number))?;
        }
    }
    let route = tour
        .visits()
        .map(|visit| visit.square)
        .chain(closed.then_some(tour.first()));
    picture.end(route.take(if tour.cycles() > 1 { 0 } else { usize::MAX }))
}

impl MoveTable {
    /// Draws the board and the moves as SVG, each cycle or unfinished path in its own colour.
    pub fn write_svg(&self, mut out: impl Write) -> io::Result<()> {
        let mut picture = Picture::begin(
            &mut out,
            self.board(),
            "Move table",
            0,
            SvgOptions::default(),
        )?;
        let table = self.in_form(Form::OneWay);
        for (square, cycle) in self.size().squares().zip(self.cycle_ids()) {
            for step in table.moves_from(square) {
                picture.line(
                    &hex(cycle.unwrap_or(0) as usize),
                    [square, step.destination(square)],
                    false,
                    0..0,
                )?;
            }
        }
        picture.end([])
    }
}

fn hex(cycle: usize) -> String {
    let [red, green, blue] = cycle_colour(cycle, 0.38);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn centre(square: Square) -> (i64, i64) {
    (square.col * CELL + CELL / 2, square.row * CELL + CELL / 2)
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

struct Picture<'a> {
    out: &'a mut dyn Write,
    size: Size,
    /// The moves in one replay, or 0 for a still picture.
    moves: usize,
    /// The width of lines.
    pen: i64,
}

impl<'a> Picture<'a> {
    fn begin(
        out: &'a mut dyn Write,
        board: &Board,
        headline: &str,
        moves: usize,
        options: SvgOptions,
    ) -> io::Result<Self> {
        let size = board.size();
        let (width, height) = (size.width * CELL, size.height * CELL);
        let caption = options
            .title
            .map_or(headline.into(), |title| format!("{title} · {headline}"));
        let text = (width.max(height) / 26).max(20);
        let margin = text * 2;
        let whole_width = width.max(caption.chars().count() as i64 * text * 6 / 10) + 2 * margin;
        let (left, top, whole_height) = (
            (whole_width - width) / 2,
            margin + text,
            height + 2 * margin + text,
        );
        let scale = 960.0 / whole_width.max(whole_height) as f64;
        let [shown_width, shown_height] =
            [whole_width, whole_height].map(|side| (side as f64 * scale).ceil());
        let (caption, middle) = (escaped(&caption), width / 2);
        let (light, dark) = ("#f4ead7", "#dfcba6");
        let (first, second) = if is_dark(size, Square::default()) {
            (dark, light)
        } else {
            (light, dark)
        };
        write!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="-{left} -{top} {whole_width} {whole_height}" font-family="Helvetica,Arial,sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>{caption}</title>
<defs><pattern id="squares" width="{pair}" height="{pair}" patternUnits="userSpaceOnUse"><path d="M0 0h{pair}v{pair}H0z" fill="{second}"/><path d="M0 0h{CELL}v{pair}h{CELL}V{CELL}H0z" fill="{first}"/></pattern></defs>
<rect x="-{left}" y="-{top}" width="{whole_width}" height="{whole_height}" fill="#fffdf8"/>
<text x="{middle}" y="-{text}" font-size="{text}" font-weight="bold" fill="{INK}">{caption}</text>
<rect width="{width}" height="{height}" fill="url(#squares)" stroke="#8c7a5b" stroke-width="2"/>
"##,
            pair = 2 * CELL,
        )?;
        let pen = 4 + size.width.min(size.height).min(LEGIBLE_SIDE) / 8;
        let mut picture = Self {
            out,
            size,
            moves: if options.animate { moves } else { 0 },
            pen,
        };
        picture.walls(board)?;
        picture.coordinates()?;
        Ok(picture)
    }

    fn is_legible(&self) -> bool {
        self.size.width.max(self.size.height) <= LEGIBLE_SIDE
    }

    /// On a large board, markers grow past their square so that they can still be found.
    fn marker_scale(&self) -> i64 {
        1 + self.size.width.max(self.size.height) / (LEGIBLE_SIDE + 1) * 2
    }

    fn walls(&mut self, board: &Board) -> io::Result<()> {
        write!(
            self.out,
            r##"<path transform="scale({CELL})" fill="#5b5048" shape-rendering="crispEdges" d="M0 0"##
        )?;
        let mut blocked = board.blocked_squares().peekable();
        while let Some(first) = blocked.next() {
            let mut run = 1;
            while blocked.next_if_eq(&first.offset((0, run))).is_some() {
                run += 1;
            }
            write!(self.out, "M{} {}h{run}v1h-{run}z", first.col, first.row)?;
        }
        writeln!(self.out, r#""/>"#)
    }

    fn coordinates(&mut self) -> io::Result<()> {
        if !self.is_legible() {
            return Ok(());
        }
        let (Size { width, height }, text) =
            (self.size, 14 + self.size.width.max(self.size.height) / 3);
        writeln!(self.out, r##"<g font-size="{text}" fill="#8c7a5b">"##)?;
        for col in 0..width {
            let (x, y) = (col * CELL + CELL / 2, height * CELL + text * 4 / 3);
            writeln!(
                self.out,
                r#"<text x="{x}" y="{y}">{}</text>"#,
                file_name(col)
            )?;
        }
        for row in 0..height {
            writeln!(
                self.out,
                r#"<text x="-{text}" y="{}">{}</text>"#,
                row * CELL + CELL / 2 + text / 3,
                height - row
            )?;
        }
        writeln!(self.out, "</g>")
    }

    /// When, as a share of the loop, the replay has made `moves` moves. The rest of the loop is a pause.
    fn moment(&self, moves: usize) -> f64 {
        0.05 + 0.75 * moves as f64 / self.moves as f64
    }

    fn timing(&self) -> String {
        format!(
            r#"dur="{:.1}s" repeatCount="indefinite""#,
            (self.moves as f64 * 0.7).clamp(2.0, 24.0)
        )
    }

    fn outline(&mut self, squares: impl IntoIterator<Item = Square>) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        let mut last = None;
        for (x, y) in squares.into_iter().map(centre) {
            let (command, from) = last
                .replace((x, y))
                .map_or(("M", (0, 0)), |from| ("l", from));
            for (before, number) in [(command, x - from.0), (" ", y - from.1)] {
                self.out.write_all(before.as_bytes())?;
                self.out.write_all(digits.format(number).as_bytes())?;
            }
        }
        Ok(())
    }

    /// A line that an animation draws during `moves`.
    fn line(
        &mut self,
        colour: &str,
        squares: impl IntoIterator<Item = Square>,
        closed: bool,
        moves: std::ops::Range<usize>,
    ) -> io::Result<()> {
        let width = self.pen;
        write!(
            self.out,
            r#"<path fill="none" stroke="{colour}" stroke-width="{width}" d=""#
        )?;
        self.outline(squares)?;
        write!(self.out, r#"{}""#, if closed { "z" } else { "" })?;
        if self.moves == 0 {
            return writeln!(self.out, "/>");
        }
        let (begin, end, timing) = (
            self.moment(moves.start),
            self.moment(moves.end),
            self.timing(),
        );
        writeln!(
            self.out,
            r#" pathLength="1000" stroke-dasharray="1000 1002"><animate attributeName="stroke-dashoffset" values="1001;1001;0;0" keyTimes="0;{begin:.6};{end:.6};1" {timing}/></path>"#
        )
    }

    /// A disc that an animation lights on move `lit_at`.
    fn disc(
        &mut self,
        square: Square,
        label: &str,
        colour: &str,
        radius: i64,
        lit_at: Option<usize>,
    ) -> io::Result<()> {
        let (x, y) = centre(square);
        let text = radius * [11, 11, 11, 9].get(label.len()).unwrap_or(&7) / 10;
        write!(
            self.out,
            r##"<g><circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" stroke="#fffdf8" stroke-width="2"/>"##
        )?;
        if !label.is_empty() {
            let baseline = y + text * 36 / 100;
            write!(
                self.out,
                r##"<text x="{x}" y="{baseline}" font-size="{text}" font-weight="bold" fill="#fff">{label}</text>"##
            )?;
        }
        if let (Some(moves), 1..) = (lit_at, self.moves) {
            let (moment, timing) = (self.moment(moves), self.timing());
            write!(
                self.out,
                r#"<animate attributeName="opacity" calcMode="discrete" values=".25;1" keyTimes="0;{moment:.6}" {timing}/>"#
            )?;
        }
        writeln!(self.out, "</g>")
    }

    /// In an animation, the knight travels along `route`.
    fn end(mut self, route: impl IntoIterator<Item = Square>) -> io::Result<()> {
        let mut route = route.into_iter().peekable();
        if self.moves > 0 && route.peek().is_some() {
            let (scale, begin, end, timing) = (
                self.marker_scale(),
                self.moment(0),
                self.moment(self.moves),
                self.timing(),
            );
            write!(
                self.out,
                r##"<g><path d="{KNIGHT}" transform="scale({scale})" fill="#fffdf8" stroke="{INK}" stroke-width="2.5"/><animateMotion calcMode="linear" keyPoints="0;0;1;1" keyTimes="0;{begin};{end};1" {timing} path=""##
            )?;
            self.outline(route)?;
            writeln!(self.out, r#""/></g>"#)?;
        }
        writeln!(self.out, "</svg>")
    }
}
