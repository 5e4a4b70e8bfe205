use super::*;
use crate::launch::Attempt;

fn open_board(width: usize, height: usize) -> User {
    User::on(&format!("{}\n", ".".repeat(width)).repeat(height))
}

fn corner_to_corner() -> User {
    let mut editor = open_board(8, 8);
    editor
        .press("g")
        .enter("h8")
        .press("d g")
        .enter("a1")
        .press("s");
    editor
}

#[test]
fn paths_are_counted_and_stepped_through() {
    let mut editor = corner_to_corner();
    let first = editor.shows("one of 108 paths").numbered();
    assert_ne!(editor.press("n").shows("path 2 of 108").numbered(), first);
    assert_eq!(
        editor
            .press("N N")
            .shows("path 108 of 108")
            .press("n")
            .numbered(),
        first
    );
    editor
        .press("b")
        .shows("b3 and c2")
        .press("m 2")
        .shows("camel")
        .shows("5 moves");
}

#[test]
fn path_keeps_the_whole_tree_of_parents() {
    User::on(DETOUR)
        .press("v v Right Right")
        .shows("Parents")
        .shows("parent b1")
        .shows("‹c3      ‹a2");
}

#[test]
fn a_lesson_steps_by_move_square_and_level_and_keeps_its_answer() {
    let mut editor = User::on(DETOUR);
    editor
        .press("Tab")
        .shows("Queue: 1 waiting")
        .shows("▶ queue = [S]")
        .press(". .")
        .shows("Take b1, 1 move away");
    editor
        .shows("a3 seen  c3 new   d2 new")
        .shows("Queue: 2 waiting")
        .shows("c3 d2")
        .shows("2 expanded · 4 seen")
        .hides("4 moves");
    editor
        .press("N")
        .hides("d2 new")
        .shows("2 expanded · 3 seen")
        .shows("▶       queue.append(to)");
    editor
        .press("N N")
        .shows("▶   here = queue")
        .press("n n n n")
        .shows("Take c3")
        .press(">")
        .shows("Take d2");
    editor
        .press("<")
        .shows("Take b1")
        .press("l l")
        .shows("← b1 ← a3");
    editor
        .press("End")
        .shows("4 moves")
        .press(",")
        .shows("Walk back from b1")
        .press("k k Space")
        .shows("Begin at");
}

#[test]
fn the_five_searches_are_compared_and_a_huge_board_is_declined() {
    let mut editor = corner_to_corner();
    editor
        .press("Tab m m")
        .shows("Heap")
        .press("m m")
        .shows("Stack")
        .press("v")
        .shows("64 expanded · 64 seen")
        .shows("14/14")
        .press("v")
        .shows("0/14")
        .press("r")
        .enter("2100")
        .shows("limit");
}

#[test]
fn one_key_opens_the_fewest_blocks() {
    let mut editor = User::on("..X..\nS...D\n..X..\n.X...");
    editor
        .shows("reaches")
        .shows("Opening")
        .press("o")
        .hides("No path");
    assert_eq!(editor.rows().matches('X').count(), 2);
}

#[test]
fn a_key_that_needs_the_analysis_waits_for_it() {
    let wall = "..XX".to_owned() + &".".repeat(296) + "\n";
    let mut editor = User::on(&wall.repeat(300));
    editor
        .burst("s l l l l l d o")
        .hides("Nothing to open")
        .hides("No path");
    assert_eq!(editor.rows().matches('X').count(), 599);
}

#[test]
fn every_edit_seeks_the_tour_again() {
    let mut editor = open_board(6, 6);
    editor
        .press("Tab Tab")
        .shows("Closed tour")
        .press("Space")
        .shows("No tour")
        .shows("17 light")
        .shows("to blame");
    editor
        .press("o")
        .shows("Open tour")
        .press("m m m")
        .shows("does not fit")
        .press("u o")
        .shows("Closed tour");
}

#[test]
fn a_tourney_is_joined_before_the_users_eyes() {
    let mut editor = open_board(8, 8);
    editor
        .press("Tab Tab t M")
        .shows("Tourney")
        .shows("16 cycles")
        .press("w . . .")
        .shows("13 cycles");
    editor
        .press("Enter")
        .wait(60.0)
        .shows("Closed tour")
        .press("w")
        .shows("16 cycles")
        .press("z")
        .hides("16 cycles");
}

#[test]
fn a_game_is_played_from_start_to_win() {
    let mut editor = User::on(DETOUR);
    editor
        .press("Shift-Tab")
        .shows("best is 4")
        .hides("b1")
        .press("Right Space")
        .shows("Not a legal move");
    editor
        .press("Down Down Space u")
        .shows("0 moves")
        .press(". Enter Up Up Right Space i")
        .shows("★")
        .press("Enter");
    editor
        .drag("e3")
        .shows("Solved in 4 moves")
        .shows("None is shorter")
        .shows("with 1 hint");
    editor
        .press("r")
        .drag("b1")
        .drag("a3")
        .press("i Enter i Enter i Enter i Enter")
        .shows("2 over the best");
    assert_eq!(
        editor
            .press("n")
            .shows("Reach D")
            .shows("0 moves")
            .app
            .editor
            .size()
            .to_string(),
        "8x8"
    );
    assert!(!editor.app.editor.document().is_modified());
}

#[test]
fn a_tour_is_played_with_a_warning_once_it_is_lost() {
    let mut editor = User::on("S....\n.....\n.....\n.....\n.....");
    editor
        .press("Shift-Tab t")
        .shows("1 of 25")
        .drag("b3")
        .drag("c1")
        .drag("d3")
        .drag("c5")
        .drag("e4")
        .drag("c3");
    editor
        .shows("can no longer")
        .press("r")
        .hides("can no longer")
        .press(&"i Enter ".repeat(24))
        .shows("Tour complete");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    editor
        .shows("25 ")
        .press("q")
        .shows("Unsaved")
        .press("n n")
        .shows("Unsaved")
        .press("s")
        .enter(&path)
        .shows("Exported");
    let text = std::fs::read_to_string(path).unwrap();
    assert!(
        text.starts_with(" 1 ")
            && knightpath::format::read_tour(
                &text,
                knightpath::format::Holes::Crossed,
                Default::default()
            )
            .unwrap()
            .check(None, None)
            .verdict
            .is_ok()
    );
    editor.press("n").shows("1 of 22").hides("No tour");
}

#[test]
fn generating_is_an_edit() {
    let mut editor = corner_to_corner();
    editor
        .press("G 3")
        .shows("the only one")
        .press("G 4")
        .enter("11")
        .shows("11 moves");
    editor.press("u u").shows("6 moves");
}

#[test]
fn an_attempt_shows_its_fault_until_the_board_changes() {
    let path = vec![
        Square::new(1, 0),
        Square::new(3, 1),
        Square::new(0, 4),
        Square::new(-5, i64::MAX / 16),
    ];
    let headline = "Wrong";
    let remark = "move 2 is no move".into();
    let attempt = Attempt {
        headline,
        remark,
        is_right: false,
        fault: Some(path[2]),
        fault_step: Some(2),
        path: path.into(),
    };
    let mut editor = User::start(Launch {
        attempt: Some(attempt),
        ..launch(DETOUR)
    });
    editor
        .shows("Move 2 is no move")
        .shows("e4✕")
        .press("Enter")
        .wait(1.1)
        .press("End Space")
        .shows("4 moves")
        .hides("✕");
}

#[test]
fn the_lessons_board_tells_all_five_apart_and_makes_slides() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = User::open(Opened::example(crate::launch::examples::FOR_THE_LESSON));
    let screen = editor.switch_to("search").press("v").settle().screen();
    let row = |name: &str| -> Vec<&str> {
        let line = screen
            .lines()
            .skip(1)
            .find(|line| line.contains(name))
            .unwrap();
        line.split_once(name)
            .unwrap()
            .1
            .split_whitespace()
            .collect()
    };
    let rows = [
        "Breadth-first",
        "Bidirectional",
        "A*",
        "Greedy",
        "Depth-first",
    ]
    .map(row);
    assert_eq!([rows[2][0], rows[3][0]], ["5", "7"]);
    assert!(screen.contains("Not a shortest path:") && screen.contains("Greedy, Depth-first"));
    for expanded in [54, 13, 12, 11, 46] {
        assert!(screen.contains(&format!("{expanded} expanded")), "{screen}");
    }

    let slide = |editor: &mut User, name: &str| {
        let path = folder.path().join(name);
        editor
            .press("Ctrl-E 7 Ctrl-U")
            .enter(&path)
            .shows("Exported");
        std::fs::read_to_string(path).unwrap()
    };
    assert!(slide(&mut editor, "five.svg").contains(">Depth-first"));
    editor.press("v m m . .").shows("2+3=5");
    let step = slide(&mut editor, "step.svg");
    assert!(
        step.contains("A* search, step 2")
            && step.contains("heap.push(to)")
            && step.contains(">Heap")
    );
}

#[test]
fn puzzles_come_at_a_chosen_level_or_length() {
    let moves = |editor: &mut User| {
        let board = editor.rows().parse().unwrap();
        knightpath::shortest_path(&board, Leaper::KNIGHT)
            .unwrap()
            .len()
            - 1
    };
    let mut editor = blank(8);
    editor
        .command("make unique at so many moves")
        .enter("10")
        .shows("10 moves")
        .shows("the only one");
    assert!(
        (4..=6).contains(&moves(
            editor
                .press("G 1")
                .command("all shortest paths")
                .shows("fork")
        ))
    );
    assert!(moves(editor.switch_to("play").press("D 8 y")) >= 14);
    assert!(moves(editor.press("n")) >= 14);
}

#[test]
fn a_tour_is_described_made_symmetric_and_counted() {
    let mut editor = blank(6);
    editor
        .switch_to("tour")
        .shows("crossings")
        .shows("not magic");
    editor.command("symmetric tour").shows("half-turn");
    editor.command("count the tours").shows("9,862");
    assert!(
        !editor
            .press("Right Space")
            .settle()
            .screen()
            .contains("9,862")
    );
    editor.shows("board itself is not");
}

#[test]
fn the_solver_finishes_a_players_tour_or_says_where_it_was_lost() {
    let mut editor = blank(8);
    editor.switch_to("play").press("t").drag("b3").drag("c5");
    editor
        .command("finish the tour")
        .shows("Tour complete!")
        .shows("closed; the solver added");
    editor.press("u").shows("3 of 64");
    // This leaves h1 and h8 with one way in each, and both would have to be the end.
    for square in ["e4", "g3", "f5", "e7", "g6", "f4"] {
        editor.drag(square);
    }
    editor.command("finish the tour").shows("square 8, g6");
}

#[test]
fn the_rail_that_joins_two_cycles_is_lit() {
    let mut editor = blank(8);
    editor.switch_to("tour").press("M t w Home").shows("a rail");
    // Its four corners, and the legend.
    assert_eq!(editor.settle().screen().matches('○').count(), 5);
    assert!(!editor.press("End").settle().screen().contains('○'));
}

#[test]
fn in_play_u_brings_back_the_board_that_a_new_one_replaced() {
    let mut user = User::on(DETOUR);
    user.switch_to("play").press("G 6").shows("u brings");
    assert_eq!(user.press("u").rows(), DETOUR);
    user.press("u").shows("No move to take back");
    // Taking back one move too many does not take the puzzle away.
    user.handle(Event::Paste("S..\n...\n..D".into())).drag("b1");
    user.press("u u").shows("No move to take back").shows("3×3");
}

#[test]
fn an_unfinished_tour_outlives_a_restart_another_game_and_an_edit_that_is_undone() {
    let mut user = blank(8);
    user.switch_to("play")
        .press("t . Enter . Enter")
        .shows("3 of 64");
    for keys in ["r u", "t t", "Tab l Space Shift-Tab Tab u Shift-Tab"] {
        user.press(keys).shows("3 of 64");
    }
}
