//! Play mode's keys.

use knightpath::Leaper;
use knightpath::internal::chess::Bar;

use super::game::{Advice, GameKind};
use super::{PlayMode, dealing};
use crate::tui::dialog::Menu;
use crate::tui::editor::{Editor, Request};
use crate::tui::files::content::Content;
use crate::tui::files::export;
use crate::tui::input::command::{Command, Group, Needs, Rank};
use crate::tui::input::commands;
use crate::tui::mode::cycled;
use crate::tui::view::widgets::capitalised;

type Deal = fn(&mut Editor);

const DRILLS: [(&str, Deal); 4] = [
    ("queen drill", dealing::queen),
    ("pawn drill", dealing::pawns),
    ("collect the stars", dealing::stars),
    ("a fresh target on this board", dealing::target),
];

pub fn all() -> Vec<Group<PlayMode>> {
    let own = Group::new(
        "Play",
        [
            Command::new("aim at the previous move", ",", |mode, editor| {
                aim(mode, editor, -1)
            })
            .help("aim at a legal move"),
            Command::new("aim at the next move", ".", |mode, editor| {
                aim(mode, editor, 1)
            })
            .hint(Rank::Main, "aim"),
            Command::new("jump", "Space Enter", jump)
                .help("jump to the cursor")
                .hint(Rank::Main, "jump"),
            Command::new("type moves", "/", toggle_typing).help("type moves, such as g6"),
            Command::new("take a move back", "u Ctrl-Z Backspace", take_back)
                .help("take a move back")
                .hint(Rank::Usual, "undo"),
            Command::new("start again", "r", restart)
                .help("start again")
                .hint(Rank::Spare, "restart"),
            Command::new("change the game", "t", change_game).help("reach D, or visit all"),
        ],
    )
    .needing(Needs::Mode)
    .and([
        Command::new("hint", "i", hint)
            .help("hint")
            .hint(Rank::Usual, "hint")
            .needs(Needs::Answer),
        Command::new("next puzzle", "n", deal)
            .help("next puzzle")
            .hint(Rank::Spare, "next")
            .needs(Needs::Files),
        Command::new("drills", "D", |_, editor| offer_drills(editor))
            .help("drills")
            .needs(Needs::Files),
        commands::piece("m"),
    ])
    .and(DRILLS.map(|(name, deal)| {
        Command::new(name, "", move |mode, editor| {
            drill(mode, editor, name, deal)
        })
        .needs(Needs::Files)
    }))
    .gesture("click", "jump");
    vec![own, commands::view(), commands::boards()]
}

fn aim(mode: &mut PlayMode, editor: &mut Editor, by: isize) {
    let moves = mode.game.legal_moves();
    if moves.contains(&editor.cursor) {
        editor.go_to(cycled(&moves, editor.cursor, by));
    } else if let Some(&square) = if by > 0 { moves.first() } else { moves.last() } {
        editor.go_to(square);
    }
}

pub fn jump(mode: &mut PlayMode, editor: &mut Editor) {
    if mode.game.is_won() {
        return editor.say("n deals the next puzzle");
    }
    if is_held_by_tour(editor, "jump") {
        return;
    }
    // Enter may follow a typed move, which is already made.
    if mode.game.trail.last() == Some(&editor.cursor) && mode.typing.is_on(editor) {
        return;
    }
    if !mode.game.jump(editor.cursor) {
        let size = editor.board().size();
        editor.say(match editor.position().bar(editor.cursor) {
            Some(Bar::Wall) | None => "Not a legal move. , and . aim at those that are".into(),
            Some(bar) => format!("{} is {}", size.name(editor.cursor), bar.describe(size)),
        });
    } else if let Some(tour) = mode.game.tour() {
        editor.creation = Content::of_tour(&tour);
    }
}

/// True if there is an unsaved tour. It then asks, and runs `command` again once the tour is given up.
fn is_held_by_tour(editor: &mut Editor, command: &'static str) -> bool {
    if editor.creation.is_empty() {
        return false;
    }
    export::ask_to_drop_creation(editor, move |editor| {
        editor.request = Some(Request::Run(command.into()))
    });
    true
}

fn follow_knight(mode: &PlayMode, editor: &mut Editor) {
    if let Some(&square) = mode.game.trail.last() {
        editor.go_to(square);
    }
}

fn take_back(mode: &mut PlayMode, editor: &mut Editor) {
    if mode.game.tour().is_some() {
        editor.creation.clear();
    }
    if !mode.game.take_back() {
        editor.say("No move to take back");
    }
    follow_knight(mode, editor);
}

fn restart(mode: &mut PlayMode, editor: &mut Editor) {
    if is_held_by_tour(editor, "start again") {
        return;
    }
    mode.begin(editor);
    follow_knight(mode, editor);
}

fn hint(mode: &mut PlayMode, editor: &mut Editor) {
    let Some(&Advice::Go(square)) = mode.advice.answer() else {
        return editor.say("There is no hint from here");
    };
    if mode.game.hint.replace(square).is_none() {
        mode.game.hints += 1;
    }
    editor.go_to(square);
}

fn change_game(mode: &mut PlayMode, editor: &mut Editor) {
    if is_held_by_tour(editor, "change the game") {
        return;
    }
    mode.kind = cycled(&[GameKind::Reach, GameKind::Visit], mode.kind, 1);
    if mode.kind == GameKind::Visit && editor.leaper != Leaper::KNIGHT {
        editor.say(format!(
            "Tours are the knight's. The {} is kept for the other game",
            editor.leaper
        ));
    }
}

fn deal(mode: &mut PlayMode, editor: &mut Editor) {
    if is_held_by_tour(editor, "next puzzle") {
        return;
    }
    dealing::next(editor, mode.kind);
}

fn offer_drills(editor: &mut Editor) {
    let mut menu = Menu::new("Drills");
    for (name, _) in DRILLS {
        menu = menu.item(capitalised(name), move |editor: &mut Editor| {
            editor.request = Some(Request::Run(name.into()))
        });
    }
    editor.ask(menu);
}

fn drill(mode: &mut PlayMode, editor: &mut Editor, name: &'static str, deal: Deal) {
    if is_held_by_tour(editor, name) {
        return;
    }
    mode.kind = GameKind::Reach;
    deal(editor);
    mode.begin(editor);
}

fn toggle_typing(mode: &mut PlayMode, editor: &mut Editor) {
    mode.typing.choice = Some(!mode.typing.is_on(editor));
    mode.typing.text.clear();
}
