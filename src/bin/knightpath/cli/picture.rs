//! The flags that ask for a picture.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use knightpath::draw::{
    Export, Format, Ink, Motion, PathPicture, Picture, Puzzle, Scene, View, Worksheet,
};
use knightpath::words::printable;
use knightpath::{Board, Budget, Leaper, shortest_path};

use super::input::Source;
use super::output::{note, note_idle, with_progress};
use crate::flags::one_of;
use crate::system::{command_line, files, signals};

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Picture", group = clap::ArgGroup::new("drawn").multiple(true))]
pub struct PictureFlags {
    /// Also draw it: .svg, .png, .pdf, or .gif for the replay
    #[arg(long, value_name = "FILE", group = "drawn", value_parser = picture_name)]
    picture: Option<PathBuf>,
    /// The picture's longer side [default: 960, or 640 for a GIF; more for a large board]
    #[arg(long, value_name = "N", requires = "drawn", value_parser = clap::value_parser!(u32).range(16..))]
    pixels: Option<u32>,
    /// Also draw it as SVG, whatever the name
    #[arg(long, value_name = "FILE", group = "drawn")]
    svg: Option<PathBuf>,
    /// Make an SVG replay in a browser
    #[arg(long, requires = "drawn")]
    animate: bool,
    /// A heading for the picture
    #[arg(
        long,
        value_name = "TEXT",
        requires = "drawn",
        allow_hyphen_values = true
    )]
    title: Option<String>,
    /// Draw in black and white, with little ink
    #[arg(long, requires = "drawn")]
    mono: bool,
    /// The side at the bottom of the picture [default: white]
    #[arg(long, value_name = "SIDE", requires = "drawn", value_parser = one_of::<View>())]
    view: Option<View>,
}

fn picture_name(name: &str) -> Result<PathBuf> {
    Format::of(name.as_ref()).context(Format::ENDINGS)?;
    Ok(name.into())
}

impl PictureFlags {
    fn files(&self) -> impl Iterator<Item = (&Path, Format)> {
        let picture = self
            .picture
            .as_deref()
            .and_then(|path| Some((path, Format::of(path)?)));
        picture
            .into_iter()
            .chain(self.svg.as_deref().map(|path| (path, Format::Svg)))
    }

    pub fn is_wanted(&self) -> bool {
        self.files().next().is_some()
    }

    /// Refuses what it can before any work is done.
    pub fn check(&self, source: &Source) -> Result<()> {
        for (path, format) in self.files() {
            source.check_spared_by(path)?;
            self.title(None, format)?;
        }
        Ok(())
    }

    pub fn save(&self, picture: Arc<dyn Picture>, title: Option<String>) -> Result<()> {
        if !self.is_wanted() {
            return Ok(());
        }
        let mut scene = Scene::new(picture);
        scene.title = title;
        scene.view = self.view.unwrap_or_default();
        scene.ink = self.ink();
        let motion = if self.animate {
            Motion::Replay
        } else {
            Motion::Still
        };
        self.note_idle_flags();
        for (path, format) in self.files() {
            let mut scene = scene.clone();
            scene.title = self.title(scene.title, format)?;
            let export = Export::new(scene, format, motion, self.pixels)?;
            draw(path, |out, budget| export.write(out, budget))?;
        }
        Ok(())
    }

    /// Refuses, before any work, a file that cannot hold several puzzles.
    pub fn require_pages(&self) -> Result<()> {
        match self.files().find(|&(_, format)| format != Format::Pdf) {
            Some((_, format)) => {
                bail!("--puzzles: {format} has no pages; use PDF, with --picture NAME.pdf")
            }
            None => Ok(()),
        }
    }

    /// The PDF that was asked for, if any.
    pub fn worksheet(&self) -> Option<&Path> {
        self.files()
            .find(|&(_, format)| format == Format::Pdf)
            .map(|(path, _)| path)
    }

    /// A PDF is a worksheet, and any other picture the first puzzle. `seed` is one that was drawn.
    pub fn save_puzzles(
        &self,
        boards: &[Board],
        leaper: Leaper,
        title: Option<String>,
        seed: Option<u64>,
    ) -> Result<()> {
        let first = Arc::new(PathPicture::unsolved(boards[0].clone().into(), leaper));
        let Some(path) = self.worksheet() else {
            return self.save(first, title);
        };
        self.note_idle_flags();
        let puzzle = |board: &Board| Puzzle {
            path: shortest_path(board, leaper)
                .expect("a generated board has a path")
                .into(),
            board: board.clone().into(),
        };
        let sheet = Worksheet {
            title: self.title(title.clone(), Format::Pdf)?,
            puzzles: boards.iter().map(puzzle).collect(),
            leaper,
            ink: self.ink(),
            view: self.view.unwrap_or_default(),
            command: own_command(path, seed),
        };
        draw(path, |out, budget| sheet.write(out, budget))?;
        let others = Self {
            picture: None,
            pixels: None,
            ..self.clone()
        };
        others.save(first, title)
    }

    fn ink(&self) -> Ink {
        if self.mono { Ink::Mono } else { Ink::Colour }
    }

    /// The flag's, or else the board's `own` if that can be drawn.
    fn title(&self, own: Option<String>, format: Format) -> Result<Option<String>> {
        if let Some(title) = &self.title {
            format.check_letters(title).context("--title")?;
            return Ok(Some(title.clone()).filter(|title| !title.trim().is_empty()));
        }
        if let Err(missing) = format.check_letters(own.as_deref().unwrap_or_default()) {
            note(format_args!("The board's title is left out: {missing}."));
            return Ok(None);
        }
        Ok(own)
    }

    fn note_idle_flags(&self) {
        let is_still = self.files().all(|(_, format)| format != Format::Svg);
        note_idle(
            self.animate && is_still,
            "--animate",
            "on a PNG or a PDF, which is always a still, or a GIF, which is always the replay",
        );
        note_idle(
            self.pixels.is_some() && self.worksheet().is_some(),
            "--pixels",
            "on a PDF, which fits its page",
        );
        let named = self.svg.as_deref().and_then(Format::of);
        if let Some(named) = named.filter(|&named| named != Format::Svg) {
            note(format_args!(
                "--svg writes SVG, although the name says {named}; use --picture for that"
            ));
        }
    }
}

fn draw(path: &Path, write: impl Fn(&mut dyn Write, &Budget) -> io::Result<()>) -> Result<()> {
    let budget = Budget::default();
    signals::obey()?;
    with_progress("Drawing", &budget, || {
        files::write(path, &budget, &|out| write(out, &budget))
    })
}

/// The command that is running, fit to print: with its `seed`, and without the folder of its `picture`.
fn own_command(picture: &Path, seed: Option<u64>) -> String {
    let can_be_drawn = |text: &str| Format::Pdf.check_letters(text).is_ok();
    let (path, name) = (
        picture.to_string_lossy(),
        picture.file_name().unwrap_or_default().to_string_lossy(),
    );
    let name = if can_be_drawn(&name) {
        &name
    } else {
        "puzzles.pdf"
    };
    let mut words: Vec<OsString> = vec!["knightpath".into()];
    for word in std::env::args_os().skip(1) {
        words.push(match word.to_string_lossy() {
            word if word == path => name.into(),
            word if word == format!("--picture={path}") => format!("--picture={name}").into(),
            word if can_be_drawn(&word) => printable(&word).into(),
            _ => "FILE".into(),
        });
    }
    if let Some(seed) = seed {
        words.extend(["--seed".into(), seed.to_string().into()]);
    }
    command_line::join(&words, command_line::Quotes::Posix)
}
