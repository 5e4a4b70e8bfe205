//! Work in the background: what may overlap, and what stopping it does.

use std::{
    fs,
    sync::{
        Mutex,
        mpsc::{self, Sender},
    },
};

use knightpath::{Board, Random};

use super::*;
use crate::tui::{
    action::{Output, TextForm},
    document::tools::Tool,
    jobs::Task,
    storage::export,
};

/// Begins an export of "whole" that lasts until what is returned is dropped.
fn slow_export(user: &mut User, path: &Path) -> Sender<()> {
    let (gate, opened) = mpsc::channel::<()>();
    let opened = Mutex::new(opened);
    let content = TextForm::new("Slow", ".txt", move |out| {
        let _ = opened.lock().unwrap().recv();
        out.write_all(b"whole")
    });
    user.app.then(export::ask_path(
        &user.app.editor,
        "Slow",
        Output::Text(content),
    ));
    user.handle(Event::Paste(path.display().to_string()))
        .burst("Enter");
    gate
}

#[test]
fn a_tool_runs_beside_an_export_and_neither_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    let mut user = User::on(DETOUR);
    let gate = slow_export(&mut user, &path);
    user.burst("Up a Right Space");
    while user.tick().app.editor.tasks.is_board_coming() {}
    assert!(user.app.editor.board().to_string().starts_with("XXX.."));
    assert!(!path.exists());
    drop(gate);
    user.shows("Exported");
    assert_eq!(fs::read_to_string(path).unwrap(), "whole");
}

#[test]
fn a_stopped_write_says_what_became_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("o");
    let mut user = User::on(DETOUR).sized(200, 24);
    let gate = slow_export(&mut user, &path);
    user.burst("Esc");
    drop(gate);
    user.shows("Stopped exporting").shows("untouched");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    // This one is past the point where it could stop.
    let (gate, opened) = mpsc::channel::<()>();
    let target = path.clone();
    user.app.editor.tasks.start(Task::Saving, move |_| {
        let _ = opened.recv();
        fs::write(target, "whole")?;
        Ok(Action::say("Saved"))
    });
    user.burst("Esc");
    drop(gate);
    user.shows("Saved").hides("Stopped");
    assert!(path.exists());
}

#[test]
fn a_stopped_flood_stops() {
    let user = blank(300);
    let input = user.app.editor.tool_input();
    input.budget.cancel();
    assert_eq!(Tool::Flood.run(&input).unwrap().board.open_count(), 90_000);
}

#[test]
fn a_mode_that_is_left_stops_its_work() {
    let mut user = blank(2000);
    user.app.update();
    assert!(user.app.activity().is_some());
    assert!(user.burst("Tab Shift-Tab").app.activity().is_none());
    user.shows("1,334 moves");
}

#[test]
fn the_next_save_clears_the_draft_of_a_killed_one_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    let drafts = || {
        fs::read_dir(folder.path())
            .unwrap()
            .flatten()
            .map(|entry| entry.path())
            .filter(|own| *own != path)
    };
    let mut living = User::on(DETOUR);
    let _gate = slow_export(&mut living, &path);
    let draft = loop {
        if let Some(draft) = drafts().find(|draft| crate::system::files::lock(draft).is_err()) {
            break draft;
        }
    };
    fs::write(draft.with_extension("killed"), "half").unwrap();
    User::on_file(&path).press("Ctrl-S").shows("Saved");
    assert_eq!(drafts().collect::<Vec<_>>(), [draft]);
}

/// The oracle is an editor that finishes each piece of work before the next key.
#[test]
fn random_keys_among_slow_tasks_lose_no_file_and_no_edit() {
    const KEYS: &str = "Up Down Left Right Space Space a f O Delete u Ctrl-R K L c Ctrl-S";
    let invert = |user: &mut User, delay| {
        let input = user.app.editor.tool_input();
        user.app.editor.tasks.start(Task::Drawing, move |_| {
            std::thread::sleep(Duration::from_millis(delay));
            Ok(Action::Reshaped(
                knightpath::chess::Position::from(Tool::Invert.run(&input)?.board).into(),
                None,
            ))
        });
    };
    let keys: Vec<&str> = KEYS.split(' ').collect();
    for seed in 0..3 {
        let random = &mut Random::new(seed);
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name);
        let mut hasty = User::on_file(&file("hasty"));
        let mut patient = User::on_file(&file("patient"));
        for round in 0..3 {
            let gate = slow_export(hasty.settle(), &file(&round.to_string()));
            invert(&mut hasty, 80);
            invert(patient.settle(), 0);
            // A move may overtake a tool, unless an edit is waiting before it.
            let typed = (0..40).map(|_| random.pick(&keys).unwrap());
            for name in std::iter::once("Space").chain(typed) {
                hasty.burst(name).tick().frame();
                patient.press(name);
            }
            drop(gate);
            assert_eq!(hasty.rows(), patient.rows(), "seed {seed}");
            assert_eq!(
                fs::read_to_string(file(&round.to_string())).unwrap(),
                "whole"
            );
            let saved = |name| {
                fs::read_to_string(file(name))
                    .ok()
                    .map(|rows| rows.parse::<Board>().unwrap())
            };
            assert_eq!(saved("hasty"), saved("patient"), "seed {seed}");
        }
    }
}

/// It ends when what is returned is dropped.
fn slow_task(user: &mut User, task: Task, result: Action) -> Sender<()> {
    let (gate, opened) = mpsc::channel::<()>();
    user.app.editor.tasks.start(task, move |_| {
        let _ = opened.recv();
        Ok(result)
    });
    gate
}

#[test]
fn no_key_waits_for_work_that_it_does_not_need() {
    let waits = |user: &mut User, keys| user.burst(keys).app.is_waiting();
    let mut user = User::open(Opened::blank(knightpath::Size::new(6, 200)).unwrap());
    user.switch_to("tour").command("count the tours");
    assert!(!waits(&mut user, "v v w Y Ctrl-E Esc"));
    user.burst("Esc").hides("counting");

    let mut user = User::on(DETOUR);
    let _hunt = slow_task(&mut user, Task::Hunting, Action::say(""));
    assert!(!waits(&mut user, "k Space u n Tab Ctrl-N q"));
    assert_eq!(user.handed, Some(TerminalAction::Exit));

    let folder = tempfile::tempdir().unwrap();
    let mut user = User::on_file(&folder.path().join("board.txt"));
    let export = slow_export(&mut user, &folder.path().join("slow.txt"));
    assert!(!waits(&mut user, "k Space Ctrl-S"));
    while user.tick().app.editor.document().is_modified() {}
    assert!(!waits(&mut user, "Ctrl-N"));
    assert!(waits(&mut user, "q"));
    drop(export);

    let mut user = User::on(DETOUR);
    let _generating = slow_task(&mut user, Task::Generating, Action::say(""));
    assert!(!waits(&mut user, "v [ Tab :"));
    assert!(waits(&mut user, "u n d o Enter"));
}

#[test]
fn a_save_waits_for_an_export_to_the_same_name_and_then_asks() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("both.txt");
    let mut user = User::on(DETOUR);
    let export = slow_export(&mut user, &path);
    user.burst("S")
        .handle(Event::Paste(path.display().to_string()))
        .burst("Enter y");
    drop(export);
    user.shows("already exists").shows("not used");
}

#[test]
fn what_a_hunt_finds_waits_until_a_dialog_is_closed() {
    let mut user = User::on(DETOUR);
    let hunt = slow_task(&mut user, Task::Hunting, Opened::example(1).into());
    user.burst("r");
    drop(hunt);
    assert_eq!(user.rows(), DETOUR);
    user.press("Esc").shows("One move");
}

#[test]
fn keys_typed_while_a_file_opens_are_for_that_file_or_for_none() {
    let mut user = blank(5);
    let other = Action::from(Opened::clone(&launch(DETOUR).opened)).confirmed();
    let opening = slow_task(&mut user, Task::Opening, other);
    user.burst("k Space");
    drop(opening);
    assert_eq!(user.rows(), super::saving::EDITED);

    let failure = Task::Opening.failure(&anyhow::anyhow!("bad.txt is ragged"));
    let opening = slow_task(&mut user, Task::Opening, failure);
    user.burst("c");
    drop(opening);
    assert_eq!(user.shows("bad.txt").rows(), super::saving::EDITED);
}
