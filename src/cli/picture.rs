//! The flags that ask for a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use knightpath::internal::Budget;
use knightpath::internal::draw::{Format, Motion, Scene, View, write_picture};

use super::input::Source;
use super::output::{no_effect, note, with_progress};
use crate::flags::one_of;
use crate::{files, signals};

#[derive(clap::Args)]
#[command(next_help_heading = "Picture", group = clap::ArgGroup::new("drawn").multiple(true))]
pub struct PictureFlags {
    /// Also draw it: .svg, .png, or .gif for the replay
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
    /// The side at the bottom of the picture [default: white]
    #[arg(long, value_name = "SIDE", requires = "drawn", value_parser = one_of::<View>())]
    view: Option<View>,
}

fn picture_name(name: &str) -> Result<PathBuf> {
    Format::of(name.as_ref()).context("the name must end in .svg, .png or .gif")?;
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

    pub fn check_spares(&self, source: &Source) -> Result<()> {
        self.files()
            .try_for_each(|(path, _)| source.check_spared_by(path))
    }

    pub fn save(&self, scene: impl FnOnce() -> Scene) -> Result<()> {
        if !self.is_wanted() {
            return Ok(());
        }
        if self.animate && self.files().all(|(_, format)| format != Format::Svg) {
            no_effect(
                "--animate",
                "on a PNG, which is always a still, or a GIF, which is always the replay",
            );
        }
        if let Some(named @ (Format::Png | Format::Gif)) = self.svg.as_deref().and_then(Format::of)
        {
            note(format_args!(
                "--svg writes SVG, although the name says {named}; use --picture for that"
            ));
        }
        let scene = scene().seen_from(self.view.unwrap_or_default());
        let budget = Budget::default();
        let motion = if self.animate {
            Motion::Replay
        } else {
            Motion::Still
        };
        signals::tidy_files_on_exit()?;
        for (path, format) in self.files() {
            let pixels = format.pixels(&scene, self.pixels)?;
            with_progress("Drawing", &budget, || {
                files::write(path, &budget, |out| {
                    write_picture(out, &scene, format, motion, pixels, &budget)
                })
            })?;
        }
        Ok(())
    }
}
