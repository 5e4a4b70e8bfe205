//! The objects of a PDF file: its pages, and the font and opacities that they share.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str, Stream, TextStr,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};

use super::page::{FONT, Page, Used, opacity_name};
use crate::draw::font;

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
/// Six capitals and a plus mark a subset.
const FONT_NAME: Name = Name(b"KNIGHT+DejaVuSans-Bold");
/// Text is written as the numbers of its glyphs.
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// Glyphs are measured in thousandths of their size.
const EM: f64 = 1000.0;
const COMPRESSION: u8 = 6;

#[derive(Debug)]
pub struct Document {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    used: Used,
}

impl Document {
    pub fn new(title: &str) -> Self {
        let (mut pdf, mut next) = (Pdf::new(), PAGE_TREE.next());
        pdf.catalog(CATALOGUE).pages(PAGE_TREE);
        pdf.document_info(next.bump())
            .title(TextStr(title))
            .producer(TextStr("knightpath"));
        Self {
            pdf,
            next,
            pages: Vec::new(),
            used: Used::default(),
        }
    }

    /// The size is in points.
    pub fn add_page(&mut self, [width, height]: [f64; 2], paint: impl FnOnce(&mut Page)) {
        let mut page = Page::new(height, &mut self.used);
        paint(&mut page);
        let content = page.finish();
        let (content, id) = (self.add_stream(&content, |_| {}), self.next.bump());
        let size = Rect::new(0.0, 0.0, width as f32, height as f32);
        self.pdf
            .page(id)
            .parent(PAGE_TREE)
            .media_box(size)
            .contents(content);
        self.pages.push(id);
    }

    fn add_stream(&mut self, bytes: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let (id, compressed) = (self.next.bump(), compress_to_vec_zlib(bytes, COMPRESSION));
        describe(self.pdf.stream(id, &compressed).filter(Filter::FlateDecode));
        id
    }

    pub fn finish(mut self) -> Vec<u8> {
        let font = self.add_font();
        let mut tree = self.pdf.pages(PAGE_TREE);
        tree.count(self.pages.len() as i32).kids(self.pages);
        let mut resources = tree.resources();
        resources.fonts().pair(FONT, font);
        let mut states = resources.ext_g_states();
        for &percent in &self.used.opacities {
            let opacity = f32::from(percent) / 100.0;
            let mut state = states.insert(Name(opacity_name(percent).as_bytes())).dict();
            state.pair(Name(b"CA"), opacity).pair(Name(b"ca"), opacity);
        }
        states.finish();
        resources.finish();
        tree.finish();
        self.pdf.finish()
    }

    fn add_font(&mut self) -> Ref {
        let file = self.add_stream(font::FILE, |stream| {
            stream.pair(Name(b"Length1"), font::FILE.len() as i32);
        });
        let mut meanings = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&glyph, &letter) in &self.used.letters {
            meanings.pair(glyph, letter);
        }
        let meanings = self.add_stream(&meanings.finish(), |_| {});
        let [descriptor, glyphs, font] = [(); 3].map(|()| self.next.bump());
        // The measures of DejaVu Sans Bold.
        self.pdf
            .font_descriptor(descriptor)
            .name(FONT_NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1069.0, -415.0, 1975.0, 1175.0))
            .italic_angle(0.0)
            .ascent(928.0)
            .descent(-236.0)
            .cap_height(729.0)
            .stem_v(165.0)
            .font_file2(file);
        let mut cid_font = self.pdf.cid_font(glyphs);
        cid_font
            .subtype(CidFontType::Type2)
            .base_font(FONT_NAME)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"));
        let mut widths = cid_font.widths();
        for (&glyph, &letter) in &self.used.letters {
            widths.consecutive(
                glyph,
                [(self.used.face.advance(letter) * EM).round() as f32],
            );
        }
        widths.finish();
        cid_font.finish();
        self.pdf
            .type0_font(font)
            .base_font(FONT_NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);
        font
    }
}
