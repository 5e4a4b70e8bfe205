//! Leaving a document, and what is left of it after a crash.

use std::fs;

use super::{
    saving::{EDITED, file_with},
    *,
};

fn on_file_keeping(path: &Path) -> User {
    User::keeping(Some(&path.with_file_name("state")), launch_of(file(path)))
}

#[test]
fn edits_outlive_a_deal_that_nobody_agreed_to() {
    let (_folder, path) = file_with(DETOUR);
    let mut dead = on_file_keeping(&path);
    dead.press("Up Space Shift-Tab n").shows("Unsaved");
    dead.hang_up(&path.with_file_name("state"));
    let mut user = on_file_keeping(&path);
    assert_eq!(user.shows("Recover").press("y").rows(), EDITED);
    user.press("Ctrl-S").shows("Saved");
}

#[test]
fn saving_at_the_door_saves_the_drawing_and_then_deals() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("drawing.txt");
    let mut user = blank(8);
    let drawing = user.press("k 3 L").rows();
    let puzzle = user.press("Shift-Tab n s").enter(&path).rows();
    assert_eq!(fs::read_to_string(&path).unwrap(), drawing);
    assert_ne!(puzzle, drawing);
    // It is just as it was dealt, and no longer that file's board.
    user.press("Ctrl-S").shows("Save as").press("Esc q");
    assert_eq!(user.settle().handed, Some(TerminalAction::Exit));
}

#[test]
fn every_way_out_asks_and_staying_changes_nothing() {
    for keys in [
        "q",
        "Ctrl-N",
        "e 2",
        "Shift-Tab n",
        "Shift-Tab D 1",
        "Shift-Tab D 4",
        "Shift-Tab D 6",
    ] {
        let mut user = User::on(DETOUR);
        user.press("Up Space").press(keys).shows("Unsaved changes");
        assert_eq!(user.press("n").rows(), EDITED, "{keys}");
        assert_eq!(user.handed, None);
    }
}

#[test]
fn a_generated_board_does_not_replace_the_users_file_unasked_even_after_a_crash() {
    let (_folder, path) = file_with(DETOUR);
    let mut dead = on_file_keeping(&path);
    dead.press("G 6 Ctrl-S").shows("another board").press("n");
    dead.press("u Ctrl-S").shows("Saved");
    let generated = dead.press("Ctrl-R").rows();
    dead.hang_up(&path.with_file_name("state"));

    let mut user = on_file_keeping(&path);
    assert_eq!(user.shows("Recover").press("y").rows(), generated);
    user.press("Ctrl-S").shows("another board");
    assert_eq!(fs::read_to_string(&path).unwrap(), DETOUR);
    user.press("y")
        .shows("Saved")
        .press("Ctrl-S")
        .shows("Saved");
}

/// The names are those that releases have left: with no word on the file, and with a hash of another kind.
#[test]
fn saving_asks_first_where_a_recovery_name_does_not_vouch_for_the_file() {
    for middle in ["", "of0123456789abcdef-", "ofanother-", "ofnone-"] {
        let (folder, path) = file_with(DETOUR);
        let real = crate::system::files::resolved(&path);
        let owner = crate::system::files::lasting_hash(real.as_os_str().as_encoded_bytes());
        let state = folder.path().join("state");
        fs::create_dir(&state).unwrap();
        let text = format!("knightpath recovery 1\n4 5\n{EDITED}");
        fs::write(state.join(format!("{owner:016x}-{middle}1-1.txt")), text).unwrap();
        let mut user = on_file_keeping(&path);
        assert_eq!(user.shows("Recover").press("y").rows(), EDITED);
        user.press("Ctrl-S").shows("Overwrite?");
    }
}

#[test]
fn a_recovery_name_holds_the_fnv_hash_of_the_file() {
    let (folder, path) = file_with("SD");
    let mut dead = on_file_keeping(&path);
    dead.command("swap ends");
    dead.hang_up(&path.with_file_name("state"));
    let mut names = fs::read_dir(folder.path().join("state")).unwrap().flatten();
    assert!(names.any(|entry| {
        entry
            .file_name()
            .to_string_lossy()
            .contains("-of09461207b5d5c372-")
    }));
}

#[test]
fn the_question_on_quitting_says_when_no_copy_is_kept() {
    let (folder, path) = file_with(DETOUR);
    on_file_keeping(&path)
        .press("Up Space Ctrl-C")
        .shows("Unsaved")
        .hides("No recovery");
    let in_the_way = folder.path().join("board.txt");
    let mut user = User::keeping(Some(&in_the_way), launch(DETOUR));
    user.burst("Up Space Ctrl-C")
        .shows("No recovery copy is kept");
}

#[test]
fn undoing_past_a_saved_board_and_saving_again_asks() {
    for other_board in [key("G"), Event::Paste("S..\n..D".into())] {
        let (folder, path) = file_with(DETOUR);
        let mut user = User::on_file(&path);
        let puzzle = folder.path().join("puzzle.txt");
        user.handle(other_board)
            .press("Enter S")
            .enter(&puzzle)
            .shows("Saved");
        user.press("u Ctrl-S").shows("another board").press("n");
        user.press("Ctrl-R Ctrl-S").shows("Saved");
    }
}

#[test]
fn editors_side_by_side_keep_each_others_recent_files() {
    let folder = tempfile::tempdir().unwrap();
    let state = folder.path().join("state");
    let all_started = std::sync::Barrier::new(6);
    let mut first = User::keeping(Some(&state), launch(DETOUR));
    std::thread::scope(|scope| {
        for number in 0..6 {
            let (state, all_started) = (&state, &all_started);
            scope.spawn(move || {
                let mut user = User::keeping(Some(state), launch(DETOUR));
                all_started.wait();
                user.press("S")
                    .enter(state.with_file_name(format!("{number}.txt")))
                    .settle();
            });
        }
    });
    assert_eq!(first.press("Ctrl-O").screen().matches("recent").count(), 6);
}

#[test]
fn editors_side_by_side_keep_the_best_result_of_a_drill() {
    let folder = tempfile::tempdir().unwrap();
    let [mut perfect, mut slower] = [(); 2].map(|()| {
        let mut user = User::keeping(Some(folder.path()), launch("S..\n..$\n...")).sized(120, 36);
        user.switch_to("play").settle();
        user
    });
    perfect.drag("c2").shows("best: 100%");
    slower
        .drag("b1")
        .drag("a3")
        .drag("c2")
        .shows("last: 33%")
        .shows("best: 100%");
}

#[test]
fn a_sentence_that_runs_as_keys_answers_no_question() {
    for sentence in ["a quick puzzle you may try", "a quest", "queries, yes"] {
        let (_folder, path) = file_with(DETOUR);
        let mut user = User::on_file(&path);
        let keys = sentence.chars().map(|key| {
            if key == ' ' {
                "Space".into()
            } else {
                key.to_string()
            }
        });
        user.press("k Space")
            .burst(&Vec::from_iter(keys).join(" "))
            .shows("Unsaved changes");
        assert_eq!(user.handed, None, "{sentence}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), DETOUR);
    }
}
