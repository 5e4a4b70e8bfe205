//! Playing and stepping through a mode's replay.

use crate::tui::editor::{Editor, Focus};
use crate::tui::input::command::{Command, Group, Needs, Rank};
use crate::tui::mode::Mode;

pub fn replay<M: Mode + 'static>() -> Group<M> {
    Group::new(
        "Replay",
        [
            Command::new("play or pause", "Enter", play)
                .help("play or pause")
                .hint(Rank::Always, "replay")
                .hinted_when(|mode: &M, _| mode.replay().length() > 0),
            Command::new("step back", ",", |mode, editor| step(mode, editor, -1))
                .help("step back, on")
                .hint(Rank::Always, "step")
                .hinted_as(",.")
                .hinted_when(|mode: &M, _| mode.replay().is_paused()),
            Command::new("step on", ".", |mode, editor| step(mode, editor, 1)),
            Command::new("first step", "Home", |mode, editor| {
                step(mode, editor, isize::MIN)
            })
            .help("first, last step"),
            Command::new("last step", "End", |mode, editor| {
                step(mode, editor, isize::MAX)
            }),
            Command::new("slower", "[", |mode, editor| change_speed(mode, editor, -1))
                .help("slower, faster"),
            Command::new("faster", "]", |mode, editor| change_speed(mode, editor, 1)),
        ],
    )
    .needing(Needs::Mode)
}

fn play<M: Mode>(mode: &mut M, editor: &mut Editor) {
    mode.replay_mut().toggle(editor.now());
    editor.follow(Focus::Knight);
}

fn step<M: Mode>(mode: &mut M, editor: &mut Editor, by: isize) {
    let replay = mode.replay_mut();
    replay.seek(replay.step().saturating_add_signed(by));
    editor.follow(Focus::Knight);
}

fn change_speed<M: Mode>(mode: &mut M, editor: &mut Editor, by: isize) {
    mode.replay_mut().change_speed(by);
    editor.say(format!("Speed ×{}", mode.replay().speed()));
}
