//! Other readers than our own open a picture, and every number in it is finite.

use std::{fs, io::Cursor, path::Path};

use hayro_syntax::{Pdf, content::ops::TypedInstruction};

/// Returns how many pages or frames it has.
#[track_caller]
pub fn opens(path: &Path) -> usize {
    let bytes = fs::read(path).unwrap();
    match path.extension().unwrap().to_str().unwrap() {
        "pdf" => pdf(bytes),
        "svg" => svg(&String::from_utf8(bytes).unwrap()),
        "png" => {
            let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            reader.next_frame(&mut pixels).unwrap();
            1
        }
        _ => {
            let decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
            decoder.into_iter().map(Result::unwrap).count()
        }
    }
}

#[track_caller]
fn assert_finite(text: &str) {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    assert!(!words.any(|word| word.ends_with("inf") || word.contains("NaN")));
}

#[track_caller]
fn pdf(bytes: Vec<u8>) -> usize {
    let pdf = Pdf::new(bytes).unwrap();
    for page in pdf.pages().iter() {
        let content = page.page_stream().unwrap();
        let mut read = 0;
        let mut instructions = page.typed_operations();
        while let Some(instruction) = instructions.next() {
            assert!(!matches!(instruction, TypedInstruction::Fallback(_)));
            read += 1;
        }
        // The reader stops at a fault, and we write one instruction a line.
        assert_eq!(read, content.split(|&byte| byte == b'\n').count());
        assert_finite(&String::from_utf8_lossy(content));
    }
    pdf.pages().len()
}

#[track_caller]
fn svg(text: &str) -> usize {
    let document = roxmltree::Document::parse(text).unwrap();
    let mut ids = Vec::new();
    for node in document.descendants() {
        node.attributes().for_each(|own| assert_finite(own.value()));
        if let Some(id) = node.attribute("id") {
            assert!(!ids.contains(&id), "{id}");
            ids.push(id);
        }
    }
    1
}
