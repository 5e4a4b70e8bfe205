//! Positions as text: version 2 of the saved form, and FENs.

use knightpath::{
    Board, Random, Size, Square,
    chess::{Colour, Piece, PieceKind, Position},
    format::{Legend, read_board, saved_form},
};

use crate::positions::random_position;

fn read(text: &str) -> Position {
    let reading = read_board(text, &Legend::default()).unwrap();
    Position::new(reading.board, reading.setup)
}

fn refusal(text: &str) -> String {
    read_board(text, &Legend::default())
        .unwrap_err()
        .to_string()
}

#[test]
fn version_2_reads_back_and_plain_boards_stay_version_1() {
    let random = &mut Random::new(3);
    for position in (0..1000).map(|_| random_position(random)) {
        let (board, setup) = (position.board(), position.setup());
        if board.start() == board.destination() {
            continue;
        }
        let text = saved_form(board, setup);
        assert_eq!(text == board.to_string(), setup.is_plain());
        assert_eq!(read(&text), position, "{text}");
        assert_eq!(
            read(&format!(
                "\u{feff}A drill of my own\r\n{}",
                text.replace('\n', " \r\n")
            ))
            .setup(),
            setup,
            "{text}"
        );
        assert_eq!(
            read(&format!("Try this:\n```\n{text}```\n")),
            position,
            "{text}"
        );
        assert_eq!(text.parse::<Board>().is_ok(), setup.is_plain());
    }
}

#[test]
fn version_2_is_fixed() {
    let text = "S.$\nX.D\nversion: 2\nwhite: Pb1\nblack: Na2 Kc1\nside: black\nattacked: allowed\nvia: b2 a2 b2\ntargets: c1\n";
    let position = read(text);
    assert_eq!(
        position.piece_on(Square::new(1, 2)),
        Some(Piece::new(Colour::Black, PieceKind::King))
    );
    assert_eq!(
        (position.setup().via.len(), position.setup().targets.len()),
        (3, 2)
    );
    assert_eq!(saved_form(position.board(), position.setup()), text);
}

#[test]
fn titles_stay_titles() {
    for title in [
        "$$$",
        "Prize: $5",
        "White: to play",
        "Version: 3",
        "8/8/8/8/8/8/8/8",
        "a/b/c/d/e",
    ] {
        let position = read(&format!("{title}\nS....\n....D\n"));
        assert!(
            position.setup().is_plain() && position.board().size() == Size::new(5, 2),
            "{title}"
        );
    }
}

#[test]
fn bad_fields_and_fens_are_refused() {
    for (text, words) in [
        ("S.\n.D\nversion: 3", "version 3, which needs a later"),
        ("S.\n.D\nversion: 2\nwhte: Pa1", "write \"white:\""),
        ("S.\n.D\nversion: 2\ncolour: red", "not a field"),
        ("SX\n.D\nwhite: Qa2", "a knight on the start"),
        ("SX\n.D\nwhite: Pb2", "an open square"),
        ("SX\n.D\nwhite: a1", "a piece and its square"),
        ("SX\n.D\nblack: Ra1 Ba1", "a square without a piece"),
        ("SX\n.D\nvia: b2", "an open square"),
        ("SX\n.D\nside: red", "white or black"),
        ("8/8/8/3q3/8/8/8/N7", "rank 5 of this FEN has 7"),
        ("8/8/8/8/8/8/N7", "7 ranks"),
        ("8/8/8/3z4/8/8/8/N7", "'z' is not a piece"),
        ("8/8/8/8/8/8/8/N7 white", "not the side to move"),
        ("8/8/8/8/8/8/8/N7\n8/8/8/8/8/8/8/7N", "second FEN"),
        (&("$".repeat(100) + "\n").repeat(100), "limit"),
    ] {
        assert!(refusal(text).contains(words), "{text}: {}", refusal(text));
    }
}

#[test]
fn only_moves_after_a_fen_get_a_note() {
    let fen = "7k/8/8/8/8/8/8/N6K w - -";
    for (text, has_moves) in [
        (format!("{fen} bm Nb3; id \"e4\";"), false),
        (format!("{fen} 0 1"), false),
        ("7k/8/8/8/4P3/8/8/N6K b - e3 0 1".into(), false),
        (
            format!("a0B3x,{fen} 3 20,h8g8 a1b3,1512,https://example.org/game#40"),
            true,
        ),
        (format!("position fen {fen} 0 1 moves a1b3"), true),
        (format!("[FEN \"{fen} 0 1\"]\n\n1. Nb3 *"), true),
    ] {
        let note = read_board(&text, &Legend::default()).unwrap().note;
        assert_eq!(note.is_some(), has_moves, "{text}");
    }
}

#[test]
fn a_fen_reads_as_it_is_pasted_and_writes_back() {
    let clean = "r3k2r/8/2n5/3q4/8/8/PP4PP/1N2K3 b - - 0 1";
    for text in [
        clean.into(),
        format!("[FEN \"{clean}\"]\n\n1... Qd4 *"),
        format!("FEN: {clean}\r\n"),
        format!("17,{clean},d5d4"),
    ] {
        assert_eq!(read(&text).fen(None).unwrap(), clean, "{text}");
    }
}
