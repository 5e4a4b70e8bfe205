//! The board in real pixels, where the terminal has them.

mod iterm;
mod kitty;
mod probe;
mod sixel;

use std::{
    borrow::Cow,
    io::{self, Write},
};

use crossterm::{
    cursor::{MoveTo, RestorePosition, SavePosition},
    queue,
};
pub use kitty::delete_if_shown;
use knightpath::draw::{Canvas, Image, Palette, Region, Rgb};
pub use probe::{Probe, Protocol};
use ratatui::layout::Rect;

use crate::tui::{
    camera::{CellSize, Scale},
    theme::DIMMED,
    view::board::BoardView,
};

/// xterm remembers only so many sixel images, and repaints from them. Before there are more, a whole frame is sent.
const MOST_IMAGES: usize = 16;
/// In pixels. xterm drops what lies further into a sixel image.
const LONGEST_SIXEL: u16 = 1000;

/// Where the image lies, and what stands over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub cells: Rect,
    pub cell: CellSize,
    pub covered: Rect,
    /// Behind a dialog: the colour that it fades into.
    pub fade: Option<Rgb>,
}

impl Site {
    /// The pixels of some of its cells.
    fn region(self, cells: Rect) -> Region {
        let (width, height) = (usize::from(self.cell.width), usize::from(self.cell.height));
        Region {
            x: usize::from(cells.x - self.cells.x) * width,
            y: usize::from(cells.y - self.cells.y) * height,
            width: usize::from(cells.width) * width,
            height: usize::from(cells.height) * height,
        }
    }

    /// The images in which some of its cells are sent.
    fn parts(self, cells: Rect, protocol: Protocol) -> Vec<Rect> {
        // Text shows through the clear pixels of a kitty image; the others replace it.
        let uncovered = around(cells, self.covered);
        let (width, height) = (
            LONGEST_SIXEL / self.cell.width,
            LONGEST_SIXEL / self.cell.height,
        );
        let tiles = |part: Rect| {
            let column = move |x| {
                (part.top()..part.bottom())
                    .step_by(height.into())
                    .map(move |y| Rect::new(x, y, width, height).intersection(part))
            };
            (part.left()..part.right())
                .step_by(width.into())
                .flat_map(column)
        };
        match protocol {
            Protocol::Kitty => vec![self.cells],
            Protocol::Iterm => uncovered,
            Protocol::Sixel => uncovered.into_iter().flat_map(tiles).collect(),
        }
    }

    /// The cells that some of its pixels touch.
    fn cells_of(self, region: Region) -> Rect {
        let (width, height) = (usize::from(self.cell.width), usize::from(self.cell.height));
        let (left, top) = (region.x / width, region.y / height);
        let (right, bottom) = (
            (region.x + region.width).div_ceil(width),
            (region.y + region.height).div_ceil(height),
        );
        Rect::new(
            self.cells.x + left as u16,
            self.cells.y + top as u16,
            (right - left) as u16,
            (bottom - top) as u16,
        )
    }
}

/// What the terminal is showing.
#[derive(Debug, Default)]
pub struct Graphics {
    canvas: Canvas,
    pub site: Option<Site>,
    shown: Option<Image>,
    /// Those sent since the last whole frame began.
    images: usize,
}

impl Graphics {
    /// The screen has been cleared, or the image is to lie elsewhere.
    pub fn start_over(&mut self, site: Option<Site>) {
        self.site = site;
        self.shown = None;
    }

    /// Sends what has changed. False if nothing has.
    pub fn show(
        &mut self,
        board: &BoardView,
        palette: &Palette,
        protocol: Protocol,
        out: &mut impl Write,
    ) -> io::Result<bool> {
        let (Some(site), Scale::Pixels(side, _)) = (self.site, board.view.scale) else {
            return Ok(false);
        };
        let whole = site.region(site.cells);
        let mut image = self.canvas.show(
            [whole.width, whole.height],
            board.view.window(),
            side,
            palette,
            &board.scene,
        );
        if let Some(ground) = site.fade {
            image.fade(ground, DIMMED);
        }
        if !site.covered.is_empty() {
            image.erase(site.region(site.covered));
        }
        let changed = match &self.shown {
            Some(shown) => image.difference(shown),
            None => Some(whole),
        };
        let Some(changed) = changed else {
            self.canvas.reuse(image);
            return Ok(false);
        };
        let mut parts = site.parts(site.cells_of(changed), protocol);
        self.images += parts.len();
        if self.images > MOST_IMAGES || self.shown.is_none() {
            parts = site.parts(site.cells, protocol);
            self.images = parts.len();
        }
        queue!(out, SavePosition)?;
        for part in parts {
            queue!(out, MoveTo(part.x, part.y))?;
            let patch = if part == site.cells {
                Cow::Borrowed(&image)
            } else {
                Cow::Owned(image.crop(site.region(part)))
            };
            match protocol {
                Protocol::Kitty => kitty::write(out, &patch, part)?,
                Protocol::Sixel => sixel::write(out, &patch)?,
                Protocol::Iterm => iterm::write(out, &patch, part)?,
            }
        }
        queue!(out, RestorePosition)?;
        if let Some(old) = self.shown.replace(image) {
            self.canvas.reuse(old);
        }
        Ok(true)
    }
}

/// `area` without `hole`, in up to four rectangles.
fn around(area: Rect, hole: Rect) -> Vec<Rect> {
    if !area.intersects(hole) {
        return vec![area];
    }
    let hole = area.intersection(hole);
    let mut parts = vec![
        Rect {
            height: hole.y - area.y,
            ..area
        },
        Rect {
            x: area.x,
            width: hole.x - area.x,
            ..hole
        },
        Rect {
            x: hole.right(),
            width: area.right() - hole.right(),
            ..hole
        },
        Rect {
            y: hole.bottom(),
            height: area.bottom() - hole.bottom(),
            ..area
        },
    ];
    parts.retain(|part| !part.is_empty());
    parts
}

fn png_in_base64(image: &Image) -> io::Result<String> {
    use base64::Engine;
    let mut png = Vec::new();
    image.write_png(&mut png, png::Compression::Fastest)?;
    Ok(base64::engine::general_purpose::STANDARD.encode(png))
}

#[cfg(test)]
mod tests {
    use base64::Engine;
    use knightpath::{
        Board, Leaper,
        draw::{PathPicture, Scene, Shade},
        shortest_path,
    };

    use super::*;
    use crate::tui::camera::{Camera, Medium, Room};

    /// Does what a terminal would with inline images, and returns how many pixels it was sent.
    fn receive(screen: &mut Image, sent: &[u8], site: Site) -> usize {
        let (mut area, mut corner) = (
            0,
            Region {
                x: 0,
                y: 0,
                width: 0,
                height: 0,
            },
        );
        for command in str::from_utf8(sent).unwrap().split('\x1b') {
            if let Some((row, col)) = command
                .strip_prefix('[')
                .and_then(|place| place.strip_suffix('H')?.split_once(';'))
            {
                let [x, y] = [col, row].map(|from_one| from_one.parse::<u16>().unwrap() - 1);
                corner = site.region(Rect::new(x, y, 1, 1));
            } else if let Some((_, data)) = command.split_once(':') {
                let png = base64::engine::general_purpose::STANDARD
                    .decode(data.trim_end_matches('\x07'))
                    .unwrap();
                let mut reader = png::Decoder::new(io::Cursor::new(png)).read_info().unwrap();
                let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
                let width = reader.next_frame(&mut bytes).unwrap().width as usize;
                for (at, pixel) in bytes.as_chunks().0.iter().enumerate() {
                    screen.pixels[(corner.y + at / width) * screen.width + corner.x + at % width] =
                        *pixel;
                    area += 1;
                }
            }
        }
        area
    }

    #[test]
    fn a_patched_frame_equals_a_whole_one() {
        let board: Board = "..X..\nS...D\n..X..\n.....".parse().unwrap();
        let cell = CellSize {
            width: 7,
            height: 15,
        };
        let room = Room {
            area: Rect::new(0, 1, 40, 14),
            medium: Medium::Pixels(cell),
            ..Room::default()
        };
        let view = Camera::default().viewport(board.size(), room);
        let path = shortest_path(&board, Leaper::KNIGHT).unwrap();
        let picture = PathPicture::solved(board.into(), Leaper::KNIGHT, path.into());
        let site = Site {
            cells: view.cells,
            cell,
            covered: Rect::ZERO,
            fade: None,
        };
        let Region { width, height, .. } = site.region(view.cells);
        let fresh = || Graphics {
            site: Some(site),
            ..Graphics::default()
        };
        let (mut graphics, mut patched, mut pixels) = (fresh(), Image::clear(width, height), 0);
        for frame in 0..=20 {
            let board = BoardView {
                scene: Scene {
                    time: f64::from(frame) / 5.0,
                    ..Scene::new(std::sync::Arc::new(picture.clone()))
                },
                view,
            };
            let send = |graphics: &mut Graphics, screen: &mut Image| {
                let mut sent = Vec::new();
                graphics
                    .show(
                        &board,
                        &Palette::new(Shade::Dark),
                        Protocol::Iterm,
                        &mut sent,
                    )
                    .unwrap();
                receive(screen, &sent, site)
            };
            let mut whole = Image::clear(width, height);
            pixels += send(&mut graphics, &mut patched);
            assert_eq!(send(&mut fresh(), &mut whole), width * height);
            assert!(patched == whole, "frame {frame}");
        }
        assert!(pixels < 12 * width * height);
    }

    #[test]
    fn sixel_tiles_are_small_and_cover_each_cell_once() {
        let site = Site {
            cells: Rect::new(3, 1, 290, 110),
            cell: CellSize {
                width: 9,
                height: 19,
            },
            covered: Rect::new(100, 40, 60, 5),
            fade: None,
        };
        let tiles = site.parts(site.cells, Protocol::Sixel);
        assert!(
            tiles
                .iter()
                .all(|tile| tile.width * 9 <= 1000 && tile.height * 19 <= 1000)
        );
        for cell in site.cells.positions() {
            let count = tiles.iter().filter(|tile| tile.contains(cell)).count();
            assert_eq!(count, usize::from(!site.covered.contains(cell)));
        }
    }
}
