use std::{
    collections::{HashMap, HashSet},
    fs,
    io::Cursor,
};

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
    for line in [
        "solve detour.txt",
        "search detour.txt",
        "tour 6x6 --seed 1",
        "generate 6x6 --seed 1",
    ] {
        let piped = run(&format!("{line} --picture -"), "").out;
        assert_eq!(piped.as_bytes(), drawn(&format!("{line} --picture a.svg")));
    }
}

/// The words of an SVG, each with the column and the row that it is in.
fn labels(svg: &str) -> Vec<(String, [i64; 2])> {
    let svg = roxmltree::Document::parse(svg).unwrap();
    let label = |node: roxmltree::Node| {
        let place = ["x", "y"].map(|axis| {
            node.attribute(axis)
                .unwrap()
                .parse::<i64>()
                .unwrap()
                .div_euclid(100)
        });
        (node.text().unwrap().to_owned(), place)
    };
    svg.descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(label)
        .collect()
}

#[test]
fn the_checkers_draw_the_fault_and_keep_their_verdict() {
    for (line, input, code, fault) in [
        ("check-path detour.txt -", "a3 b1 d2 d4 e3", 1, Some([3, 0])),
        ("check-path detour.txt -", "a3 b1 c3 d1 e3", 0, None),
        ("check-path detour.txt -", "4", 0, None),
        ("check-tour -", "1 6 3\n4 X 7\n8 2 5", 1, Some([2, 1])),
        ("check-tour -", "765\n0X4\n123", 0, None),
    ] {
        let ran = run(&format!("{line} --picture -"), input);
        let cross = labels(&ran.out).into_iter().find(|(text, _)| text == "✕");
        assert_eq!(
            (ran.code, cross.map(|(_, place)| place)),
            (code, fault),
            "{input}"
        );
    }
}

#[test]
fn an_unsolved_position_is_a_chess_diagram() {
    let line = "solve --fen 8/8/8/3q4/8/8/8/N7 --to f8 --mono --picture -";
    let texts = |svg: &str| Vec::from_iter(labels(svg).into_iter().map(|(text, _)| text));
    assert!(texts(&run(line, "").out).contains(&"×".into()));
    let diagram = run(&format!("{line} --unsolved"), "").out;
    assert!(
        !texts(&diagram)
            .iter()
            .any(|text| ["×", "S", "0"].contains(&&**text))
    );
    assert!(diagram.contains("from a1 to f8") && diagram.contains("<pattern"));
}

#[test]
fn a_comparison_explains_its_marks_with_or_without_pieces() {
    for board in ["8x8 --from a1", "--fen 8/8/8/3q4/8/8/8/N7"] {
        let line = format!("search {board} --to f8 --algorithm bfs,astar --picture both.svg");
        let svg = String::from_utf8(drawn(&line)).unwrap();
        assert!(svg.contains("Shaded squares were expanded"), "{board}");
    }
}

#[test]
fn an_animated_pdf_is_a_deck_of_slides() {
    let pages = pdf_pages(&drawn("search detour.txt --animate --picture lesson.pdf"));
    let report: serde_json::Value =
        serde_json::from_str(&run("search detour.txt --json", "").out).unwrap();
    // The beginning, each square that is taken, and the five squares of the walk back.
    assert_eq!(
        pages.len() as u64,
        1 + report["expanded"].as_u64().unwrap() + 5
    );
    for words in ["Queue", "queue.popleft()"] {
        assert!(
            pages.iter().all(|page| page.concat().contains(words)),
            "{words}"
        );
    }
    assert!(pages[1].contains(&"Take a3, 0 moves away".into()));
    let refused = run("tour 40x40 --animate --picture a.pdf", "");
    assert!(
        refused.code == 2 && refused.err.contains("limit is 1,000"),
        "{}",
        refused.err
    );
}

#[test]
fn levels_share_the_puzzles_in_rising_order() {
    let line = "generate 8x8 --difficulty hard,easy,medium --puzzles 7 --seed 3";
    let moves = Vec::from_iter(
        run(line, "")
            .out
            .split("\n\n")
            .map(|board| run("solve", board).out.trim().parse::<usize>().unwrap()),
    );
    assert!(moves.is_sorted(), "{moves:?}");
    let pages = pdf_pages(&drawn(&format!("{line} --picture a.pdf"))).concat();
    let labels = Vec::from_iter(pages.iter().filter(|line| line.starts_with("No. ")));
    for (number, level) in ["easy", "easy", "easy", "medium", "medium", "hard", "hard"]
        .into_iter()
        .enumerate()
    {
        assert_eq!(
            *labels[number],
            format!("No. {} · {} moves · {level}", number + 1, moves[number])
        );
        let lengths = match level {
            "easy" => 4..=6,
            "medium" => 8..=12,
            _ => 14..=64,
        };
        assert!(lengths.contains(&moves[number]));
    }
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

#[test]
fn a_square_keeps_its_colour_from_blacks_side() {
    // The pattern's last colour is that of the top left square: a4, which is light, or e1, which is dark.
    let corner = |view: &str| {
        let line = format!("solve 5x4 --from b2 --to d3 --view {view} --picture a.svg");
        let text = String::from_utf8(drawn(&line)).unwrap();
        let svg = roxmltree::Document::parse(&text).unwrap();
        let pattern = svg.descendants().find(|node| node.has_tag_name("pattern"));
        let fill = pattern
            .unwrap()
            .last_element_child()
            .unwrap()
            .attribute("fill");
        u32::from_str_radix(&fill.unwrap()[1..], 16).unwrap()
    };
    assert!(corner("white") > corner("black"));
}

#[test]
fn mono_has_only_greys_and_little_ink() {
    for line in [
        "solve detour.txt",
        "solve 12x12 --from a1 --show distances",
        "solve --fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR --from b1 --to e4 --view black",
        "search 8x8 --from a1 --to h8",
        "tour 8x8 --seed 1",
        "tour 100x100 --seed 1 --obfuscate",
        "generate 40x40 --maze --seed 1",
        "generate 300x300 --density 70 --seed 1",
    ] {
        let (pixels, ..) = png(&format!("{line} --mono --pixels 400 --picture a.png"));
        assert!(
            pixels
                .chunks(4)
                .all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]),
            "{line}"
        );
        let ink: usize = pixels
            .chunks(4)
            .map(|pixel| usize::from(255 - pixel[0]))
            .sum();
        assert!(100 * ink / 255 < 30 * pixels.len() / 4, "{line}");
    }
}

/// The lines of text on each page of one of our own PDFs, by way of its table from glyphs to letters.
fn pdf_pages(bytes: &[u8]) -> Vec<Vec<String>> {
    let starts = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"\nstream\n"));
    let inflate =
        |at: usize| miniz_oxide::inflate::decompress_to_vec_zlib(&bytes[at + 8..]).unwrap();
    let mut streams: Vec<Vec<u8>> = starts.map(inflate).collect();
    let table = String::from_utf8(streams.pop().unwrap()).unwrap();
    let hex = |word: &str| u32::from_str_radix(word.trim_matches(['<', '>']), 16).ok();
    let pair = |line: &str| {
        line.split_once(' ')
            .and_then(|(glyph, letter)| hex(glyph).zip(hex(letter)))
    };
    let letters: HashMap<u32, u32> = table.lines().filter_map(pair).collect();
    let spelled = |line: &str| {
        let string = line.strip_suffix(" Tj")?;
        let mut codes = Vec::new();
        if let Some(digits) = string.strip_prefix('<') {
            codes.extend((0..digits.len() / 2).map(|at| hex(&digits[2 * at..][..2]).unwrap()));
        }
        let mut rest = string
            .strip_prefix('(')
            .map_or("", |rest| &rest[..rest.len() - 1]);
        while let Some(first) = rest.chars().next() {
            let escape = rest.strip_prefix('\\').unwrap_or_default();
            let (code, length) = match escape.chars().next() {
                None => (first as u32, 1),
                Some('0'..='7') => (u32::from_str_radix(&escape[..3], 8).unwrap(), 4),
                Some(named) => (
                    "btn?fr"
                        .find(named)
                        .map_or(named as u32, |at| 8 + at as u32),
                    2,
                ),
            };
            codes.push(code);
            rest = &rest[length..];
        }
        codes
            .chunks(2)
            .map(|code| char::from_u32(letters[&(code[0] << 8 | code[1])]))
            .collect()
    };
    streams.pop();
    let lines = |page: &Vec<u8>| {
        String::from_utf8_lossy(page)
            .lines()
            .filter_map(spelled)
            .collect()
    };
    streams.iter().map(lines).collect()
}

#[test]
fn a_worksheet_has_its_answers_and_the_command_that_makes_it_again() {
    let folder = folder();
    let line = "generate 8x8 --difficulty medium --puzzles 7 --title 'Тест (3) <b>' --mono --picture week.pdf";
    let make = |line: &str| {
        let words = shell_words::split(line).unwrap();
        let ran = run_in(
            folder.path(),
            &Vec::from_iter(words.iter().map(String::as_str)),
            "",
        );
        (ran.out, fs::read(folder.path().join("week.pdf")).unwrap())
    };
    let (boards, sheet) = make(line);
    assert_eq!(
        HashSet::<&str>::from_iter(boards.trim().split("\n\n")).len(),
        7
    );
    let pages = pdf_pages(&sheet);
    assert_eq!((pages.len(), pages[0][0].as_str()), (4, "Тест (3) <b>"));
    let numbered = |page: &Vec<String>| page.iter().filter(|line| line.starts_with("No. ")).count();
    assert_eq!(pages[..2].iter().map(numbered).sum::<usize>(), 7);
    let command = pages[3]
        .iter()
        .find_map(|line| line.strip_prefix("knightpath "))
        .unwrap();
    assert!(make(command) == (boards, sheet), "{command}");
}

#[test]
fn a_key_names_the_squares_of_a_route_that_crosses_itself() {
    let sheet = drawn("solve detour.txt detour.txt --via c3 --via a3 --unsolved --picture s.pdf");
    let pages = pdf_pages(&sheet);
    let has_route = |page: &Vec<String>| page.contains(&"a3 b1 c3 b1 a3 b1 c3 d1 e3".into());
    assert!(!has_route(&pages[0]) && has_route(&pages[1]), "{pages:?}");
}

#[test]
fn what_cannot_be_printed_is_refused_and_leaves_no_file() {
    for (flags, code, words) in [
        ("8x8 --puzzles 2 --picture a.png", 2, "PDF"),
        ("8x8 --puzzles 1001", 2, "limit of 1,000"),
        ("8x8 --title 骑士 --picture a.pdf", 2, "骑"),
        (
            "8x8 --difficulty easy --moves 9 --picture a.pdf",
            3,
            "4 to 6",
        ),
        (
            "3x2 --puzzles 999 --time-limit 0.1 --picture a.pdf",
            3,
            "fewer --puzzles",
        ),
    ] {
        let folder = folder();
        let words_given = Vec::from_iter(["generate"].into_iter().chain(flags.split(' ')));
        let ran = run_in(folder.path(), &words_given, "");
        assert!(
            ran.code == code && ran.err.contains(words),
            "{flags}: {}",
            ran.err
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
    let svg = String::from_utf8(drawn("solve detour.txt --title 骑士<& --picture a.svg")).unwrap();
    assert!(svg.contains("骑士&lt;&amp;"));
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
