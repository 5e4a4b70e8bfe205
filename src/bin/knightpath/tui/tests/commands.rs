use std::collections::HashSet;

use super::*;

#[test]
fn no_key_or_name_is_used_twice_and_each_key_reads_back() {
    for &mode in ModeName::VARIANTS {
        let (mut keys, mut names) = (HashSet::new(), HashSet::new());
        for entry in table::entries(mode) {
            assert!(names.insert(entry.name), "{} in {mode}", entry.name);
            assert_eq!(table::find(mode, entry.command).unwrap().name, entry.name);
            for own in entry.keys() {
                assert!(keys.insert(own), "{own} in {mode}");
                let Event::Key(sent) = key(&own.to_string()) else {
                    panic!("{own}")
                };
                assert_eq!(Key::from(sent), own);
            }
        }
        for &command in crate::tui::action::basics::of(mode)
            .lines
            .iter()
            .flat_map(|line| line.0)
        {
            assert!(table::find(mode, command).is_some());
        }
    }
}

/// `UPDATE_MANUAL=1 cargo test manual` rewrites the tables.
#[test]
fn the_manual_lists_every_key() {
    let mut titles = HashSet::new();
    let mut tables = String::new();
    let sections = ModeName::VARIANTS
        .iter()
        .flat_map(|&mode| table::sections(mode));
    for section in sections.filter(|section| titles.insert(section.title)) {
        tables += &format!("\n| {} | |\n|---|---|\n", section.title);
        for (keys, does) in section.help() {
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
    for mode in ["path", "search", "tour", "play"] {
        let mut editor = User::on(DETOUR).sized(80, 100);
        let screen = editor.switch_to(mode).press("? Down").screen();
        for section in table::sections(editor.app.editor.mode) {
            for (_, does) in section.help() {
                assert!(screen.contains(&format!(" {does} ")), "{mode}: {does}");
            }
        }
    }
}
