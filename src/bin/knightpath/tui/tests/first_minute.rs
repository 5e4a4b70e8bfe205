//! What a stranger is told.

use super::*;

fn footer(user: &mut User) -> String {
    user.screen().lines().last().unwrap().into()
}

#[test]
fn the_footer_always_names_what_a_stranger_needs() {
    let mut user = User::on(DETOUR);
    for (keys, extra) in [
        ("", "Enter pause"),
        ("Enter", "Enter play  ,. step"),
        ("End", "Enter replay"),
        ("Up Space Down", "Enter pause"),
    ] {
        let footer = footer(user.press(keys));
        for word in [
            "←↑↓→",
            "Space",
            "s d ends",
            "Tab",
            "? help",
            "q quit",
            extra,
        ] {
            assert!(footer.contains(word), "{footer}");
        }
    }
    user.press("j j l Space").shows("No path").hides("Enter");
}

#[test]
fn the_help_opens_on_one_page_and_has_a_plain_way_for_keys_that_hosts_take() {
    for mode in ["path", "search", "tour", "play"] {
        let mut user = User::on(DETOUR);
        user.shows("jumps")
            .switch_to(mode)
            .press("?")
            .shows("jumps")
            .shows("all the keys")
            .hides("Ctrl-E");
        user = user.sized(200, 60);
        user.press("Down")
            .shows("Ctrl-E :export")
            .shows("Ctrl-arrows :pan")
            .press("Up")
            .shows("all the keys");
    }
}

#[test]
fn the_palette_opens_on_recent_and_common_commands_and_knows_other_words() {
    let mut user = User::on(DETOUR);
    user.press(":")
        .shows("▶ resize")
        .press("Esc")
        .command("swap ends")
        .press(":")
        .shows("▶ swap ends")
        .press("Esc");
    for &(command, _) in table::SYNONYMS {
        assert!(
            ModeName::VARIANTS
                .iter()
                .any(|&mode| table::find(mode, command).is_some())
        );
    }
    for (typed, name) in [
        ("bigger", "resize"),
        ("png", "export"),
        ("exit", "quit"),
        ("insrow", "insert row"),
    ] {
        user.switch_to("path")
            .press(":")
            .handle(Event::Paste(typed.into()))
            .shows(&format!("▶ {name} "))
            .press("Esc");
    }
}

#[test]
fn a_surprise_says_what_it_did() {
    let mut user = blank(9);
    user.press("f").shows("Blocked 79 squares. u undoes it");
    user.press("c").shows("Opened 79 squares");
    user.press("k 4 L")
        .shows("Blocked 5 squares")
        .press("k Space")
        .hides("Blocked");
    user.command("insert row").shows("now 9x10");
    user.press("1 2 3 4")
        .shows("repeat the next move 1,234 times")
        .press("Esc")
        .hides("1,234");
    user.press("| l")
        .shows("mirror left to right")
        .press("Esc")
        .hides("mirror");
    user.press("ф").shows("layout");
    user.switch_to("tour")
        .press("g")
        .enter("s")
        .press("Space")
        .shows("removed the start");
}

#[test]
fn the_first_screen_leads_to_the_problems_four_examples() {
    let mut user = User::open(Opened::example(0));
    user.shows("e opens an example");
    assert_eq!(user.press("e").screen().matches("Topcoder").count(), 4);
    user.press("Down Enter").shows("1 move");
    user.press("e Down Down Enter").shows("4 moves");
    user.press("e Down Down Down Down Enter")
        .shows("No path")
        .shows("answer: -1");
}
