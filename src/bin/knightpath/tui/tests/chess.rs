use std::fs;

use super::*;

const QUEEN: &str = "8/8/8/3q4/8/8/8/N6N";

fn among_pieces() -> User {
    let mut editor = User::on(DETOUR);
    editor
        .handle(Event::Paste(QUEEN.into()))
        .press("g")
        .enter("b4")
        .press("d");
    editor
}

impl User {
    fn at(&mut self, square: &str) -> &mut Self {
        self.press("g").enter(square)
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        for symbol in text.chars() {
            self.burst(&symbol.to_string());
        }
        self
    }
}

#[test]
fn a_pasted_position_shows_its_route_and_what_attacks_a_square() {
    let mut editor = among_pieces();
    editor
        .shows("2 moves")
        .shows("Na1-c2-b4")
        .at("b3")
        .shows("attacked by the")
        .shows("queen on d5");
    editor
        .press("d")
        .shows("No path")
        .press("A")
        .shows("1 move");
    assert_eq!(editor.copied("F"), format!("{QUEEN} w - - 0 1"));
}

#[test]
fn an_outpost_is_offered_where_strict_safety_has_no_path() {
    let mut editor = User::on("8/8/5n2/8/4P3/2N5/8/8");
    editor
        .at("d5")
        .press("d")
        .shows("No path")
        .shows("Defended squares would");
    editor.command("allow defended squares").shows("Nc3-d5");
    editor
        .shows("knight on f6")
        .shows("defended by")
        .shows("pawn on e4");
    assert!(editor.rows().contains("attacked: defended"));
    assert!(editor.press("A").rows().contains("attacked: allowed"));
}

#[test]
fn blacks_view_turns_the_screen_and_nothing_else() {
    let mut editor = User::on("S.X..\n.....\n...D.\nblack: Pe3\n");
    let rows = editor.rows();
    let screen = editor.command("turn the view").settle().screen();
    let line_of = |text: &str| {
        screen
            .lines()
            .position(|line| line.trim_start().starts_with(text))
    };
    assert!(
        line_of("1 ") < line_of("3 ") && line_of("e ").is_some(),
        "{screen}"
    );
    assert_eq!(editor.rows(), rows);
    editor.press("Up Left").shows("b2");
    assert!(editor.drag("c3").rows().starts_with("S...."));
    editor
        .command("rotate")
        .shows("Pawns now attack other squares");
}

#[test]
fn a_square_keeps_its_colour_from_blacks_side() {
    let colour = |editor: &mut User, name| {
        let view = editor.settle().app.editor.viewport();
        let seen = editor.app.editor.seen(editor.square(name));
        editor.frame()[view.position(seen).unwrap()].bg
    };
    // A half turn takes each square of 5×4 to where one of the other colour was.
    let mut editor = User::on(".....\n.....\n.....\n.....\n");
    let before = ["c2", "d2"].map(|name| colour(&mut editor, name));
    assert_ne!(before[0], before[1]);
    editor.command("turn the view");
    assert_eq!(["c2", "d2"].map(|name| colour(&mut editor, name)), before);
}

#[test]
fn a_fen_comes_back_whole_until_a_piece_moves() {
    let fen = "r3k2r/8/8/8/8/2N5/8/R3K2R w KQ - 3 20";
    let mut editor = User::on(DETOUR);
    editor.handle(Event::Paste(format!("[FEN \"{fen}\"]\n20. Nd5")));
    assert_eq!(editor.at("d5").press("d").copied("F"), fen);
    assert!(editor.drag("h1 g1").copied("F").ends_with("K1R1 w - - 0 1"));
    assert_eq!(editor.press("u").copied("F"), fen);
}

#[test]
fn pieces_are_placed_moved_and_removed() {
    let mut editor = among_pieces();
    let before = editor.rows();
    editor.at("c8").press("i r").shows("No path");
    editor
        .press("Ctrl-X Right")
        .shows("2 moves")
        .press("p Right");
    assert!(editor.rows().contains("black: Rd8 Qd5"));
    editor.drag("d8 e8 f8");
    assert!(editor.rows().contains("black: Rf8 Qd5"));
    assert_eq!(editor.press("Space").rows(), before);
    assert!(editor.press("u u").rows().contains("black: Rd8 Qd5"));
    // However far it is carried, that is one step.
    editor.at("d8").press("Ctrl-X Right Right Down p");
    assert!(editor.rows().contains("Rf7"));
    assert!(editor.press("u").rows().contains("black: Rd8 Qd5"));
    assert!(editor.press("u").rows().contains("black: Rc8 Qd5"));
}

#[test]
fn pointing_at_a_knight_chooses_it() {
    let mut editor = among_pieces();
    editor
        .drag("h1")
        .shows("Nh1-")
        .at("a1")
        .press("s")
        .shows("Na1-");
    editor
        .at("d5")
        .press("s")
        .shows("Only a knight")
        .shows("Na1-");
    editor.drag("a1 b2 c2").shows("Nc2-b4");
}

#[test]
fn tools_carry_pieces_and_stops_along() {
    let mut editor = User::on("S.$\n...\nversion: 2\nblack: Kb1\nvia: a1\n");
    assert_eq!(
        editor.command("rotate").rows(),
        ".S\n..\n.$\nversion: 2\nblack: Ka2\nvia: a3\n"
    );
    assert_eq!(
        editor.command("invert").rows(),
        ".S\n.X\nX$\nversion: 2\nblack: Ka2\nvia: a3\n"
    );
    assert_eq!(
        editor.press("r").enter("2x2").rows(),
        ".X\nX$\nversion: 2\nblack: Ka2\n"
    );
}

#[test]
fn a_key_toggles_a_stop_up_to_the_limit() {
    let mut editor = blank(8);
    editor
        .shows("6 moves")
        .at("a8")
        .press("$")
        .shows("10 moves")
        .shows("★")
        .press("$")
        .shows("6 moves");
    for square in 0..21 {
        editor
            .app
            .editor
            .point_at(Square::new(2 + square / 8, square % 8));
        editor.burst("$");
    }
    assert_eq!(editor.app.editor.setup().targets.len(), 20);
    editor.command("remove all stops").shows("6 moves");
}

#[test]
fn modes_and_tools_say_what_they_cannot_take_into_account() {
    let mut editor = among_pieces();
    editor
        .command("what if")
        .shows("cannot take pieces")
        .command("make unique")
        .shows("cannot take pieces");
    editor
        .switch_to("tour")
        .shows("Not on this board")
        .switch_to("play")
        .press("t")
        .shows("Not on this board");
    editor
        .switch_to("search")
        .press("End")
        .shows("2 moves")
        .press("Right $")
        .shows("Not on this board");
}

#[test]
fn typed_moves_are_timed_and_scored() {
    let mut editor = among_pieces();
    editor
        .switch_to("play")
        .type_text("b3")
        .shows("b3 is attacked by the queen");
    editor
        .type_text("c2")
        .press("Enter")
        .wait(61.0)
        .type_text("e3c2b4");
    editor
        .shows("Solved in 4 moves")
        .shows("1:01 · score 40%")
        .shows("with 1 mistake")
        .wait(5.0)
        .shows("1:01");
    editor.press("n y").shows("Reach D").shows("0:00");
    assert!(editor.rows().contains("black: Qd5"));
}

#[test]
fn hints_lead_through_a_drill_in_the_fewest_moves() {
    let mut editor = User::on(DETOUR);
    editor
        .switch_to("play")
        .press("D 1")
        .shows("Go to f8")
        .type_text("g6f8")
        .shows("Go to e8");
    for _ in 2..158 {
        editor.press("i Space");
    }
    editor
        .shows("Solved in 158 moves")
        .shows("score 50%")
        .shows("with 156 hints")
        .press("D 3")
        .shows("Collect 6 stars");
}

#[test]
fn a_drill_shows_only_its_target_until_a_hint() {
    let mut editor = User::on(DETOUR);
    editor.app.editor.leaper = "camel".parse().unwrap();
    editor
        .switch_to("play")
        .press("D 1")
        .shows("replaces the camel");
    let board = |editor: &mut User| {
        let screen = editor.settle().screen();
        let cells = editor.app.editor.viewport().cells;
        let rows = screen
            .lines()
            .skip(cells.y.into())
            .take(cells.height.into());
        rows.flat_map(|row| row.chars().take(cells.right().into()))
            .collect::<String>()
    };
    let hidden = board(editor.press("Left Down"));
    assert!(hidden.matches('★').count() == 1 && !hidden.contains(['×', '○']));
    assert!(!editor.press("Left").settle().screen().contains("attacked"));
    editor.press(".").shows("waits for a hint");
    assert!(board(editor.press("i")).contains('×'));
    assert!(!board(editor.press("Space")).contains('×'));
}

#[test]
fn a_round_of_ones_own_position_keeps_its_best_and_last_result() {
    let folder = tempfile::tempdir().unwrap();
    let play = |moves: &str| {
        let mut editor = User::keeping(
            Some(folder.path()),
            launch("S..\n...\n...\n...\nblack: Ka1\n"),
        );
        editor
            .switch_to("play")
            .press("D 5")
            .settle()
            .type_text(moves);
        while !editor.settle().screen().contains("Solved") {
            editor.press("i Space");
        }
        editor
    };
    play("").shows("your best: 50%").shows("None is shorter");
    play("b2b2b2b2b2b2")
        .shows("your best: 50%")
        .shows("with 6 mistakes");
    assert!(
        fs::read_to_string(folder.path().join("drills"))
            .unwrap()
            .starts_with("knightpath drills 1\n")
    );
}

#[test]
fn letters_stay_commands_on_a_plain_board_until_typing_is_asked_for() {
    let mut editor = User::on(DETOUR);
    editor
        .switch_to("play")
        .press("e")
        .shows("Examples")
        .press("Esc /")
        .type_text("b1c3d1e3")
        .shows("Solved in 4");
}

#[test]
fn pieces_and_stops_are_saved_and_recovered() {
    let folder = tempfile::tempdir().unwrap();
    let (state, path) = (
        folder.path().join("state"),
        folder.path().join("position.txt"),
    );
    let mut dead = among_pieces();
    dead.app.recovery = crate::tui::storage::recovery::Recovery::new(Some(state.clone()));
    let saved = dead.at("f1").press("#").rows();
    dead.hang_up(&state);
    let file = fs::read_dir(&state)
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        format!("knightpath recovery 2\n{saved}end\n")
    );
    let whole = fs::read(&file).unwrap();
    fs::write(&file, format!("knightpath recovery 2\n{}", &saved[..72])).unwrap();
    User::keeping(Some(&state), launch(DETOUR)).hides("Recover");
    fs::write(&file, whole).unwrap();
    let mut editor = User::keeping(Some(&state), launch(DETOUR));
    assert_eq!(editor.shows("Recover").press("y").rows(), saved);

    editor.press("Ctrl-S").enter(&path).shows("Saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
    assert_eq!(User::on_file(&path).rows(), saved);
}
