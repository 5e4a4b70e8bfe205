//! Putting a frame on the terminal, in text or with pixels, at the pace that the terminal can take.

use std::{
    io::{self, BufWriter, Stdout, Write},
    mem::ManuallyDrop,
    time::{Duration, Instant},
};

use crossterm::{
    cursor::MoveTo,
    queue,
    terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate},
};
use knightpath::draw::Palette;
use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};

use super::{
    graphics::{self, Graphics, Site},
    message::Reply,
    pixels::Pixels,
    replies::{ASK_ATTRIBUTES, ASK_BACKGROUND, ASK_CELL_SIZE, ASK_NAME},
};
use crate::{
    launch::settings::{Appearance, Depth},
    tui::{
        app::App,
        camera::{CellSize, Medium, Scale},
        theme::Theme,
        view,
    },
};

/// For a terminal that is told to show pixels and will not say how many it has.
const USUAL_CELL: CellSize = CellSize {
    width: 10,
    height: 20,
};
/// A terminal that takes longer than this over a frame is not waited for again.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Never dropped: that prints, and printing to a terminal that has hung up panics.
type Output = ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>;

/// Its area is fixed, since one that follows the window erases the screen all at once.
fn output(screen: Rect) -> io::Result<Output> {
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout()));
    Terminal::with_options(
        backend,
        TerminalOptions {
            viewport: Viewport::Fixed(screen),
        },
    )
    .map(ManuallyDrop::new)
}

#[derive(Debug)]
pub struct Display {
    appearance: Appearance,
    theme: Theme,
    output: Output,
    pub pixels: Pixels,
    graphics: Graphics,
    screen: Rect,
    /// Each image is followed by a question, and the next waits for the answer. This is when it was asked.
    asked: Option<Instant>,
    is_answering: bool,
    /// Whether a frame's image was held back.
    is_behind: bool,
}

impl Display {
    pub fn new(appearance: Appearance) -> io::Result<Self> {
        let mut display = Self {
            appearance,
            theme: Theme::of(appearance, None),
            output: output(Rect::ZERO)?,
            pixels: Pixels::new(appearance),
            graphics: Graphics::default(),
            screen: Rect::ZERO,
            asked: None,
            is_answering: false,
            is_behind: false,
        };
        // A Windows console that reads no escape sequences would print the questions. One with only TERM set may pass
        // them to a terminal behind it, as Wine's does, and then the replies come back as keys.
        #[cfg(windows)]
        let can_ask = {
            use crate::system::is_set;
            crossterm::ansi_support::supports_ansi() && (is_set("WT_SESSION") || !is_set("TERM"))
        };
        #[cfg(not(windows))]
        let can_ask = true;
        if can_ask && appearance.depth != Depth::None {
            let out = display.output.backend_mut();
            if appearance.theme.is_none() {
                write!(out, "{ASK_BACKGROUND}")?;
            }
            write!(out, "{ASK_NAME}{ASK_CELL_SIZE}{ASK_ATTRIBUTES}")?;
            out.flush()?;
            display.asked = Some(Instant::now());
        }
        Ok(display)
    }

    pub fn expects_reply(&self) -> bool {
        self.asked
            .is_some_and(|asked| asked.elapsed() < LONGEST_WAIT)
    }

    /// How long a frame that was held back may go on waiting.
    pub fn patience(&self) -> Duration {
        if self.is_behind {
            LONGEST_WAIT
        } else {
            Duration::MAX
        }
    }

    /// True if the screen must be drawn again.
    pub fn hear(&mut self, reply: Reply) -> bool {
        match reply {
            Reply::Background(shade) => {
                self.theme = Theme::of(self.appearance, Some(shade));
                // Every cell changes, and some terminals then lose the image over them.
                self.graphics.start_over(None);
            }
            Reply::Name(name) => self.pixels.probe.hear_name(name),
            Reply::Cell(cell) => self.pixels.probe.cell = Some(cell),
            Reply::Attributes(attributes) => {
                self.pixels.probe.hear_attributes(attributes);
                self.asked = None;
                let is_first_answer = !self.is_answering;
                self.is_answering = true;
                return is_first_answer || self.is_behind;
            }
        }
        true
    }

    /// Tells the app how much room there is, and of what kind.
    pub fn measure(&mut self, app: &mut App) -> io::Result<()> {
        let screen = Rect::from(self.output.size()?);
        if let Ok(window) = terminal::window_size()
            && window.columns > 0
            && window.rows > 0
        {
            let cell = CellSize {
                width: window.width / window.columns,
                height: window.height / window.rows,
            };
            // Some terminals count their borders here, so their own answer is better while the window is the same.
            let is_resized = !self.screen.is_empty() && self.screen != screen;
            if cell.is_plausible() && (is_resized || self.pixels.probe.cell.is_none()) {
                self.pixels.probe.cell = Some(cell);
            }
        }
        if screen != self.screen {
            self.screen = screen;
            self.start_over()?;
        }
        app.screen = screen;
        app.medium = match self.pixels.protocol() {
            Some(_) => Medium::Pixels(self.pixels.probe.cell.unwrap_or(USUAL_CELL)),
            None => Medium::Text,
        };
        Ok(())
    }

    /// Erases the screen, so that the next frame is drawn whole.
    pub fn start_over(&mut self) -> io::Result<()> {
        let out = self.output.backend_mut();
        graphics::delete_if_shown(out)?;
        // In some terminals, only erasing the whole screen removes an image.
        if self.graphics.site.is_some() && !self.pixels.probe.saves_erased_screens() {
            queue!(out, Clear(ClearType::All))?;
        }
        for row in 0..self.screen.height {
            queue!(out, MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        }
        out.flush()?;
        self.output = output(self.screen)?;
        self.graphics.start_over(None);
        Ok(())
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        let has_pixels = self.pixels.protocol().is_some() || self.graphics.site.is_some();
        if has_pixels {
            queue!(self.output.backend_mut(), BeginSynchronizedUpdate)?;
        }
        let site = self.draw_text(app)?;
        if site != self.graphics.site {
            if self.graphics.site.is_some() {
                // Text that stays blank is not written, and so would not erase the old image.
                self.start_over()?;
                self.draw_text(app)?;
            }
            self.graphics.start_over(site);
            self.is_behind = false;
            self.draw_image(app)?;
        } else {
            // A slow terminal gets fewer frames, and never a queue of them.
            self.is_behind = site.is_some() && self.is_answering && self.expects_reply();
            if !self.is_behind {
                self.draw_image(app)?;
            }
        }
        if has_pixels {
            queue!(self.output.backend_mut(), EndSynchronizedUpdate)?;
        }
        self.output.backend_mut().flush()
    }

    /// Returns where the image belongs, if there is one.
    fn draw_text(&mut self, app: &mut App) -> io::Result<Option<Site>> {
        self.output.draw(|frame| app.draw(&self.theme, frame))?;
        let covered = app.placement.covered;
        let view = app.editor.viewport();
        let covered = if view.cells.intersects(covered) {
            view.cells.intersection(covered)
        } else {
            Rect::ZERO
        };
        let Scale::Pixels(_, cell) = view.scale else {
            return Ok(None);
        };
        let fade = view::is_board_faded(&app.editor).then(|| self.theme.background());
        Ok((!view.cells.is_empty()).then_some(Site {
            cells: view.cells,
            cell,
            covered,
            fade,
        }))
    }

    fn draw_image(&mut self, app: &App) -> io::Result<()> {
        let Some(protocol) = self.pixels.protocol() else {
            return Ok(());
        };
        // Pixels have every colour, whatever text has.
        let palette = Palette::new(self.theme.shade);
        let out = self.output.backend_mut();
        let board = view::board_view(&app.editor, app.mode());
        let has_sent = self.graphics.show(&board, &palette, protocol, out)?;
        if has_sent {
            // The last question was never answered.
            if self
                .asked
                .is_some_and(|asked| asked.elapsed() >= LONGEST_WAIT)
            {
                self.is_answering = false;
            }
            if self.is_answering && self.asked.is_none() {
                write!(out, "{ASK_ATTRIBUTES}")?;
                self.asked = Some(Instant::now());
            }
        }
        Ok(())
    }
}
