use super::*;
use crate::launch::examples::EXAMPLES;

#[test]
fn an_edit_changes_the_answer_and_undo_brings_back_the_replay() {
    let mut editor = User::on(DETOUR);
    editor
        .wait(20.0)
        .shows("4 moves")
        .shows("4/4")
        .press("Down Down Right Space")
        .shows("No path");
    editor
        .press("u")
        .shows("4 moves")
        .shows("0/4")
        .wait(0.9)
        .shows("2/4")
        .wait(20.0)
        .shows("4/4");
    assert!(!editor.app.editor.replay.is_playing());
    editor.press("Ctrl-R").shows("No path");
}

#[test]
fn the_replay_steps_scrubs_and_changes_speed() {
    let mut editor = User::on(DETOUR);
    editor
        .press(". .")
        .wait(5.0)
        .shows("2/4")
        .press(",")
        .shows("1/4")
        .press("End")
        .shows("4/4");
    editor
        .press("Enter")
        .shows("0/4")
        .press("]")
        .wait(0.65)
        .shows("3/4")
        .press("Enter")
        .wait(5.0)
        .shows("3/4");
    editor.press("Home").shows("0/4");
    let track = editor.app.placement.track;
    editor.mouse(
        MouseEventKind::Down(MouseButton::Left),
        Position::new(track.x + track.width / 2, track.y),
    );
    editor.shows("2/4");
}

#[test]
fn painting_placing_resizing_and_clearing() {
    let mut editor = User::on("S...\n....\n...D");
    assert_eq!(
        editor.press("Shift-Right L Shift-Down Space").rows(),
        "SXX.\n....\n...D\n"
    );
    assert_eq!(
        editor.press("Up Alt-Right d Left Left s").rows(),
        ".S.D\n....\n....\n"
    );
    assert_eq!(
        editor.press("d Space").shows("stay open").rows(),
        ".D.S\n....\n....\n"
    );
    assert_eq!(
        editor
            .press("Down x r")
            .enter("3 4")
            .shows("No start")
            .shows("s places the start")
            .rows(),
        "...\n.D.\n.X.\n...\n"
    );
    assert_eq!(editor.press("c").rows(), "...\n.D.\n...\n...\n");
    editor
        .press("r")
        .enter("9000x9000")
        .shows("limit")
        .press("Esc u u u u u u u u u u u u")
        .shows("Nothing to undo");
    assert_eq!(
        (
            editor.rows().as_str(),
            editor.app.editor.document().is_modified()
        ),
        ("S...\n....\n...D\n", false)
    );
}

#[test]
fn a_drag_is_one_step_and_skips_no_square() {
    let mut editor = User::on("S....\n.....\n....D");
    assert_eq!(editor.drag("a2 e2 e1").rows(), "S....\nXXXXX\n....D\n");
    assert_eq!(
        editor.drag("a3 b3 b2 b1").drag("c2").rows(),
        ".....\nXX.XX\n.S..D\n"
    );
    assert_eq!(editor.press("u u").rows(), "S....\nXXXXX\n....D\n");
    assert_eq!(editor.press("u").rows(), "S....\n.....\n....D\n");
}

#[test]
fn a_paste_loads_a_board_or_says_why_not() {
    let mut editor = User::on(DETOUR);
    editor.handle(Event::Paste("{\"S..\",\r\"..D\"}".into()));
    editor
        .shows("1 move\n")
        .handle(Event::Paste("S..\r.?D".into()));
    editor
        .shows("Not pasted")
        .shows("Line 2, column 2")
        .press("u")
        .shows("4 moves");
}

#[test]
fn the_view_follows_the_cursor_and_an_explicit_replay() {
    let mut editor = User::open(Opened::example(10));
    let start = editor.press("+").app.editor.cursor();
    let destination = editor.app.editor.board().destination().unwrap();
    let sees = |editor: &mut User, square| {
        editor
            .shows("98 moves")
            .app
            .editor
            .viewport()
            .position(square)
            .is_some()
    };
    assert!(sees(editor.wait(20.0), start) && !sees(&mut editor, destination));
    assert!(sees(editor.press("Enter").wait(20.0), destination));
    assert!(sees(editor.press("Right"), start));
    assert!(sees(editor.press("g").enter("d"), destination));
    assert!(
        editor
            .press("0")
            .shows("1:2")
            .app
            .editor
            .viewport()
            .shows_all()
    );
    assert!(
        editor
            .press("+ + +")
            .shows("98 moves")
            .app
            .editor
            .viewport()
            .is_clickable()
    );
    assert!(sees(&mut editor, destination));
}

#[test]
fn a_board_too_large_to_wait_for_never_shows_a_stale_answer() {
    let mut editor = User::on("S..\n..D");
    editor
        .press("r")
        .enter("2000x2000")
        .shows("1 move\n")
        .press("g")
        .enter("0,1999")
        .settle();
    editor.burst("d");
    editor.app.update();
    assert!(!text(&editor.frame()).contains("1 move\n"));
    editor.shows("1,333 moves");
}

#[test]
fn the_answer_stays_while_squares_off_the_path_are_blocked() {
    let mut editor = User::on("S..\n..D");
    editor.press("r").enter("2000x2000");
    editor
        .press("g")
        .enter("0,1999")
        .press("d")
        .shows("1,333 moves");
    editor.press("g").enter("a1").settle();
    let mut first_frame_after = |key| {
        editor.burst(key).app.update();
        text(&editor.frame())
    };
    assert!(first_frame_after("x").contains("1,333 moves"));
    // The piece changes, so the answer may not stay.
    editor.command("choose the piece").press("Down Enter");
    assert!(!editor.screen().contains("1,333 moves"));
}

#[test]
fn every_example_opens_from_the_menu() {
    let mut editor = User::on(DETOUR);
    for (number, example) in EXAMPLES.iter().enumerate() {
        let (title, rows) = example.split_once('\n').unwrap();
        assert_eq!(
            editor
                .press("e")
                .press(&"Down ".repeat(number))
                .press("Enter")
                .shows(title)
                .rows(),
            rows
        );
    }
}

#[test]
fn the_notice_says_how_a_text_was_read() {
    let mut editor = User::on("2 S . .\n1 . . D");
    editor.shows("passing over labels");
    editor.handle(Event::Paste("S,,\n,,D".into()));
    editor.shows("Blank cells were taken as open squares");
}
