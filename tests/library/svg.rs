use std::collections::HashSet;

use knightpath::internal::format::{SvgOptions, write_path_svg, write_tour_svg};
use knightpath::internal::tour::{Goal, Method};
use knightpath::{Leaper, shortest_path};
use roxmltree::Document;

use crate::boards::blank;
use crate::tours::{request, verified};

fn count(picture: &Document, tag: &str) -> usize {
    picture
        .descendants()
        .filter(|node| node.has_tag_name(tag))
        .count()
}

fn line_colours(svg: &[u8]) -> usize {
    let picture = Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    let lines = picture
        .descendants()
        .filter(|node| node.attribute("fill") == Some("none"));
    lines
        .map(|line| line.attribute("stroke").unwrap())
        .collect::<HashSet<_>>()
        .len()
}

#[test]
fn a_path_is_numbered_and_its_title_stays_text() {
    let board = "..X..\nS...D\n..X..\n.....".parse().unwrap();
    for animate in [false, true] {
        let mut svg = Vec::new();
        let title = Some("</title><script>&\x1b");
        let path = shortest_path(&board, Leaper::KNIGHT).unwrap();
        write_path_svg(
            &mut svg,
            &board,
            Leaper::KNIGHT,
            &path,
            SvgOptions { title, animate },
        )
        .unwrap();
        let picture = Document::parse(str::from_utf8(&svg).unwrap()).unwrap();
        let texts: Vec<&str> = picture
            .descendants()
            .filter(|node| node.is_text())
            .filter_map(|node| node.text())
            .collect();
        assert!(texts.contains(&"</title><script>&\\u{1b} · 4 moves") && texts.contains(&"0"));
        assert_eq!(
            (count(&picture, "script"), count(&picture, "animateMotion")),
            (0, usize::from(animate))
        );
        assert!(
            picture
                .descendants()
                .any(|node| node.attribute("d") == Some("M30 90l60 120l60 -120l60 120l60 -120"))
        );
    }
}

#[test]
fn each_cycle_has_its_own_colour() {
    let tourney = verified(&blank(8, 8), request(Method::FourCover, Goal::Tourney, 0)).unwrap();
    let (mut of_tour, mut of_table) = (Vec::new(), Vec::new());
    write_tour_svg(
        &mut of_tour,
        &tourney,
        SvgOptions {
            title: None,
            animate: true,
        },
    )
    .unwrap();
    tourney.table().write_svg(&mut of_table).unwrap();
    assert_eq!((line_colours(&of_tour), line_colours(&of_table)), (16, 16));
}
