use std::{collections::HashSet, sync::Arc};

use knightpath::{
    Board, Leaper,
    draw::{Export, Format, Motion, PathPicture, Scene, TourPicture, TourStyle},
    shortest_path,
    tour::{Goal, Method},
};
use roxmltree::Document;

use crate::{
    boards::blank,
    tours::{request, verified},
};

fn svg(scene: &Scene, motion: Motion) -> String {
    let mut svg = Vec::new();
    let export = Export::new(scene.clone(), Format::Svg, motion, None).unwrap();
    export.write(&mut svg, &Default::default()).unwrap();
    String::from_utf8(svg).unwrap()
}

fn count(picture: &Document, tag: &str) -> usize {
    picture
        .descendants()
        .filter(|node| node.has_tag_name(tag))
        .count()
}

fn line_colours(svg: &str) -> usize {
    let picture = Document::parse(svg).unwrap();
    let colours = picture
        .descendants()
        .filter_map(|node| node.attribute("stroke"));
    colours.collect::<HashSet<_>>().len()
}

fn detour(title: &str) -> Scene {
    let board: Arc<Board> = Arc::new("..X..\nS...D\n..X..\n.....".parse().unwrap());
    let path = shortest_path(&board, Leaper::KNIGHT).unwrap();
    let picture = PathPicture::solved(board, Leaper::KNIGHT, path.into());
    Scene {
        title: Some(title.into()),
        ..Scene::new(Arc::new(picture))
    }
}

#[test]
fn a_path_is_numbered_and_its_title_stays_text() {
    for motion in [Motion::Still, Motion::Replay] {
        let svg = svg(&detour("</title><script>&\x1b"), motion);
        let picture = Document::parse(&svg).unwrap();
        let texts: Vec<&str> = picture
            .descendants()
            .filter(|node| node.is_text())
            .filter_map(|node| node.text())
            .collect();
        assert!(texts.contains(&"</title><script>&\\u{1b} · 4 moves") && texts.contains(&"0"));
        assert_eq!(count(&picture, "script"), 0);
        assert_eq!(
            count(&picture, "animateMotion"),
            usize::from(motion == Motion::Replay)
        );
        for step in [
            "M50 150l100 200",
            "M150 350l100 -200",
            "M250 150l100 200",
            "M350 350l100 -200",
        ] {
            assert!(svg.contains(step), "{step}");
        }
    }
}

#[test]
fn the_resting_knight_wears_its_number_over_itself_at_every_step() {
    let svg = svg(&detour(""), Motion::Replay);
    let picture = Document::parse(&svg).unwrap();
    let over_the_knight = picture
        .descendants()
        .skip_while(|node| !node.has_tag_name("animateMotion"))
        .filter(|node| node.has_tag_name("text"));
    let numbers: Vec<&str> = over_the_knight.filter_map(|node| node.text()).collect();
    assert_eq!(numbers, ["0", "1", "2", "3", "4"]);
}

#[test]
fn animations_keep_to_the_rules_of_smil() {
    let svg = svg(&detour(""), Motion::Replay);
    let picture = Document::parse(&svg).unwrap();
    let animations: Vec<_> = picture
        .descendants()
        .filter(|node| node.has_attribute("keyTimes"))
        .collect();
    assert!(animations.len() > 4);
    for node in animations {
        let times: Vec<f64> = node
            .attribute("keyTimes")
            .unwrap()
            .split(';')
            .map(|time| time.parse().unwrap())
            .collect();
        assert!(times[0] == 0.0 && times.is_sorted() && times[times.len() - 1] <= 1.0);
        assert_eq!(
            times.len(),
            node.attribute("values").unwrap().split(';').count()
        );
    }
}

#[test]
fn each_cycle_has_its_own_colour() {
    let tourney = verified(&blank(8, 8), request(Method::FourCover, Goal::Tourney, 0)).unwrap();
    let mut of_table = Vec::new();
    tourney.table.write_svg(&mut of_table).unwrap();
    assert_eq!(line_colours(str::from_utf8(&of_table).unwrap()), 16);
    let picture = TourPicture::new([tourney], TourStyle::Automatic);
    assert_eq!(
        line_colours(&svg(&Scene::new(Arc::new(picture)), Motion::Still)),
        16
    );
}

#[test]
fn no_attribute_grows_with_the_board() {
    let mut board = blank(400, 400);
    for square in board.size().squares().step_by(3) {
        board.set_blocked(square, true);
    }
    let svg = svg(
        &Scene::new(Arc::new(PathPicture::unsolved(
            board.into(),
            Leaper::KNIGHT,
        ))),
        Motion::Still,
    );
    assert!(svg.len() > 1_000_000 && svg.lines().all(|line| line.len() < 70_000));
}
