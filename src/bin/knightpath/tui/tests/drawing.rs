use super::*;

fn open_board(width: usize, height: usize) -> User {
    User::on(&format!("{}\n", ".".repeat(width)).repeat(height))
}

#[test]
fn nine_rooms_with_thick_walls_and_doors_take_under_100_keys() {
    let keys = concat!(
        "| | | ",
        "9 l a l 1 4 j Space ", // a wall down, and by the mirror its three images
        "5 k 9 9 h a j 1 4 l Space ", // a wall across
        "h a k Delete ",        // each wall has a door in the middle, and one at each side
        "9 h a j h Delete ",
        "6 k 6 l a l k Delete ",
        "1 1 j a h Delete",
    );
    let mut editor = open_board(30, 30);
    let rows = editor.press(keys).rows();
    assert!(keys.split_whitespace().count() < 100);
    let is_wall = |at: usize| [9, 10, 19, 20].contains(&at);
    for (row, line) in rows.lines().enumerate() {
        for (col, symbol) in line.char_indices() {
            let is_door = (is_wall(row) && [3, 4, 13, 16, 25, 26].contains(&col))
                || (is_wall(col) && [3, 4, 14, 15, 25, 26].contains(&row));
            assert_eq!(
                symbol == 'X',
                (is_wall(row) || is_wall(col)) && !is_door,
                "{row},{col}\n{rows}"
            );
        }
    }
}

#[test]
fn each_tool_does_its_work_in_one_step() {
    const BOARD: &str = "SX..\n.X..\n...D\n";
    for (keys, command, expected) in [
        ("2 j 2 L", "", "SX..\n.X..\nXXXD\n"),
        ("X j 3 L", "", "SX..\n....\n...D\n"),
        ("a j l Space", "", "SX..\nXX..\n...D\n"),
        ("l a j Space", "", "S...\n....\n...D\n"),
        ("a 2 l Delete", "", "S...\n.X..\n...D\n"),
        ("l f", "", "S...\n....\n...D\n"),
        ("j f", "", "SXXX\nXXXX\nXXXD\n"),
        ("l a j y l p", "", "SX..\n.XX.\n..XD\n"),
        ("l a j Ctrl-X l p", "", "S.X.\n..X.\n...D\n"),
        ("| j Space", "", "SX..\nXX.X\n...D\n"),
        ("| | | | 2 l Space", "", "SXX.\n.X..\n.X.D\n"),
        ("j a j 2 l", "line", "SX..\nXX..\n.XXD\n"),
        ("", "outline", "SXXX\nXX.X\nXXXD\n"),
        ("", "invert", "S.XX\nX.XX\nXXXD\n"),
        ("j", "insert row", "SX..\n....\n.X..\n...D\n"),
        ("j", "delete row", "SX..\n...D\n"),
        ("l", "insert column", "S.X..\n..X..\n....D\n"),
        ("l a l", "delete column", "S.\n..\n.D\n"),
        ("", "flip horizontally", "..XS\n..X.\nD...\n"),
        ("l a 2 j", "flip vertically", "S...\n.X..\n.X.D\n"),
        ("", "rotate", "..S\n.XX\n...\nD..\n"),
        ("l a j", "rotate", "SXX.\n....\n...D\n"),
        ("", "swap ends", "DX..\n.X..\n...S\n"),
    ] {
        let mut editor = User::on(BOARD);
        editor.press(keys);
        if !command.is_empty() {
            editor.command(command);
        }
        assert_eq!(editor.rows(), expected, "{keys} {command}");
        assert_eq!(editor.press("u").rows(), BOARD, "{keys} {command}");
    }
}

#[test]
fn what_cannot_be_done_is_said_and_changes_nothing() {
    let mut editor = User::on("SX.\n..D");
    editor
        .press("p")
        .shows("Nothing to paste")
        .command("line")
        .shows("Select");
    editor
        .press("a l y l p")
        .shows("off the board")
        .press("Esc a j")
        .command("delete row")
        .shows("at least one row");
    editor
        .press("Esc")
        .command("make longer")
        .shows("so close")
        .command("zzz")
        .shows("No command");
    assert!(!editor.app.editor.document().is_modified());
}

#[test]
fn the_palette_shows_what_a_tool_would_do() {
    let mut editor = User::on(DETOUR);
    editor.press(": r o t").shows("▶ rotate");
    assert_eq!(editor.app.editor.viewport().size.to_string(), "4x5");
    assert_eq!(editor.press("Esc").rows(), DETOUR);
    assert_eq!(editor.app.editor.viewport().size.to_string(), "5x4");
}

#[test]
fn the_mouse_selects_after_a() {
    assert_eq!(
        User::on(DETOUR)
            .press("a")
            .drag("a2 b1")
            .press("Space")
            .rows(),
        "..X..\nS...D\nXXX..\nXX...\n"
    );
}

#[test]
fn a_new_board_is_ready_and_can_be_made_a_puzzle() {
    let mut editor = open_board(12, 12);
    editor
        .press("Ctrl-N")
        .shows("8 moves")
        .command("make longer")
        .shows("10 moves");
    editor
        .command("make unique")
        .shows("10 moves")
        .shows("the only one")
        .press("u u")
        .shows("8 moves");
    editor.command("maze").shows("the only one");
}

#[test]
fn what_if_follows_each_edit() {
    let mut editor = User::on(DETOUR);
    editor
        .command("what if")
        .shows("What if")
        .press("2 l")
        .shows("toggled: 8 moves")
        .press("Space")
        .shows("toggled: 4 moves");
}

#[test]
fn opening_offers_recent_files_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = User::on(DETOUR);
    editor
        .press("S")
        .enter(folder.path().join("first.txt"))
        .press("Ctrl-N S")
        .enter(folder.path().join("second.txt"));
    assert_eq!(
        editor
            .press("Ctrl-O")
            .shows("first.txt  ")
            .press("Enter")
            .rows(),
        DETOUR
    );
}

#[test]
fn a_tool_destroys_nothing_that_it_was_not_aimed_at() {
    for (board, lost) in [
        ("8/8/8/8/1P6/P7/8/7N w", "a piece"),
        (".S.\nD..\n...\n...\n", "an end"),
        (".$.\n$..\n...\n.SD\n", "a stop"),
        (".$.\nX..\n...\n.SD\n", "a stop"),
        (".X.\nS..\n...\n..D\n", "an end"),
    ] {
        let mut editor = User::on(board);
        let before = editor.rows();
        editor
            .press("g")
            .enter("a4")
            .press("a 2 l")
            .command("rotate");
        assert_eq!(editor.shows(&format!("lose {lost}")).rows(), before);
    }
}

#[test]
fn blocks_that_are_picked_up_leave_only_their_own_squares() {
    let picked_up = || {
        let mut user = User::on("S...\n.XX.\nXX..\n...D");
        user.press("j l a l Ctrl-X");
        user
    };
    let mut user = picked_up();
    user.press("r")
        .enter("4x5")
        .press("g")
        .enter("b5")
        .press("p");
    assert_eq!(user.rows(), ".XX.\nS...\n....\nXX..\n...D\n");
    let mut user = picked_up();
    user.press("Space")
        .press("g")
        .enter("b4")
        .press("p")
        .shows("only copied");
    assert_eq!(user.rows(), "SXX.\n..X.\nXX..\n...D\n");
}
