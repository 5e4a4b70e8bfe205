//! The user's own program, and a judge's cases.

use std::fs;

use knightpath::judge::{BoardForm, Problem};

use super::*;
use crate::{
    launch::{Cases, Members, Series},
    system::{hunt::Solver, program::Program},
};

fn with_script(script: &Path, text: &str) -> User {
    fs::write(script, text).unwrap();
    let program = Program {
        command: vec!["sh".into(), script.into()],
        time_limit: Duration::from_secs(600),
    };
    User::start(Launch {
        solver: Some(Solver {
            program,
            reference: None,
            problem: Problem::plain(BoardForm::Sized).into(),
        }),
        ..launch(DETOUR)
    })
}

#[track_caller]
fn comes_to_show(user: &mut User, words: &str) {
    let began = Instant::now();
    while !user.settle().screen().contains(words) {
        assert!(began.elapsed().as_secs() < 60, "{}", user.screen());
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn it_runs_again_after_an_edit_and_when_its_file_changes() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("solver.sh");
    let mut user = with_script(&script, "cat >/dev/null; echo 4");
    comes_to_show(&mut user, "Your program is right");
    comes_to_show(user.press("j j l Space"), "Your program is wrong");
    fs::write(&script, "echo out of range >&2; exit 3").unwrap();
    comes_to_show(&mut user, "out of range");
}

#[test]
fn a_wrong_path_is_drawn_until_it_is_put_away() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = with_script(
        &folder.path().join("solver.sh"),
        "cat >/dev/null; echo a3 b1 b2 e3",
    );
    comes_to_show(&mut user, "b1 b2✕e3");
    assert!(user.screen().contains("4 moves"));
    assert!(!user.press("Esc").screen().contains("✕"));
}

#[test]
fn the_hunt_opens_a_failing_board_by_the_door() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = with_script(&folder.path().join("solver.sh"), "cat >/dev/null; echo -1");
    user.press("k Space !")
        .shows("Unsaved")
        .press("y")
        .shows("Found one");
    assert_eq!(
        knightpath::shortest_path(user.app.editor.board(), Leaper::KNIGHT)
            .unwrap()
            .len(),
        2
    );
    assert!(!user.app.editor.document().is_modified());
}

#[test]
fn esc_during_the_shrinking_opens_the_failure_in_hand() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("solver.sh");
    let mut user = with_script(
        &script,
        "cat >/dev/null; test -e $0.armed || exit 0; mkdir $0.ran || exec sleep 600",
    );
    comes_to_show(&mut user, "Your program is wrong");
    fs::write(script.with_extension("sh.armed"), "").unwrap();
    user.burst("!");
    let began = Instant::now();
    let done = |user: &User| user.app.editor.tasks.activity()?.done;
    while !matches!(done(&user), Some(knightpath::Done::Stage(_))) {
        assert!(began.elapsed().as_secs() < 60);
        std::thread::sleep(Duration::from_millis(5));
    }
    user.burst("Esc").shows("not fully shrunk");
}

#[test]
fn a_program_that_hangs_holds_nothing_up_and_ends_with_the_editor() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("solver.sh");
    let mut user = with_script(&script, "echo $$ >$0.new; mv $0.new $0.pid; exec sleep 600");
    let pid = loop {
        assert!(user.press("l").screen().contains("Your program running"));
        if let Ok(pid) = fs::read_to_string(script.with_extension("sh.pid")) {
            break rustix::process::Pid::from_raw(pid.trim().parse().unwrap()).unwrap();
        }
    };
    drop(user);
    let began = Instant::now();
    while rustix::process::test_kill_process(pid).is_ok() {
        assert!(began.elapsed().as_secs() < 60);
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn on_two_cases() -> User {
    let problem: Problem = Problem::built_in("uva-439").unwrap().parse().unwrap();
    let cases = Cases {
        all: problem.read("a1 h8\na1 b3").unwrap().into(),
        problem: problem.into(),
    };
    User::open(Series::new(Members::Cases(cases), None).open().unwrap())
}

#[test]
fn the_cases_go_with_their_document() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("other.txt");
    fs::write(&path, DETOUR).unwrap();
    let mut user = on_two_cases();
    user.press("Ctrl-O")
        .enter(&path)
        .press(")")
        .shows("only this board");
    assert_eq!(user.rows(), DETOUR);
}

#[test]
fn cases_turn_and_an_edited_one_is_not_lost() {
    let mut user = on_two_cases();
    assert!(user.press(")").screen().contains("1 move\n"));
    assert!(!user.app.editor.document().is_modified());
    user.press("l Space (").shows("Unsaved").press("n");
    assert_eq!(user.app.editor.board().open_count(), 63);
    user.shows("case 2 of 2")
        .press(") y")
        .shows("case 1 of 2")
        .shows("6 moves");
}

#[test]
fn a_failure_that_needs_two_cases_is_wrong_here_too() {
    let problem: Problem = Problem::built_in("spoj-nakanj").unwrap().parse().unwrap();
    let all = problem.read("2\na1 b3\na1 c2\n").unwrap().into();
    let problem = std::sync::Arc::new(problem);
    // It answers only the first case.
    let command = ["sh", "-c", "cat >/dev/null; echo 1"].map(Into::into);
    let mut user = User::start(Launch {
        opened: Series::new(
            Members::Cases(Cases {
                problem: problem.clone(),
                all,
            }),
            None,
        )
        .open()
        .unwrap(),
        solver: Some(Solver {
            reference: None,
            program: Program {
                command: command.into(),
                time_limit: Duration::from_secs(60),
            },
            problem,
        }),
        ..launch(DETOUR)
    });
    comes_to_show(&mut user, "Your program is wrong");
    assert!(user.screen().contains("passes alone"), "{}", user.screen());
}
