//! Which protocol to use. A terminal's claim is not enough, since a blank board is far worse than a text one:
//! unasked, pixels go only to terminals whose name and version are known to work.

use crate::{
    launch::settings::GraphicsChoice,
    system::{is_set, variable},
    tui::camera::CellSize,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm,
}

/// The beginning of a name in lower case, the least version, and what it speaks.
const KNOWN: [(&str, [u32; 2], Protocol); 6] = [
    ("kitty", [0, 28], Protocol::Kitty),
    ("ghostty", [1, 0], Protocol::Kitty),
    ("wezterm", [20220319, 0], Protocol::Iterm),
    ("konsole", [22, 12], Protocol::Sixel),
    ("foot", [1, 9], Protocol::Sixel),
    ("mlterm", [3, 9], Protocol::Sixel),
];
/// The device attribute that claims sixel.
const SIXEL: u16 = 4;

/// What the terminal has said of itself.
#[derive(Debug, Default)]
pub struct Probe {
    pub name: String,
    pub attributes: Vec<u16>,
    pub cell: Option<CellSize>,
    /// Whether tmux or the like stands between us and the terminal.
    pub is_multiplexed: bool,
}

impl Probe {
    pub fn of_environment() -> Self {
        Self {
            is_multiplexed: ["TMUX", "STY", "ZELLIJ"].into_iter().any(is_set),
            ..Self::default()
        }
    }

    /// Its name without the version, if it has given one.
    pub fn family(&self) -> Option<&str> {
        self.name
            .split([' ', '('])
            .next()
            .filter(|family| !family.is_empty())
    }

    /// iTerm2 moves a screen that is erased all at once into its scrollback.
    pub fn saves_erased_screens(&self) -> bool {
        self.family() == Some("iTerm2")
    }

    /// Over ssh, a multiplexer leaves no sign but this.
    pub fn hear_name(&mut self, name: String) {
        self.name = name;
        let family = self.family().unwrap_or_default().to_lowercase();
        self.is_multiplexed |= ["tmux", "screen", "zellij"].contains(&&*family);
    }

    /// A terminal that has given no name may have left one in the environment. Another can inherit that, so the first
    /// attribute must fit too.
    pub fn hear_attributes(&mut self, attributes: Vec<u16>) {
        let name = match attributes.first() {
            Some(63) if is_set("MLTERM") => Some(format!("mlterm({})", variable("MLTERM"))),
            // As the default terminal it sets no variable. Under WSL, that is the only sign of it.
            Some(61) if cfg!(windows) || is_set("WT_SESSION") => Some("WindowsTerminal".into()),
            _ => None,
        };
        if let Some(name) = name.filter(|_| self.name.is_empty()) {
            self.name = name;
        }
        self.attributes = attributes;
    }

    fn known(&self) -> Option<([u32; 2], Protocol)> {
        let name = self.name.to_lowercase();
        let &(_, least, protocol) = KNOWN.iter().find(|(known, ..)| name.starts_with(known))?;
        (protocol != Protocol::Sixel || self.attributes.contains(&SIXEL))
            .then_some((least, protocol))
    }

    fn version(&self) -> [u32; 2] {
        let after_name = self.name.split_once([' ', '(']).unwrap_or_default().1;
        let mut numbers = after_name
            .split(|symbol: char| !symbol.is_ascii_digit())
            .map(|number| number.parse().unwrap_or(0));
        [(); 2].map(|()| numbers.next().unwrap_or(0))
    }

    /// The protocol that is safe to use unasked.
    pub fn trusted(&self) -> Option<Protocol> {
        let (least, protocol) = self.known()?;
        (self.version() >= least && self.cell.is_some() && !self.is_multiplexed).then_some(protocol)
    }

    /// The protocol to try if the user asks for pixels.
    pub fn protocol(&self, choice: GraphicsChoice) -> Option<Protocol> {
        let claims_sixel = self.attributes.contains(&SIXEL);
        let protocol = match choice {
            GraphicsChoice::Kitty => Protocol::Kitty,
            GraphicsChoice::Sixel => Protocol::Sixel,
            GraphicsChoice::Iterm => Protocol::Iterm,
            GraphicsChoice::Auto | GraphicsChoice::Text => self
                .known()
                .map(|(_, protocol)| protocol)
                .or(claims_sixel.then_some(Protocol::Sixel))?,
        };
        // A multiplexer drops images, unless it draws sixel itself.
        (!self.is_multiplexed || (protocol == Protocol::Sixel && claims_sixel)).then_some(protocol)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_terminals_get_pixels_unasked() {
        let probe = |name: &str, attributes: &[u16]| Probe {
            name: name.into(),
            attributes: attributes.into(),
            cell: Some(CellSize {
                width: 8,
                height: 16,
            }),
            is_multiplexed: false,
        };
        assert_eq!(
            probe("kitty(0.41.1)", &[62]).trusted(),
            Some(Protocol::Kitty)
        );
        assert_eq!(
            probe("mlterm(3.9.3)", &[63, 4]).trusted(),
            Some(Protocol::Sixel)
        );
        assert_eq!(
            probe("Konsole 22.12.3", &[62, 1, 4]).trusted(),
            Some(Protocol::Sixel)
        );
        assert_eq!(
            probe("iTerm2 3.5.0", &[62, 4]).protocol(GraphicsChoice::Auto),
            Some(Protocol::Sixel)
        );
        for name in [
            "kitty(0.26.5)",
            "",
            "xterm.js(5.5.0)",
            "XTerm(379)",
            "tmux 3.4",
            "iTerm2 3.5.0",
            "Konsole 22.08.1",
        ] {
            assert_eq!(probe(name, &[62, 4]).trusted(), None, "{name}");
        }
        assert_eq!(probe("foot(1.16.2)", &[62]).trusted(), None);
        assert_eq!(
            probe("XTerm(379)", &[63, 4]).protocol(GraphicsChoice::Auto),
            Some(Protocol::Sixel)
        );
        let behind_tmux = Probe {
            is_multiplexed: true,
            ..probe("kitty(0.41.1)", &[])
        };
        assert_eq!(
            (
                behind_tmux.trusted(),
                behind_tmux.protocol(GraphicsChoice::Kitty)
            ),
            (None, None)
        );
    }
}
