use std::collections::HashSet;

use super::*;
use crate::tui::MODES;
use crate::tui::dialog::Section;

#[test]
fn no_key_or_name_is_used_twice_and_each_key_reads_back() {
    let mut editor = User::on(DETOUR);
    for (mode, _) in MODES {
        let (mut keys, mut names) = (HashSet::new(), HashSet::new());
        for command in editor.switch_to(mode).app.tab().commands() {
            assert!(
                names.insert(command.name.clone()),
                "{} in {mode}",
                command.name
            );
            for &key in &command.keys {
                assert!(keys.insert(key), "{key} in {mode}");
                assert_eq!(Key::named(&key.to_string()), key);
            }
        }
    }
}

/// `UPDATE_MANUAL=1 cargo test manual` rewrites the tables.
#[test]
fn the_manual_lists_every_key() {
    let (mut editor, mut sections) = (User::on(DETOUR), Vec::<Section>::new());
    for (mode, _) in MODES {
        for section in editor.switch_to(mode).app.tab().help() {
            if !sections.contains(&section) {
                sections.push(section);
            }
        }
    }
    let mut tables = String::new();
    for Section { title, lines } in sections {
        tables += &format!("\n| {title} | |\n|---|---|\n");
        for (keys, does) in lines {
            tables += &format!("| `{}` | {does} |\n", keys.replace('|', "\\|"));
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/editor.md");
    let manual = std::fs::read_to_string(path).unwrap().replace('\r', "");
    let [before, written, after] = manual.split("<!-- keys -->\n").collect::<Vec<_>>()[..] else {
        panic!("the manual has lost its markers")
    };
    tables.push('\n');
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        std::fs::write(path, [before, &tables, after].join("<!-- keys -->\n")).unwrap();
    } else {
        assert_eq!(written, tables);
    }
}

#[test]
fn the_footer_always_has_help_and_quit_and_an_edit_shows_how_to_save() {
    User::on(DETOUR).sized(40, 14).shows("? help  q quit");
    User::on(DETOUR)
        .hides("^S")
        .press("Up Space")
        .shows("^S save");
}

#[test]
fn the_header_names_the_piece_that_moves() {
    let mut editor = User::on(DETOUR);
    editor
        .press("m 2")
        .shows("5×4  camel")
        .switch_to("tour")
        .shows("5×4  knight")
        .shows("The camel is kept");
    editor
        .switch_to("play")
        .shows("5×4  camel")
        .press("t")
        .shows("5×4  knight")
        .shows("The camel is kept");
}

#[test]
fn no_line_of_the_help_is_cut_off_at_80_columns() {
    for (mode, _) in MODES {
        let mut editor = User::on(DETOUR).sized(80, 100);
        let screen = editor.switch_to(mode).press("? Down").screen();
        for section in editor.app.tab().help() {
            for (_, does) in section.lines {
                assert!(screen.contains(&format!(" {does} ")), "{mode}: {does}");
            }
        }
    }
}
