use insta::assert_snapshot;
use knightpath::Size;
use ratatui::style::Color;

use super::*;

fn courtyard() -> User {
    User::launch(Opened::example(0), None)
}

fn themed(mut editor: User, depth: Depth, ascii: bool) -> User {
    editor.theme = Theme::new(Shade::Dark, depth, ascii);
    editor
}

impl User {
    /// The text; then a letter for each cell's style, and what the letters mean.
    fn styled(&mut self) -> String {
        let frame = self.settle().frame();
        let (mut styles, mut letters) = (Vec::new(), String::new());
        for (at, cell) in frame.content.iter().enumerate() {
            let style = format!("{} on {} {:?}", cell.fg, cell.bg, cell.modifier);
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            letters.push(letter(
                styles.iter().position(|known| *known == style).unwrap(),
            ));
            if (at + 1) % usize::from(frame.area.width) == 0 {
                letters.push('\n');
            }
        }
        let legend: Vec<String> = styles
            .iter()
            .enumerate()
            .map(|(at, style)| format!("{} {style}", letter(at)))
            .collect();
        format!("{}\n\n{letters}\n{}", text(&frame), legend.join("\n"))
    }
}

fn letter(style: usize) -> char {
    ('a'..='z')
        .chain('A'..='Z')
        .chain('\u{100}'..)
        .nth(style)
        .unwrap()
}

#[test]
fn snapshots() {
    let plain = |editor| themed(editor, Depth::None, false);
    assert_snapshot!("first_screen", courtyard().styled());
    assert_snapshot!(
        "position",
        User::launch(Opened::example(11), None)
            .press("End")
            .styled()
    );
    assert_snapshot!("large_squares", User::on(DETOUR).press(". .").styled());
    assert_snapshot!(
        "ascii",
        themed(User::on(DETOUR), Depth::None, true).styled()
    );
    assert_snapshot!("narrow", plain(courtyard()).sized(46, 14).styled());
    assert_snapshot!("tiny", plain(User::on(DETOUR)).sized(12, 5).styled());
    assert_snapshot!(
        "maze",
        plain(User::launch(Opened::example(10), None)).styled()
    );
    assert_snapshot!(
        "no_path",
        plain(User::launch(Opened::example(7), None)).styled()
    );
    assert_snapshot!("distances", plain(courtyard()).press("v").styled());
    assert_snapshot!("all_paths", plain(courtyard()).press("V V").styled());
    assert_snapshot!("search", courtyard().press("Tab . . . . n n").styled());
    assert_snapshot!("compare", plain(courtyard()).press("Tab v").styled());
    assert_snapshot!("tour", courtyard().press("Tab Tab").styled());
    assert_snapshot!(
        "no_tour",
        courtyard().press("Tab Tab Up Right Space").styled()
    );
    assert_snapshot!("play", plain(courtyard()).press("BackTab").styled());
    assert_snapshot!("help", courtyard().press("?").styled());
}

#[test]
fn every_size_draws_and_keeps_the_answer() {
    let mut editor = User::on(DETOUR);
    for (width, height) in (0..=90).flat_map(|width| (0..=26).map(move |height| (width, height))) {
        editor = editor.sized(width, height);
        let screen = editor.screen();
        assert!(
            screen.contains("4 moves") || width < 7 || height == 0,
            "{width}x{height}\n{screen}"
        );
    }
}

#[test]
fn each_theme_keeps_to_what_its_terminal_has() {
    for keys in [
        "",
        "v",
        "v v",
        "V b",
        "Tab",
        "Tab > >",
        "Tab v",
        "Tab Tab t",
        "V",
        "a l j",
        ":",
        "BackTab i",
        "?",
        "e",
        "r",
        "r 9 9 Enter 0",
        "m 5",
    ] {
        let cells = |depth, ascii| {
            let mut editor = themed(courtyard(), depth, ascii);
            editor.press(keys).wait(0.3).settle();
            editor.frame().content
        };
        assert!(
            cells(Depth::None, false)
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        assert!(
            cells(Depth::Indexed, false).iter().all(
                |cell| !matches!(cell.fg, Color::Rgb(..)) && !matches!(cell.bg, Color::Rgb(..))
            )
        );
        let ascii = cells(Depth::True, true);
        assert!(ascii.iter().all(|cell| cell.symbol().is_ascii()));
        assert!(
            ascii.iter().filter(|cell| cell.symbol() == "?").count() <= 2,
            "a glyph has no stand-in after {keys}"
        );
    }
}

/// As WCAG defines it.
fn contrast(a: Color, b: Color) -> f64 {
    let luminance = |colour| {
        let [red, green, blue] = match colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::Indexed(index) => {
                let rgb = view::indexed::colour(index);
                [rgb.0, rgb.1, rgb.2]
            }
            other => panic!("{other}"),
        };
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[test]
fn walls_stand_out_from_both_squares_and_the_background() {
    for (shade, background) in [(Shade::Dark, 0x282c34), (Shade::Light, 0xeff1f5)] {
        for depth in [Depth::True, Depth::Indexed] {
            let mut editor = courtyard();
            editor.theme = Theme::new(shade, depth, false);
            let (frame, view) = (editor.settle().frame(), editor.app.editor.viewport());
            let colour = |name| frame[view.position(editor.square(name)).unwrap()].bg;
            assert_ne!(colour("g1"), colour("h1"));
            for wall in ["d3", "d4"] {
                for other in [colour("g1"), colour("h1"), Color::from_u32(background)] {
                    assert!(
                        contrast(colour(wall), other) >= 3.0,
                        "{shade:?} {wall} on {other}"
                    );
                }
            }
        }
    }
}

#[test]
fn squares_are_even_and_as_large_as_fit() {
    for (width, height, largest_side) in [(80, 24, 21), (120, 36, 33), (200, 55, 50)] {
        for side in 5..=largest_side {
            let mut editor =
                User::launch(Opened::blank(Size::new(side, side)), None).sized(width, height);
            let view = editor.settle().app.editor.viewport();
            let heights: Vec<u16> = (0..side)
                .map(|row| view.position(Square::new(row, 0)).unwrap().y)
                .collect();
            let rows = heights[1] - heights[0];
            assert!(
                heights.windows(2).all(|pair| pair[1] - pair[0] == rows),
                "{side}"
            );
            let taller = side as u16 * (rows + 1) + rows % 2;
            assert!(
                rows == 8 || taller > height - 3,
                "{side} at {width}x{height}"
            );
            for square in view.size.squares() {
                assert_eq!(view.nearest(view.position(square).unwrap()), square);
            }
        }
    }
}

#[test]
fn a_tour_shows_numbers_while_they_have_space_and_lines_past_that() {
    let is_braille = |symbol: char| ('\u{2801}'..='\u{28ff}').contains(&symbol);
    let toured = |side| {
        let mut editor = User::launch(Opened::blank(Size::new(side, side)), None);
        editor.switch_to("tour").press("End");
        editor
    };
    let has_numbers = |screen: String, last: usize| {
        (2..=last).all(|number| {
            screen
                .split([' ', '\n', ']'])
                .any(|word| word == number.to_string())
        })
    };
    assert!(has_numbers(toured(8).screen(), 64));
    assert!(toured(8).press("v").screen().matches(is_braille).count() > 300);
    assert!(toured(16).screen().matches(is_braille).count() > 500);
    assert!(has_numbers(toured(16).press("v").screen(), 256));
}

#[test]
fn a_trail_leaves_walls_whole_and_is_brighter_behind_the_knight() {
    let mut editor = courtyard();
    let (frame, view) = (
        editor.press(". . . 7 l").settle().frame(),
        editor.app.editor.viewport(),
    );
    let at = |name| view.position(editor.square(name)).unwrap();
    let is_dotted = |x, y| {
        frame[(x, y)]
            .symbol()
            .chars()
            .all(|symbol| ('\u{2801}'..='\u{28ff}').contains(&symbol))
    };
    // From b4 to c6 the move crosses the wall on rank 5, whose edges lie half a row above and below.
    let wall = at("b5");
    assert!((wall.x..wall.x + 5).any(|x| is_dotted(x, wall.y)));
    assert!((wall.x..wall.x + 5).all(|x| !is_dotted(x, wall.y - 1)));
    let ink = |from: Position, to: Position| {
        let y = from.y.midpoint(to.y);
        let x = (from.x..to.x).find(|&x| is_dotted(x, y)).unwrap();
        contrast(frame[(x, y)].fg, frame[(x, y)].bg)
    };
    assert!(ink(at("a1"), at("c2")) > 1.5 * ink(at("d8"), at("f7")));
}

#[test]
fn the_cursor_shows_on_every_kind_of_square() {
    for (width, height) in [(50, 14), (80, 24), (120, 36), (200, 55)] {
        for (depth, ascii) in [
            (Depth::True, false),
            (Depth::Indexed, false),
            (Depth::None, false),
            (Depth::None, true),
        ] {
            for (example, name) in [
                (0, "a1"),
                (0, "c2"),
                (0, "d4"),
                (0, "g3"),
                (0, "h8"),
                (11, "b2"),
                (11, "a4"),
            ] {
                let mut editor = themed(User::launch(Opened::example(example), None), depth, ascii)
                    .sized(width, height);
                let away = editor.press("g").enter("h1").settle().frame();
                let there = editor.press("g").enter(name).settle().frame();
                let view = editor.app.editor.viewport();
                let square = editor.square(name);
                let changed = view
                    .cells
                    .positions()
                    .filter(|&at| view.nearest(at) == square && away[at] != there[at]);
                assert!(changed.count() >= 2, "{name} at {width}x{height}");
            }
        }
    }
}
