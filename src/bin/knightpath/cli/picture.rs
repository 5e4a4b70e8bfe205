//! The flags that ask for a picture.

use std::{
    ffi::OsString,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use knightpath::{
    Budget, Leaper,
    draw::{
        Export, Format, Handout, Ink, Motion, Picture, Puzzle, Scene, View, Worksheet, exercise,
    },
    path::Trace,
    words::printable,
};

use super::{
    input::Source,
    output::{note, note_idle, unless_unread, with_progress},
};
use crate::{
    flags::one_of,
    system::{command_line, files, signals},
};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// Also draw it, as .svg, .png, .pdf or .gif; - prints SVG in place of the text
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse)]
    picture: Option<PictureFile>,
    /// The picture's longer side [default: 960, or 640 for a GIF; more for a large board]
    #[arg(long, value_name = "N", requires = "picture", value_parser = clap::value_parser!(u32).range(16..))]
    pixels: Option<u32>,
    /// Draw the replay: an SVG plays in a browser, and a PDF has a page for each step
    #[arg(long, requires = "picture")]
    pub animate: bool,
    /// A heading for the picture
    #[arg(
        long,
        value_name = "TEXT",
        requires = "picture",
        allow_hyphen_values = true
    )]
    title: Option<String>,
    /// Draw in black and white, with little ink
    #[arg(long, requires = "picture")]
    mono: bool,
    /// The side at the bottom of the picture
    #[arg(long, value_name = "SIDE", requires = "picture", default_value = "white", value_parser = one_of::<View>())]
    view: View,
}

#[derive(Clone, Debug)]
pub struct PictureFile {
    path: PathBuf,
    format: Format,
}

impl PictureFile {
    fn parse(name: &str) -> Result<Self> {
        let format = if name == "-" {
            Format::Svg
        } else {
            Format::of(name.as_ref())?
        };
        Ok(Self {
            path: name.into(),
            format,
        })
    }

    pub fn is_stdout(&self) -> bool {
        self.path == Path::new("-")
    }

    fn write(&self, write: impl Fn(&mut dyn Write, &Budget) -> io::Result<()>) -> Result<()> {
        let budget = &Budget::default();
        if self.is_stdout() {
            let out = &mut BufWriter::new(io::stdout());
            return Ok(unless_unread(
                write(out, budget).and_then(|()| out.flush()),
            )?);
        }
        signals::obey()?;
        with_progress("Drawing", budget, || {
            files::write(&self.path, budget, &|out| write(out, budget))
        })
    }
}

impl PictureFlags {
    pub fn is_wanted(&self) -> bool {
        self.picture.is_some()
    }

    /// Refuses what it can before any work is done.
    pub fn check(&self, source: &Source) -> Result<()> {
        let Some(file) = &self.picture else {
            return Ok(());
        };
        file.format
            .check_letters(self.title.as_deref().unwrap_or_default())
            .context("--title")?;
        source.check_spared_by(&file.path)
    }

    /// `title` is the board's own.
    pub fn save(&self, picture: Arc<dyn Picture>, title: Option<String>) -> Result<()> {
        self.save_scenes(vec![Scene {
            title,
            ..Scene::new(picture)
        }])
    }

    pub fn save_scenes(&self, scenes: Vec<Scene>) -> Result<()> {
        let Some(file) = &self.picture else {
            return Ok(());
        };
        note_idle(
            self.animate && file.format == Format::Png,
            "--animate",
            "on a PNG, which is always a still",
        );
        note_idle(
            self.pixels.is_some() && file.format == Format::Pdf,
            "--pixels",
            "on a PDF, which fits its page",
        );
        let scenes = scenes
            .into_iter()
            .map(|scene| self.dressed(scene, file.format));
        let motion = if self.animate {
            Motion::Replay
        } else {
            Motion::Still
        };
        let export = Export::of_several(scenes.collect(), file.format, motion, self.pixels)?;
        file.write(|out, budget| export.write(out, budget))
    }

    /// The file, if it is a PDF.
    pub fn worksheet(&self) -> Option<&PictureFile> {
        self.picture
            .as_ref()
            .filter(|file| file.format == Format::Pdf)
    }

    /// A PDF is a worksheet, and any other picture the first puzzle. `seed` is one that was drawn.
    pub fn save_puzzles(
        &self,
        puzzles: Vec<Puzzle>,
        leaper: Leaper,
        title: Option<String>,
        seed: Option<u64>,
    ) -> Result<()> {
        let Some(file) = self.worksheet() else {
            return self.save(exercise(&puzzles[0].position, leaper), title);
        };
        note_idle(
            self.animate || self.pixels.is_some(),
            "--animate or --pixels",
            "on a worksheet",
        );
        let sheet = Worksheet {
            title: self.title(title, Format::Pdf),
            puzzles,
            leaper,
            ink: self.ink(),
            view: self.view,
            command: own_command(&file.path, seed),
        };
        file.write(|out, budget| sheet.write(out, budget))
    }

    /// The board before and after a search.
    pub fn save_handout(&self, trace: &Trace, question: Scene, answer: Scene) -> Result<()> {
        let file = self
            .worksheet()
            .context("a handout needs the pages of a PDF; give --picture NAME.pdf")?;
        note_idle(
            self.animate || self.pixels.is_some(),
            "--animate or --pixels",
            "on a handout",
        );
        let [question, answer] = [question, answer].map(|scene| self.dressed(scene, Format::Pdf));
        let handout = Handout::new(trace, question, answer)?;
        file.write(|out, _| handout.write(out))
    }

    fn dressed(&self, scene: Scene, format: Format) -> Scene {
        Scene {
            title: self.title(scene.title, format),
            view: self.view,
            ink: self.ink(),
            ..scene
        }
    }

    fn ink(&self) -> Ink {
        if self.mono { Ink::Mono } else { Ink::Colour }
    }

    /// The flag's, or else the board's `own`, if that can be drawn.
    fn title(&self, own: Option<String>, format: Format) -> Option<String> {
        let title = self
            .title
            .clone()
            .or(own)
            .filter(|title| !title.trim().is_empty())?;
        if let Err(missing) = format.check_letters(&title) {
            note(format!("The board's title is left out: {missing}."));
            return None;
        }
        Some(title)
    }
}

/// The command that is running, fit to print: with its `seed`, and without the folder of its `picture`.
fn own_command(picture: &Path, seed: Option<u64>) -> String {
    let can_be_drawn = |text: &str| Format::Pdf.check_letters(text).is_ok();
    // Such a path may hold the user's name.
    let is_a_whole_path = |word: &str| Path::new(word).is_absolute() && Path::new(word).is_file();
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
            word if can_be_drawn(&word) && is_a_whole_path(&word) => {
                Path::new(&*word).file_name().unwrap_or_default().into()
            }
            word if can_be_drawn(&word) => printable(&word).into(),
            _ => "FILE".into(),
        });
    }
    if let Some(seed) = seed {
        words.extend(["--seed".into(), seed.to_string().into()]);
    }
    command_line::join(&words, command_line::Quotes::Posix)
}
