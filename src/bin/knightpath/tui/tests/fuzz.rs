use knightpath::Random;

use super::*;
use crate::{launch::examples::EXAMPLES, tui::document::Document};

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
            column: random.below(usize::from(editor.app.screen.width) + 3) as u16,
            row: random.below(usize::from(editor.app.screen.height) + 3) as u16,
            modifiers: KeyModifiers::NONE,
        }),
        _ if editor.app.editor.dialogs.front().is_some() => key(random
            .pick(&[
                "Enter", "Enter", "Esc", "Down", "2", "5", "x", "Left", "n", "Q",
            ])
            .unwrap()),
        _ => key(&keys[random.below(keys.len())]),
    }
}

#[test]
fn random_input_never_panics_and_undoing_it_all_restores_the_board() {
    // Nothing here may write a file.
    let entries = ModeName::VARIANTS
        .iter()
        .flat_map(|&mode| table::entries(mode));
    let mut keys: Vec<String> = entries
        .flat_map(|entry| entry.keys())
        .map(|key| key.to_string())
        .collect();
    keys.retain(|name| {
        ![
            "e", "Ctrl-O", "Ctrl-N", "Ctrl-S", "S", "Ctrl-E", ":", "Ctrl-P",
        ]
        .contains(&name.as_str())
    });
    keys.extend(["3", "7"].map(String::from));
    for seed in 0..EXAMPLES.len() as u64 {
        let random = &mut Random::new(seed);
        let mut editor = User::open(Opened::example(seed as usize % EXAMPLES.len()));
        let depth = random.pick(&[Depth::True, Depth::None]).unwrap();
        editor.theme = Theme::new(Shade::Light, depth, seed % 3 == 0);
        let mut before = editor.rows();
        for _ in 0..250 {
            let event = random_event(random, &editor, &keys);
            editor.handle(event);
            // A dealt puzzle is a new document, with a history of its own.
            let document = editor.app.editor.document();
            if document.is_untouched() {
                before = saved_form(document.board(), document.setup());
            }
            // Commands without keys are run by name.
            if editor.app.editor.dialogs.front().is_none() && random.below(12) == 0 {
                let entries = table::entries(editor.app.editor.mode);
                let keyless =
                    entries.filter(|entry| entry.key().is_none() && entry.name != "make a maze");
                let names: Vec<&str> = keyless.map(|entry| entry.name).collect();
                if let Some(name) = random.pick(&names).map(String::from) {
                    editor.burst(":").handle(Event::Paste(name)).app.update();
                    editor.frame();
                    editor.burst("Enter");
                }
            }
            // Input also comes in bursts, with no frame between.
            if random.below(3) > 0 {
                editor.app.editor.now += Duration::from_millis(random.below(400) as u64);
                editor.tick().frame();
            }
        }
        let after = editor.burst("Esc").rows();
        if editor.app.editor.document().is_untouched() {
            before = after.clone();
        }
        let board = editor.app.editor.board();
        if board.start().is_none() || board.start() != board.destination() {
            assert_eq!(
                User::on(&after).app.editor.setup().squares().count(),
                editor.app.editor.setup().squares().count()
            );
        }
        let steps = std::iter::from_fn(|| editor.app.editor.edit(Document::undo).ok()).count();
        assert_eq!(editor.rows(), before, "seed {seed}");
        for _ in 0..steps {
            editor.app.editor.edit(Document::redo).unwrap();
        }
        assert_eq!(editor.rows(), after, "seed {seed}");
    }
}
