//! The look's flags, and the settings file that holds them under the same names.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;
use etcetera::BaseStrategy;
use knightpath::{
    Budget,
    draw::Shade,
    format::decode,
    words::{excerpt, printable},
};
use toml::de::DeTable;

use crate::system::{files, is_set, variable};

const MOST_BYTES: usize = 1 << 14;
const MOST_COMPLAINTS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Appearance {
    /// `None` leaves it to the terminal's background.
    pub theme: Option<Shade>,
    pub depth: Depth,
    pub graphics: GraphicsChoice,
    pub ascii: bool,
    pub has_mouse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Depth {
    True,
    #[value(name = "256")]
    Indexed,
    None,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum GraphicsChoice {
    #[default]
    Auto,
    Text,
    Kitty,
    Sixel,
    Iterm,
}

pub fn colour_is_unwanted() -> bool {
    is_set("NO_COLOR") || variable("TERM") == "dumb"
}

#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(next_help_heading = "Screen")]
pub struct AppearanceFlags {
    /// Colours for a dark or a light terminal [default: ask the terminal]
    #[arg(long, value_parser = crate::flags::one_of::<Shade>())]
    theme: Option<Shade>,
    /// How many colours to use [default: by COLORTERM and NO_COLOR]
    #[arg(long, visible_alias = "colors")]
    colours: Option<Depth>,
    /// How to draw the board [default: auto, for pixels only in terminals that are known to show them]
    #[arg(long, env = "KNIGHTPATH_GRAPHICS")]
    graphics: Option<GraphicsChoice>,
    /// Draw with ASCII only, for fonts that lack the glyphs [default where TERM is linux]
    #[arg(long, overrides_with = "no_ascii")]
    ascii: bool,
    /// Draw with all glyphs, whatever the settings file says
    #[arg(long)]
    no_ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, overrides_with = "mouse")]
    no_mouse: bool,
    /// Use the mouse, whatever the settings file says
    #[arg(long)]
    mouse: bool,
}

impl AppearanceFlags {
    pub fn has_idle_theme(self) -> bool {
        let (look, _) = appearance(self);
        self.theme.is_some() && look.depth == Depth::None
    }

    /// A flag wins over the environment, and that over the file.
    fn over(self, file: Settings) -> Appearance {
        let has_true_colour =
            matches!(&*variable("COLORTERM"), "truecolor" | "24bit") || cfg!(windows);
        let detected = if has_true_colour {
            Depth::True
        } else {
            Depth::Indexed
        };
        let lacks_braille = variable("TERM") == "linux";
        let unwanted = colour_is_unwanted().then_some(Depth::None);
        Appearance {
            theme: self.theme.or(file.theme),
            depth: self
                .colours
                .or(unwanted)
                .or(file.colours)
                .unwrap_or(detected),
            graphics: self.graphics.or(file.graphics).unwrap_or_default(),
            ascii: self.ascii || (!self.no_ascii && file.ascii.unwrap_or(lacks_braille)),
            has_mouse: self.mouse || (!self.no_mouse && file.has_mouse.unwrap_or(true)),
        }
    }
}

/// What the settings file says.
#[derive(Default)]
struct Settings {
    theme: Option<Shade>,
    colours: Option<Depth>,
    graphics: Option<GraphicsChoice>,
    ascii: Option<bool>,
    has_mouse: Option<bool>,
}

impl Settings {
    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let switch = || {
            value
                .parse::<bool>()
                .map_err(|_| anyhow!("{key} is true or false"))
        };
        match key {
            "theme" => {
                self.theme = Some(
                    value
                        .parse()
                        .map_err(|_| anyhow!("theme is \"dark\" or \"light\""))?,
                )
            }
            "colours" | "colors" => self.colours = Some(one_of(key, value)?),
            "graphics" => self.graphics = Some(one_of(key, value)?),
            "ascii" => self.ascii = Some(switch()?),
            "no-ascii" => self.ascii = Some(!switch()?),
            "mouse" => self.has_mouse = Some(switch()?),
            "no-mouse" => self.has_mouse = Some(!switch()?),
            _ => bail!(
                "\"{}\" is not a setting; the settings are theme, colours, graphics, ascii and mouse",
                excerpt(key)
            ),
        }
        Ok(())
    }

    /// Takes in every line that makes sense, and complains of the others.
    fn read(&mut self, path: &Path) -> Result<()> {
        let bytes = files::read(path, &Budget::default())?;
        ensure!(
            bytes.len() <= MOST_BYTES,
            "{} is past the limit of 16 KiB",
            files::shown(path)
        );
        let text = decode(&bytes);
        let mut complaints = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if let Err(error) = self.read_line(line) {
                complaints.push(format!("line {number}: {error}"));
            }
        }
        complaints.truncate(MOST_COMPLAINTS);
        ensure!(
            complaints.is_empty(),
            "in {}:\n{}",
            files::shown(path),
            complaints.join("\n")
        );
        Ok(())
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let table = DeTable::parse(line).map_err(|error| anyhow!(printable(error.message())))?;
        for (key, value) in table.get_ref() {
            self.set(
                key.get_ref(),
                value.get_ref().as_str().unwrap_or(&line[value.span()]),
            )?;
        }
        Ok(())
    }
}

fn one_of<T: ValueEnum>(key: &str, value: &str) -> Result<T> {
    let names = T::value_variants()
        .iter()
        .filter_map(|variant| Some(format!("\"{}\"", variant.to_possible_value()?.get_name())));
    T::from_str(value, false)
        .map_err(|_| anyhow!("{key} is one of {}", Vec::from_iter(names).join(", ")))
}

/// The look, and what is wrong with the settings file.
pub fn appearance(flags: AppearanceFlags) -> (Appearance, Result<()>) {
    let mut file = Settings::default();
    let path = etcetera::choose_base_strategy()
        .map(|base| base.config_dir().join("knightpath").join("config.toml"));
    let read = path
        .ok()
        .filter(|path| path.is_file())
        .map_or(Ok(()), |path| file.read(&path));
    (flags.over(file), read)
}
