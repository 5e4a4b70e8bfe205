//! The replay can be followed: there is one knight in every frame, and it keeps its shape.

use ratatui::{buffer::Cell, style::Modifier};

use super::*;
use crate::{
    launch::examples::EXAMPLES,
    tui::{
        camera::{Scale, Viewport},
        theme::colour,
        view::{
            board::{BoardView, Digits},
            board_view,
        },
    },
};
use knightpath::draw::{Hop, Rgb};

/// Within a move: at rest, just leaving, in the air, and nearly there.
const MOMENTS: [f64; 6] = [0.0, 0.45, 0.6, 0.7, 0.8, 0.97];

/// One moment of the board, drawn alone.
struct Frame {
    cells: Vec<Cell>,
    view: Viewport,
    hop: Hop,
    digits: Digits,
}

impl Frame {
    /// The cursor is on the square that the knight is going to, and the view is round the one that it has left.
    fn at(user: &mut User, time: f64) -> Self {
        let scene = board_view(&user.app.editor, user.app.mode()).scene;
        let hop = scene.knight(time).expect("there is a knight");
        let editor = &mut user.app.editor;
        editor.point_at(hop.to);
        let span = editor.viewport().span;
        editor.camera.corner = hop.from - Square::new(span.height / 2, span.width / 2);
        let BoardView { mut scene, view } = board_view(&user.app.editor, user.app.mode());
        scene.time = time;
        let mut buffer = Buffer::empty(user.app.screen);
        let digits = BoardView { scene, view }.draw(&user.theme, &mut buffer);
        let cells = view.cells.positions().map(|at| buffer[at].clone());
        Self {
            cells: cells.collect(),
            view,
            hop,
            digits,
        }
    }

    fn count(&self, is_wanted: impl Fn(&Cell) -> bool) -> usize {
        self.cells.iter().filter(|cell| is_wanted(cell)).count()
    }

    fn text(&self) -> String {
        let rows = self.cells.chunks(self.view.cells.width.into());
        rows.map(|row| row.iter().map(Cell::symbol).collect::<String>() + "\n")
            .collect()
    }
}

fn is_white(cell: &Cell) -> bool {
    cell.bg == colour(Rgb::PAPER)
}

fn check_moment(user: &mut User, time: f64, context: &str) {
    let frame = Frame::at(user, time);
    let (hop, window) = (frame.hop, frame.view.window());
    if !window.contains(hop.from) || !window.contains(hop.to) {
        return;
    }
    let context = format!("{context} at {time}\n{}", frame.text());
    let editor = &user.app.editor;
    let has_our_glyph = |piece| user.theme.symbol(piece) == '♞';
    let standing = editor.position().standing();
    let others =
        standing.filter(|&(square, piece)| window.contains(square) && has_our_glyph(piece));
    let others = others.count();
    let knights = frame.count(|cell| cell.symbol() == "♞");
    let Scale::Near { cols, rows } = frame.view.scale else {
        return assert!((1..=1 + others).contains(&knights), "{context}");
    };
    let is_on = |square: Square| {
        let (x, y) = frame.view.middle(square);
        let cell = &frame.cells[(y * i64::from(frame.view.cells.width) + x) as usize];
        let is_end = editor.board().end_at(square).is_some();
        is_white(cell) || is_end || cell.modifier.contains(Modifier::ITALIC)
    };
    let number = hop.number().unwrap_or(0).to_string().len() as i64;
    let may_lack_room = rows == 1 && (number >= cols || frame.digits == Digits::Last);
    let is_in_the_air = (0.69..0.81).contains(&time.fract()) && hop.from != hop.to;
    if knights == 0 {
        let is_too_small = may_lack_room || (rows == 1 && editor.mode == ModeName::Search);
        assert!(is_too_small && !is_in_the_air, "{context}");
        assert!(is_on(hop.from) || is_on(hop.to), "{context}");
    } else {
        // The tile may hide another knight as it passes.
        assert!(knights <= 1 + others, "{context}");
        assert!(knights > others || time.fract() > 0.0, "{context}");
    }
    if is_in_the_air {
        let whole = (cols * rows) as usize;
        if user.theme.has_colour() {
            assert_eq!(frame.count(is_white), whole, "{context}");
        }
        let is_tile = |cell: &&Cell| match user.theme.has_colour() {
            true => is_white(cell),
            false => cell.modifier.contains(Modifier::REVERSED),
        };
        let tile: String = frame
            .cells
            .iter()
            .filter(is_tile)
            .map(Cell::symbol)
            .collect();
        assert!(tile.contains('♞'), "{context}");
        if number < cols {
            assert!(
                tile.contains(&hop.number().unwrap().to_string()),
                "{context}"
            );
        }
    }
}

#[test]
fn every_example_size_and_moment_has_one_knight() {
    let views = ["", "V V", "Tab", "Tab m m", "Tab Tab", "Tab Tab v"];
    for example in 0..EXAMPLES.len() {
        for (turn, keys) in views.into_iter().enumerate() {
            let mut user = User::open(Opened::example(example)).sized(100, 30);
            let depth = [Depth::True, Depth::None][(example + turn) % 2];
            user.theme = Theme::new(Shade::Dark, depth, false);
            let steps = user.press(keys).settle().app.editor.replay.length();
            if steps == 0 {
                continue;
            }
            user.press("- - - - - -");
            for zoom in 0..6 {
                let context = format!("example {example}, {keys:?}, zoom {zoom}");
                user.settle();
                for step in [0, steps / 2, steps.saturating_sub(2)] {
                    for moment in MOMENTS {
                        check_moment(&mut user, step as f64 + moment, &context);
                    }
                }
                check_moment(&mut user, steps as f64, &context);
                user.press("+");
            }
        }
    }
}

#[test]
fn a_hop_bears_the_number_of_its_move_and_rests_on_landing() {
    let mut user = User::on(DETOUR);
    user.settle();
    let white_words = |user: &mut User, time| {
        let cells = Frame::at(user, time).cells;
        let text: String = cells
            .iter()
            .filter(|cell| is_white(cell))
            .map(Cell::symbol)
            .collect();
        text.replace([' ', '┏', '┓', '┗', '┛'], "")
    };
    assert_eq!(white_words(&mut user, 1.7), "2♞");
    for resting in [2.0, 2.2, 2.42] {
        assert_eq!(white_words(&mut user, resting), "2♞");
    }
    assert_eq!(white_words(&mut user, 2.7), "3♞");
}

#[test]
fn a_replay_too_quick_to_watch_shows_only_landings() {
    let mut user = blank(20);
    user.switch_to("tour");
    for _ in 0..20 {
        let replay = &user.wait(0.013).settle().app.editor.replay;
        assert!(replay.is_playing() && replay.position().fract() == 0.0);
    }
}
