//! Play mode's keys.

use knightpath::Leaper;
use knightpath::chess::Bar;
use knightpath::draw::Disclosure;
use knightpath::puzzle::Difficulty;

use super::game::{Advice, GameKind};
use super::{PlayMode, dealing};
use crate::tui::dialog::Menu;
use crate::tui::editor::{Editor, Request};
use crate::tui::files::content::Content;
use crate::tui::files::export;
use crate::tui::input::command::{Command, Group, Needs, Rank};
use crate::tui::input::commands;
use crate::tui::mode::{Basic, Mode, cycled};
use crate::tui::view::widgets::capitalised;

struct Drill {
    name: &'static str,
    deal: fn(&mut Editor),
}

const DRILLS: [Drill; 5] = [
    Drill {
        name: "queen drill",
        deal: dealing::queen,
    },
    Drill {
        name: "pawn drill",
        deal: dealing::pawns,
    },
    Drill {
        name: "collect the stars",
        deal: dealing::stars,
    },
    Drill {
        name: "a fresh target on this board",
        deal: dealing::target,
    },
    Drill {
        name: "every safe square of this position",
        deal: dealing::safe_squares,
    },
];
const LEVELS: [(&str, Difficulty); 3] = [
    ("easy puzzles", Difficulty::Easy),
    ("medium puzzles", Difficulty::Medium),
    ("hard puzzles", Difficulty::Hard),
];
const JUMP: &str = "jump";

pub const ABOUT: &str = "In Play you move the knight: two squares one way and one across. Reach D in the fewest moves. \
    The knight jumps over blocked squares, and only may not land on them.";

pub const BASICS: &[Basic] = &[
    (commands::MOVES, "move the cursor"),
    (&["aim at the next move"], "aim at a legal move"),
    (&[JUMP], "jump to the cursor"),
    (&["take a move back"], "take a move back"),
    (&["hint"], "ask for a hint"),
    (&["next puzzle"], "deal a new puzzle"),
    (&["change the game"], "visit every square instead"),
    (&["drills"], "choose a drill or a level"),
];

pub fn all() -> Vec<Group<PlayMode>> {
    let moving = [
        Command::new("aim at the previous move", ",", |mode, editor| {
            aim(mode, editor, -1)
        })
        .help("aim at a legal move"),
        Command::new("aim at the next move", ".", |mode, editor| {
            aim(mode, editor, 1)
        })
        .hint(Rank::Main, "aim")
        .hinted_when(|mode: &PlayMode, _| mode.game.disclosure() == Disclosure::All),
        Command::new(JUMP, "Space Enter", jump)
            .help("jump to the cursor")
            .hint(Rank::Always, "jump"),
        Command::new("type moves", "/", toggle_typing).help("type moves, such as g6"),
        Command::new("take a move back", "u Ctrl-Z Backspace", take_back)
            .help("take a move back")
            .hint(Rank::Usual, "undo"),
        new_game("start again", "r", restart)
            .help("start again")
            .hint(Rank::Spare, "restart"),
        new_game("change the game", "t", change_game).help("reach D, or visit all"),
    ];
    let others = [
        Command::new("hint", "i", hint)
            .help("hint")
            .hint(Rank::Usual, "hint")
            .needs(Needs::Answer),
        new_game("next puzzle", "n", |mode, editor| {
            dealing::next(editor, mode.kind, mode.difficulty)
        })
        .help("next puzzle")
        .hint(Rank::Spare, "next"),
        Command::new("drills", "D", |_, editor| offer_drills(editor)).help("drills, levels"),
        Command::new("finish the tour", "", finish_tour).needs(Needs::Mode),
        commands::piece("m"),
    ];
    let drills = DRILLS.map(|Drill { name, deal }| {
        new_game(name, "", move |mode, editor| {
            mode.kind = GameKind::Reach;
            deal(editor);
            mode.begin(editor);
        })
    });
    let levels = LEVELS.map(|(name, difficulty)| {
        new_game(name, "", move |mode, editor| {
            mode.kind = GameKind::Reach;
            mode.difficulty = Some(difficulty);
            dealing::puzzle(editor, mode.difficulty);
        })
    });
    let own = Group::new("Play", moving)
        .needing(Needs::Mode)
        .and(others)
        .and(drills)
        .and(levels)
        .gesture("click", "jump");
    vec![own, commands::view(), commands::boards()]
}

/// A command that first asks about a finished tour that is not saved.
fn new_game(
    name: &'static str,
    keys: &str,
    run: impl Fn(&mut PlayMode, &mut Editor) + 'static,
) -> Command<PlayMode> {
    Command::new(name, keys, move |mode: &mut PlayMode, editor| {
        match mode.unsaved() {
            Some(tour) => export::ask_to_drop_tour(editor, tour.clone(), Request::Run(name.into())),
            None => run(mode, editor),
        }
    })
}

fn aim(mode: &mut PlayMode, editor: &mut Editor, by: isize) {
    if mode.game.disclosure() == Disclosure::TargetOnly {
        return editor.say("In a drill, aiming waits for a hint. i gives one");
    }
    let moves = mode.game.legal_moves();
    let nearest = if by > 0 { moves.first() } else { moves.last() };
    if moves.contains(&editor.cursor()) {
        editor.go_to(cycled(&moves, editor.cursor(), by));
    } else if let Some(&square) = nearest {
        editor.go_to(square);
    }
}

pub fn jump(mode: &mut PlayMode, editor: &mut Editor) {
    if mode.game.is_won() {
        return editor.say("n deals the next puzzle");
    }
    if let Some(tour) = mode.unsaved() {
        return export::ask_to_drop_tour(editor, tour.clone(), Request::Run(JUMP.into()));
    }
    let square = editor.cursor();
    // Enter may follow a typed move, which is already made.
    let is_harmless = mode.typing.is_on(editor) || mode.game.is_drill();
    if mode.game.trail.last() == Some(&square) && is_harmless {
        return;
    }
    if !mode.game.jump(square) {
        let (size, bar) = (editor.board().size(), editor.position().bar(square));
        mode.game.mistakes += usize::from(matches!(bar, Some(Bar::AttackedBy(_))));
        editor.say(match bar {
            Some(Bar::Wall) | None if mode.game.is_drill() => "Not a legal move".into(),
            Some(Bar::Wall) | None => "Not a legal move. , and . aim at those that are".into(),
            Some(bar) => format!("{} is {}", size.name(square), bar.describe(size)),
        });
    } else if let Some(tour) = mode.game.tour() {
        mode.finished = Content::of_tour(&tour);
    }
}

fn follow_knight(mode: &PlayMode, editor: &mut Editor) {
    if let Some(&square) = mode.game.trail.last() {
        editor.go_to(square);
    }
}

fn take_back(mode: &mut PlayMode, editor: &mut Editor) {
    if mode.game.tour().is_some() {
        mode.finished.clear();
    }
    if !mode.game.take_back() {
        editor.say("No move to take back");
    }
    follow_knight(mode, editor);
}

fn restart(mode: &mut PlayMode, editor: &mut Editor) {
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

fn finish_tour(mode: &mut PlayMode, editor: &mut Editor) {
    let game = &mode.game;
    if game.kind != GameKind::Visit || game.unsupported().is_some() {
        editor.say("This game is no tour. t changes it, on a board without pieces or stops");
    } else if game.trail.is_empty() {
        editor.say("Space puts the knight down first");
    } else if game.is_won() {
        editor.say("It is finished already");
    } else if let Some(tour) = mode.unsaved() {
        export::ask_to_drop_tour(editor, tour.clone(), Request::Run("finish the tour".into()));
    } else {
        mode.to_finish = Some(game.trail.clone());
    }
}

fn change_game(mode: &mut PlayMode, editor: &mut Editor) {
    mode.kind = cycled(&[GameKind::Reach, GameKind::Visit], mode.kind, 1);
    if mode.kind == GameKind::Visit && editor.leaper() != Leaper::KNIGHT {
        editor.say(format!(
            "Tours are the knight's. The {} is kept for the other game",
            editor.leaper()
        ));
    }
}

fn offer_drills(editor: &mut Editor) {
    let mut menu = Menu::new("Drills and levels");
    let drills = DRILLS.map(|drill| drill.name);
    for name in drills.into_iter().chain(LEVELS.map(|(name, _)| name)) {
        menu = menu.item(capitalised(name), move |editor: &mut Editor| {
            editor.request(Request::Run(name.into()))
        });
    }
    editor.ask(menu);
}

fn toggle_typing(mode: &mut PlayMode, editor: &mut Editor) {
    mode.typing.choice = Some(!mode.typing.is_on(editor));
    mode.typing.text.clear();
}
