use knightpath::Random;

use super::*;
use crate::tui::MODES;
use crate::tui::document::Document;
use crate::tui::document::examples::EXAMPLES;

fn random_event(random: &mut Random, editor: &User, keys: &[String]) -> Event {
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};
    let (left, right) = (MouseButton::Left, MouseButton::Right);
    match random.below(20) {
        0 => Event::Resize(random.below(130) as u16, random.below(45) as u16),
        1 => Event::Paste(
            random
                .pick(&[
                    "3x2",
                    "70x9",
                    "1x30",
                    "b2",
                    "2,3",
                    "S.\n.D",
                    "?",
                    "日本語",
                    "8/8/2n5/3q4/8/8/P7/NK6 b",
                    "S$.\n.$.\n..$",
                ])
                .unwrap()
                .into(),
        ),
        2..8 => Event::Mouse(MouseEvent {
            kind: random
                .pick(&[
                    Down(left),
                    Down(left),
                    Down(right),
                    Drag(left),
                    Drag(left),
                    Drag(left),
                    Up(left),
                    ScrollUp,
                    ScrollDown,
                ])
                .unwrap(),
            column: random.below(usize::from(editor.screen.width) + 3) as u16,
            row: random.below(usize::from(editor.screen.height) + 3) as u16,
            modifiers: KeyModifiers::NONE,
        }),
        _ if editor.app.editor.dialog().is_some() => key(random
            .pick(&[
                "Enter", "Enter", "Esc", "Down", "2", "5", "x", "Left", "n", "Q",
            ])
            .unwrap()),
        _ => key(&keys[random.below(keys.len())]),
    }
}

#[test]
fn random_input_never_panics_and_undoing_it_all_restores_the_board() {
    // Opening another board starts a new history, and nothing here may write a file.
    let (mut editor, mut keys) = (User::on(DETOUR), Vec::new());
    for (mode, _) in MODES {
        let commands = editor.switch_to(mode).app.tab().commands();
        keys.extend(
            commands
                .iter()
                .flat_map(|command| &command.keys)
                .map(Key::to_string),
        );
    }
    keys.retain(|name| {
        ![
            "e", "Ctrl-O", "Ctrl-N", "Ctrl-S", "S", "Ctrl-E", ":", "Ctrl-P",
        ]
        .contains(&name.as_str())
    });
    keys.extend(["3", "7"].map(String::from));
    for seed in 0..EXAMPLES.len() as u64 {
        let random = &mut Random::new(seed);
        let mut editor = User::launch(Opened::example(seed as usize % EXAMPLES.len()), None);
        let depth = random.pick(&[Depth::True, Depth::None]).unwrap();
        editor.theme = Theme::new(Shade::Light, depth, seed % 3 == 0);
        let before = editor.rows();
        for _ in 0..400 {
            let event = random_event(random, &editor, &keys);
            editor.handle(event).app.exit = None;
            // Commands without keys are run by name.
            if editor.app.editor.dialog().is_none() && random.below(12) == 0 {
                let commands = editor.app.tab().commands();
                let keyless: Vec<_> = commands
                    .into_iter()
                    .filter(|command| command.keys.is_empty() && command.name != "make a maze")
                    .collect();
                if let Some(name) = random.pick(&keyless).map(|command| command.name.clone()) {
                    editor.burst(":").handle(Event::Paste(name)).app.update();
                    editor.frame();
                    editor.burst("Enter");
                }
            }
            // Input also comes in bursts, with no frame between.
            if random.below(3) > 0 {
                let later =
                    editor.app.editor.now() + Duration::from_millis(random.below(400) as u64);
                editor.app.editor.set_clock(later);
                editor.tick().frame();
            }
        }
        let after = editor.burst("Esc").rows();
        let board = editor.app.editor.board();
        if board.start().is_none() || board.start() != board.destination() {
            assert_eq!(
                User::on(&after).app.editor.setup().squares().count(),
                editor.app.editor.setup().squares().count()
            );
        }
        let steps =
            std::iter::from_fn(|| editor.app.editor.edit(Document::undo).then_some(())).count();
        assert_eq!(editor.rows(), before, "seed {seed}");
        for _ in 0..steps {
            assert!(editor.app.editor.edit(Document::redo));
        }
        assert_eq!(editor.rows(), after, "seed {seed}");
    }
}
