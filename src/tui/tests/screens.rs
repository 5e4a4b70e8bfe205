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
    assert_snapshot!("all_paths", plain(courtyard()).press("V").styled());
    assert_snapshot!("tour", courtyard().press("Tab").styled());
    assert_snapshot!("no_tour", courtyard().press("Tab Up Right Space").styled());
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
        "Tab t",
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

#[test]
fn light_dark_and_blocked_squares_differ_in_every_theme() {
    for shade in [Shade::Dark, Shade::Light] {
        for depth in [Depth::True, Depth::Indexed, Depth::None] {
            let mut editor = courtyard();
            editor.theme = Theme::new(shade, depth, false);
            editor.settle();
            let (frame, view) = (editor.frame(), editor.app.editor.viewport());
            let [a, b, c] = ["g1", "h1", "e3"].map(|name| {
                let cell = &frame[view.rect(editor.square(name)).unwrap().as_position()];
                (cell.symbol().to_owned(), cell.bg)
            });
            let wall = &frame[view.rect(editor.square("d3")).unwrap().as_position()];
            assert!(a != b && a == c && wall.symbol() != a.0 && wall.symbol() != b.0);
        }
    }
}
