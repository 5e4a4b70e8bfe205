use insta::assert_snapshot;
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
                let rgb = anstyle_lossy::xterm_to_rgb(index.into(), anstyle_lossy::palette::VGA);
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
fn every_board_up_to_21x21_fills_its_room() {
    for side in 5..=21 {
        let mut editor = User::on(DETOUR);
        let view = editor
            .press("r")
            .enter(side.to_string())
            .settle()
            .app
            .editor
            .viewport();
        assert!(
            view.shows_all() && f64::from(view.cells.height) >= 0.7 * 21.0,
            "{side}"
        );
    }
}

#[test]
fn a_dense_tour_shows_its_numbers() {
    let mut editor = User::on(DETOUR);
    let screen = editor
        .press("c r")
        .enter("20")
        .switch_to("tour")
        .wait(9.0)
        .screen();
    assert!(
        (100..=400).all(|number| screen.contains(&number.to_string())),
        "{screen}"
    );
}
