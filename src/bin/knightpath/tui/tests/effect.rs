//! The panel says what the last edit did to the answer.

use knightpath::{Board, Random, shortest_path};

use super::*;

const WORDS: [&str; 4] = [" more", " fewer", "opened", "closed"];

fn moves(rows: &str) -> Option<usize> {
    let board: Board = rows.parse().unwrap();
    shortest_path(&board, Leaper::KNIGHT).map(|path| path.len() - 1)
}

/// The panel's first rows.
fn answer(user: &mut User) -> String {
    let frame = user.settle().frame();
    let rows = user.app.editor.regions.panel.rows().take(2);
    rows.flat_map(|row| row.positions())
        .map(|at| frame[at].symbol())
        .collect()
}

fn is_silent(user: &mut User) -> bool {
    let answer = answer(user);
    !WORDS.iter().any(|word| answer.contains(word))
}

#[test]
fn it_tells_the_truth_of_any_edit_undo_or_redo_however_fast_they_come() {
    let keys = "h j k l h j k l Space Space Space Space s d u u Ctrl-R c K L";
    let keys = Vec::from_iter(keys.split(' '));
    let random = &mut Random::new(1);
    let mut user = User::on(DETOUR).sized(120, 36);
    let state = |user: &User| {
        (
            user.app.editor.revision(),
            user.app.editor.board().to_string(),
        )
    };
    let mut before = DETOUR.to_owned();
    let mut told = std::collections::BTreeSet::new();
    for turn in 0..400 {
        // It begins again now and then, or the board would soon be too full or too empty.
        if turn % 20 == 0 {
            user = User::on(DETOUR).sized(120, 36);
            before = DETOUR.into();
        }
        for _ in 0..=random.below(4) {
            let (revision, rows) = state(&user);
            if state(user.burst(random.pick(&keys).unwrap())).0 != revision {
                before = rows;
            }
        }
        let expected = match (moves(&before), moves(&user.rows())) {
            (old, new) if old == new => {
                assert!(is_silent(&mut user), "{}", user.screen());
                continue;
            }
            (None, _) => "a path has opened".into(),
            (_, None) => "the path has closed".into(),
            (Some(old), Some(new)) if new > old => format!("{} more than before", new - old),
            (Some(old), Some(new)) => format!("{} fewer than before", old - new),
        };
        assert!(answer(&mut user).contains(&expected), "{}", user.screen());
        told.extend(WORDS.into_iter().filter(|word| expected.contains(word)));
    }
    assert_eq!(told.len(), WORDS.len());
}

#[test]
fn another_board_or_piece_is_no_edit_and_a_drag_is_one() {
    let mut user = User::open(Opened::example(0));
    user.drag("h8 c2 b4").shows("2 moves  4 fewer than before");
    assert!(is_silent(user.press("m 2")));
    assert!(is_silent(user.press("m 1")));
    user.press("u").shows("6 moves  4 more than before");
    assert!(is_silent(user.handle(Event::Paste(DETOUR.into()))));
    assert!(is_silent(user.press("u")));
    assert!(is_silent(user.press("G 3")));
    assert!(is_silent(user.press("u e 2")));
}
