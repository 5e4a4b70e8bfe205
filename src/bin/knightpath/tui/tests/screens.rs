use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;

fn courtyard() -> User {
    User::open(Opened::example(0))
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
        User::open(Opened::example(11)).press("End").styled()
    );
    assert_snapshot!("large_squares", User::on(DETOUR).press(". .").styled());
    assert_snapshot!(
        "ascii",
        themed(User::on(DETOUR), Depth::None, true).styled()
    );
    assert_snapshot!("narrow", plain(courtyard()).sized(46, 14).styled());
    assert_snapshot!("tiny", plain(User::on(DETOUR)).sized(12, 5).styled());
    assert_snapshot!("maze", plain(User::open(Opened::example(10))).styled());
    assert_snapshot!("no_path", plain(User::open(Opened::example(7))).styled());
    assert_snapshot!("distances", plain(courtyard()).press("v").styled());
    assert_snapshot!("all_paths", plain(courtyard()).press("V V").styled());
    assert_snapshot!("search", courtyard().press("Tab . . . . n n").styled());
    assert_snapshot!("compare", plain(courtyard()).press("Tab v").styled());
    assert_snapshot!("tour", courtyard().press("Tab Tab").styled());
    assert_snapshot!(
        "no_tour",
        courtyard().press("Tab Tab Up Right Space").styled()
    );
    assert_snapshot!("play", plain(courtyard()).press("Shift-Tab").styled());
    assert_snapshot!("help", courtyard().press("?").styled());
}

#[test]
fn every_size_draws_and_keeps_the_answer() {
    let mut editor = User::on(DETOUR);
    // Every small size, and a fifth of the others.
    let sizes = (0..=90).flat_map(|width| (0..=26).map(move |height| (width, height)));
    for (width, height) in
        sizes.filter(|(width, height)| width * height < 300 || (width + height) % 5 == 0)
    {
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
        "Shift-Tab i",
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
                let rgb = crate::tui::theme::indexed::colour(index);
                [rgb.0, rgb.1, rgb.2]
            }
            other => panic!("{other}"),
        };
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

fn is_braille(symbol: char) -> bool {
    ('\u{2801}'..='\u{28ff}').contains(&symbol)
}

impl User {
    /// The cells of a square, in reading order.
    fn cells_of(&mut self, name: &str) -> Vec<ratatui::buffer::Cell> {
        let (frame, view) = (self.settle().frame(), self.app.editor.viewport());
        let square = self.app.editor.seen(self.square(name));
        let inside = view
            .cells
            .positions()
            .filter(|&at| view.nearest(at) == square);
        inside.map(|at| frame[at].clone()).collect()
    }

    /// The words on a square, with spaces between.
    fn words_on(&mut self, name: &str) -> String {
        let cells = self.cells_of(name);
        let text: String = cells.iter().map(|cell| cell.symbol()).collect();
        let is_gap = |symbol| is_braille(symbol) || " []┏┓┗┛╱".contains(symbol);
        let words = text.split(is_gap).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn walls_are_hatched_and_darker_than_any_square() {
    for shade in [Shade::Dark, Shade::Light] {
        for depth in [Depth::True, Depth::Indexed] {
            let mut editor = courtyard();
            editor.theme = Theme::new(shade, depth, false);
            let [light, dark, wall] = ["h1", "g1", "d3"].map(|name| editor.cells_of(name));
            assert!(wall.iter().all(|cell| cell.symbol() == "╱"));
            assert_ne!(light[0].bg, dark[0].bg);
            let black = Color::Rgb(0, 0, 0);
            assert!(contrast(wall[0].bg, black) * 1.8 < contrast(dark[0].bg, black));
        }
    }
}

#[test]
fn every_number_is_in_sight_at_every_step_and_a_square_has_one_background() {
    let route = ["a1", "c2", "b4", "c6", "d8", "f7", "h8"];
    for (width, height) in [(30, 13), (50, 14), (80, 24), (120, 36), (200, 55)] {
        let mut editor = courtyard().sized(width, height);
        editor.press("Home");
        for _ in route {
            for (number, name) in route.into_iter().enumerate() {
                let words = editor.words_on(name);
                assert!(words.contains(&number.to_string()), "{name}: {words}");
                let cells = editor.cells_of(name);
                assert!(cells.iter().all(|cell| cell.bg == cells[0].bg));
            }
            editor.press(".");
        }
    }
}

#[test]
fn a_second_row_has_the_knight_an_end_or_a_name_from_either_side() {
    let mut editor = courtyard();
    editor.press("Home . .");
    for _ in 0..2 {
        let words = ["a1", "c2", "b4", "h8"].map(|name| editor.words_on(name));
        assert_eq!(words, ["0 S", "1 c2", "2 ♞", "6 D"]);
        editor.command("turn the view");
    }
}

#[test]
fn the_replay_lights_the_route_up() {
    let mut editor = User::on(DETOUR);
    let mut brightness = |keys| {
        let tile = editor.press(keys).cells_of("c3")[0].bg;
        contrast(tile, Color::Rgb(0, 0, 0))
    };
    let [ahead, under, behind] = ["Home", ". .", "."].map(&mut brightness);
    assert!(ahead < behind && behind < under);
}

#[test]
fn a_searched_square_names_its_parent_and_a_sum_takes_two_rows() {
    let mut editor = User::on(&format!("S.......\n{}.......D", "........\n".repeat(6)));
    editor.switch_to("search").press(". .");
    assert_eq!(editor.words_on("b6"), "1 ‹a8");
    assert_eq!(editor.words_on("c7"), "1 ♞ ‹a8");
    assert_eq!(editor.press("m m .").words_on("b6"), "1+5 =6");
}

#[test]
fn from_far_out_the_ends_and_some_landings_have_numbers() {
    let mut editor = User::open(Opened::example(10));
    let view = editor.press("0 End").settle().app.editor.viewport();
    let frame = editor.frame();
    let text: String = view
        .cells
        .positions()
        .map(|at| frame[at].symbol())
        .collect();
    let numbers: Vec<&str> = text
        .split(|symbol: char| !symbol.is_ascii_digit())
        .collect();
    for number in ["0", "50", "98"] {
        assert!(numbers.contains(&number), "{number} in {text}");
    }
}

#[test]
fn squares_are_even_and_as_large_as_fit() {
    for (width, height, largest_side) in [(80, 24, 21), (120, 36, 33), (200, 55, 50)] {
        for side in 5..=largest_side {
            let mut editor = blank(side).sized(width, height);
            let view = editor.settle().app.editor.viewport();
            let heights: Vec<u16> = (0..side)
                .map(|row| view.position(Square::new(row, 0)).unwrap().y)
                .collect();
            let rows = heights[1] - heights[0];
            assert!(
                heights.windows(2).all(|pair| pair[1] - pair[0] == rows),
                "{side}"
            );
            let taller = side as u16 * (rows + 1);
            assert!(
                rows == 4 || taller > height - 3,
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
    let toured = |side| {
        let mut editor = blank(side);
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
fn a_move_is_unbroken_over_a_wall_and_brighter_behind_the_knight() {
    let mut editor = courtyard();
    let (frame, view) = (
        editor.press("Home . . .").settle().frame(),
        editor.app.editor.viewport(),
    );
    let at = |name| view.position(editor.square(name)).unwrap();
    let dotted = |from: Position, to: Position, y| {
        let mut row = (from.x..=to.x).map(|x| &frame[(x, y)]);
        row.find(|cell| cell.symbol().chars().all(is_braille))
    };
    // From b4 to c6 it crosses the wall on rank 5.
    for y in at("c6").y + 2..at("b4").y {
        assert!(dotted(at("b4"), at("c6"), y).is_some());
    }
    let ink = |from: Position, to: Position| {
        let cell = dotted(from, to, from.y).unwrap();
        contrast(cell.fg, cell.bg)
    };
    assert!(ink(at("a1"), at("c2")) > 1.5 * ink(at("f7"), at("h8")));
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
                let mut editor =
                    themed(User::open(Opened::example(example)), depth, ascii).sized(width, height);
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

#[test]
fn the_replay_that_opens_a_board_follows_the_knight_and_that_of_an_edit_does_not() {
    let mut editor = courtyard();
    editor.press(&format!("e {} Enter", "Down ".repeat(10)));
    let is_in_sight = |editor: &mut User, name| {
        let window = editor.settle().app.editor.viewport().window();
        window.contains(editor.square(name))
    };
    assert!(!is_in_sight(&mut editor, "aw2"));
    assert!(is_in_sight(editor.wait(20.0), "aw2"));
    assert!(is_in_sight(editor.press("c").wait(20.0), "b49"));
}

#[test]
fn a_board_that_does_not_fit_says_so_at_every_zoom() {
    for (width, height) in [(44, 14), (60, 20), (80, 24), (120, 36)] {
        for side in [8, 22, 50, 130] {
            for mode in ["path", "search", "play"] {
                let mut editor = blank(side).sized(width, height);
                editor.switch_to(mode);
                for zoom in "l + + + + - - - - - - - - 0".split(' ') {
                    let says_so = editor.press(zoom).screen().contains("0 fits the board");
                    let fits = editor.app.editor.viewport().shows_all();
                    assert_ne!(says_so, fits, "{}", editor.screen());
                }
                assert!(editor.app.editor.viewport().shows_all());
            }
        }
    }
}

#[test]
fn the_problems_largest_board_opens_with_a_map_that_has_both_ends() {
    let mut editor = blank(50);
    let frame = editor.settle().frame();
    let (panel, palette) = (editor.app.editor.regions.panel, &editor.theme.palette);
    for end in [palette.start, palette.destination] {
        assert!(
            panel
                .positions()
                .any(|at| frame[at].bg == crate::tui::theme::colour(end))
        );
    }
}

#[test]
fn what_lies_behind_a_dialog_is_dimmed_but_a_preview_is_not() {
    let black = Color::Rgb(0, 0, 0);
    for keys in ["?", "e", ":", "r", "Up Space q"] {
        let mut editor = courtyard();
        let frame = editor.press(keys).settle().frame();
        let dialog = editor.app.placement.covered;
        for at in frame.area.positions().filter(|&at| !dialog.contains(at)) {
            assert!(contrast(frame[at].fg, black) < 5.0, "{keys} {at}");
        }
        let frame = themed(editor, Depth::None, false).frame();
        for at in frame.area.positions() {
            let is_dim = frame[at].modifier.contains(ratatui::style::Modifier::DIM);
            assert_ne!(is_dim, dialog.contains(at), "{keys} {at}");
        }
    }
    let mut editor = courtyard();
    let wall = editor.cells_of("d3")[0].bg;
    editor.press(":").handle(Event::Paste("swap ends".into()));
    assert_eq!(editor.cells_of("d3")[0].bg, wall);
}

#[test]
fn no_tile_of_the_route_names_a_parent_that_it_did_not_come_from() {
    for (example, keys) in [(0, "n n v v End"), (12, "v v End")] {
        let mut editor = User::open(Opened::example(example)).sized(120, 40);
        let app = &editor.press(keys).settle().app;
        let form = app.mode().exports(&app.editor).remove(1);
        let mut names = Vec::new();
        (form.write)(&mut names).unwrap();
        let names = Vec::from_iter(str::from_utf8(&names).unwrap().split_whitespace());
        for pair in names.windows(2) {
            let words = editor.words_on(pair[1]);
            let parent = words.split_once('‹').map(|(_, parent)| parent);
            let is_crossed_twice = names.iter().filter(|&name| *name == pair[1]).count() > 1;
            assert!(
                is_crossed_twice || parent.is_none_or(|parent| parent == pair[0]),
                "{words}"
            );
        }
    }
}

#[test]
fn the_map_keeps_its_size_as_the_cursor_moves() {
    let mut user = blank(50);
    // The knight stands in the map's bottom row.
    let bottom = |user: &mut User| {
        let frame = user.settle().frame();
        let mut cells = user.app.editor.regions.panel.positions();
        cells.find(|&at| frame[at].symbol() == "♞").unwrap()
    };
    let at_first = bottom(&mut user);
    for keys in ["l l", "Space", "Space"] {
        assert_eq!(bottom(user.press(keys)), at_first, "{keys}");
    }
}
