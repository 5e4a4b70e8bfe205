use knightpath::internal::Random;

use super::*;
use crate::tui::dialog::{Dialog, Question};
use crate::tui::examples::EXAMPLES;
use crate::tui::input::commands::bindings;
use crate::tui::modes::Mode;

fn random_event(random: &mut Random, editor: &Editor, keys: &[&str]) -> Event {
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};
    let (left, right) = (MouseButton::Left, MouseButton::Right);
    match random.below(20) {
        0 => Event::Resize(random.below(130) as u16, random.below(45) as u16),
        1 => Event::Paste(
            random
                .pick(&["3x2", "70x9", "1x30", "b2", "2,3", "S.\n.D", "?", "日本語"])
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
        _ if editor.app.dialog.is_some() => Event::Key(key(random
            .pick(&["Enter", "Enter", "Esc", "Down", "2", "5", "x", "Left", "n"])
            .unwrap())),
        _ => Event::Key(key(random.pick(keys).unwrap())),
    }
}

#[test]
fn random_input_never_panics_and_undoing_it_all_restores_the_board() {
    // Opening another board starts a new history, and nothing here may write a file.
    let is_safe = |name: &&str| !["e", "Ctrl-O", "Ctrl-S", "S", "Ctrl-E"].contains(name);
    let keys: Vec<&str> = Mode::ALL
        .into_iter()
        .flat_map(bindings)
        .map(|(name, _)| name)
        .filter(is_safe)
        .collect();
    for seed in 0..44 {
        let random = &mut Random::new(seed);
        let mut editor = Editor::launch(Opened::example(seed as usize % EXAMPLES.len()), None);
        let depth = random.pick(&[Depth::True, Depth::None]).unwrap();
        editor.theme = Theme::new(Shade::Light, depth, seed % 3 == 0);
        let before = editor.rows();
        for _ in 0..400 {
            let event = random_event(random, &editor, &keys);
            editor.app.handle(event);
            editor.app.dialog.take_if(|dialog| {
                matches!(dialog, Dialog::Confirm(Question::Unsaved(_))) && random.below(2) == 0
            });
            // Input also comes in bursts, with no frame between.
            if random.below(3) > 0 {
                editor.app.now += Duration::from_millis(random.below(400) as u64);
                editor.app.refresh();
                editor.frame();
            }
        }
        let after = editor.rows();
        let steps = std::iter::from_fn(|| editor.app.document.undo().then_some(())).count();
        assert_eq!(editor.rows(), before, "seed {seed}");
        for _ in 0..steps {
            assert!(editor.app.document.redo());
        }
        assert_eq!(editor.rows(), after, "seed {seed}");
    }
}
