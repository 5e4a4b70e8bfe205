use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;

fn courtyard() -> Editor {
    Editor::launch(Opened::example(0), None)
}

fn themed(mut editor: Editor, depth: Depth, ascii: bool) -> Editor {
    editor.theme = Theme::new(Shade::Dark, depth, ascii);
    editor
}

#[test]
fn snapshots() {
    let plain = |editor| themed(editor, Depth::None, false);
    assert_snapshot!("first_screen", courtyard().screen());
    assert_snapshot!("large_squares", Editor::on(DETOUR).press(". .").screen());
    assert_snapshot!(
        "ascii",
        themed(Editor::on(DETOUR), Depth::None, true).screen()
    );
    assert_snapshot!("narrow", plain(courtyard()).sized(46, 14).screen());
    assert_snapshot!("tiny", plain(Editor::on(DETOUR)).sized(12, 5).screen());
    assert_snapshot!(
        "maze",
        plain(Editor::launch(Opened::example(10), None)).screen()
    );
    assert_snapshot!(
        "no_path",
        plain(Editor::launch(Opened::example(7), None)).screen()
    );
    assert_snapshot!("distances", plain(courtyard()).press("v").screen());
    assert_snapshot!("all_paths", plain(courtyard()).press("V").screen());
    assert_snapshot!("tour", courtyard().press("Tab").screen());
    assert_snapshot!("no_tour", courtyard().press("Tab Up Right Space").screen());
    assert_snapshot!("play", plain(courtyard()).press("BackTab").screen());
    assert_snapshot!("help", courtyard().press("?").screen());
}

#[test]
fn every_size_draws_and_keeps_the_answer() {
    let mut editor = Editor::on(DETOUR);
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
            let (frame, view) = (editor.frame(), editor.app.viewport());
            let [a, b, c] = ["g1", "h1", "e3"].map(|name| {
                let cell = &frame[view.rect(editor.square(name)).unwrap().as_position()];
                (cell.symbol().to_owned(), cell.bg)
            });
            let wall = &frame[view.rect(editor.square("d3")).unwrap().as_position()];
            assert!(a != b && a == c && wall.symbol() != a.0 && wall.symbol() != b.0);
        }
    }
}
