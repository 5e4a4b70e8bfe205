use std::fs;
use std::io::Cursor;

use super::{folder, run, run_in};

fn drawn(line: &str) -> Vec<u8> {
    let (folder, words) = (folder(), Vec::from_iter(line.split(' ')));
    let ran = run_in(folder.path(), &words, "");
    assert_eq!(ran.code, 0, "{line}: {}", ran.err);
    fs::read(folder.path().join(words[words.len() - 1])).unwrap()
}

/// Red, green, blue and alpha, with the width and height.
fn png(line: &str) -> (Vec<u8>, u32, u32) {
    decoded(drawn(line))
}

fn decoded(bytes: Vec<u8>) -> (Vec<u8>, u32, u32) {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    (pixels, info.width, info.height)
}

fn has_route(pixels: &[u8]) -> bool {
    pixels
        .chunks(4)
        .any(|pixel| pixel == [0x1f, 0x5f, 0xbf, 0xff])
}

#[test]
fn a_png_has_the_size_asked_for_and_a_puzzle_hides_its_answer() {
    let (key, width, height) = png("solve detour.txt --pixels 300 --picture key.PNG");
    assert!(width.max(height) == 300 && has_route(&key));
    assert!(!has_route(
        &png("solve detour.txt --unsolved --pixels 300 --picture puzzle.png").0
    ));
    assert!(!has_route(
        &png("generate 8x8 --moves 9 --pixels 300 --picture puzzle.png").0
    ));
}

#[test]
fn a_gif_is_the_replay_and_ends_as_the_still() {
    let bytes = drawn("solve detour.txt --pixels 200 --picture replay.gif");
    let (still, width, _) = png("solve detour.txt --pixels 200 --picture still.png");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let (mut shown, mut frames) = (vec![0; still.len()], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (at, pixel) in frame
            .buffer
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[3] > 0)
        {
            let x = usize::from(frame.left) + at % usize::from(frame.width);
            let y = usize::from(frame.top) + at / usize::from(frame.width);
            shown[4 * (y * width as usize + x)..][..4].copy_from_slice(pixel);
        }
        frames += 1;
    }
    let error: u64 = shown
        .iter()
        .zip(&still)
        .map(|(a, b)| u64::from(a.abs_diff(*b)))
        .sum();
    assert!(
        frames > 16 && error < still.len() as u64,
        "{frames} frames, {error}"
    );
}

#[test]
fn flags_choose_what_is_drawn() {
    let texts = |line| {
        String::from_utf8(drawn(line))
            .unwrap()
            .matches("<text")
            .count()
    };
    assert_eq!(
        texts("tour 6x6 --picture t.svg") - texts("tour 6x6 --lines --picture t.svg"),
        36
    );
    assert_eq!(
        texts("solve 4x4 --from a1 --show distances --picture d.svg"),
        1 + 8 + 16 + 1
    );
    assert!(drawn("solve detour.txt --svg named.png").starts_with(b"<svg"));
    assert!(
        run("solve detour.txt --svg named.png", "")
            .err
            .contains("--picture")
    );
}

#[test]
fn a_useless_picture_is_refused_with_the_limit() {
    for (flags, words) in [
        ("8x8 --picture a.jpg", ".png"),
        ("8x8 --pixels 9000 --picture a.png", "limit of 8,192"),
        ("3000x3000 --picture a.gif", "limit of 2,048"),
        ("300x300 --pixels 100 --picture a.png", "limit of 8,192"),
    ] {
        let ran = run(&format!("solve --from a1 --to b3 {flags}"), "");
        assert!(
            ran.code == 2 && ran.err.contains(words),
            "{flags}: {}",
            ran.err
        );
    }
}

/// `UPDATE_GOLDEN=1 cargo test golden` renews it. Look at it before you commit it.
#[test]
fn a_picture_matches_its_golden_image() {
    let line = "solve detour.txt --pixels 320 --picture a.png";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/command/detour.png");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(path, drawn(line)).unwrap();
    }
    let (found, golden) = (png(line), decoded(fs::read(path).unwrap()));
    assert_eq!((found.1, found.2), (golden.1, golden.2));
    // Processors round the edges differently.
    assert!(
        found
            .0
            .iter()
            .zip(&golden.0)
            .all(|(a, b)| a.abs_diff(*b) <= 4)
    );
}
