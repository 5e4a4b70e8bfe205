//! The colours of the board and of every role.

use super::{Ground, Ink, Progress, Rgb, Role};

/// In turns. Cycles that are near each other in number then differ most.
const GOLDEN_ANGLE: f64 = 0.381_966_011;
/// How much of its colour a mark has before the replay reaches it.
const AHEAD: f64 = 0.5;

/// The kind of background that the colours are for.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Shade {
    Dark,
    Light,
}

impl Shade {
    pub fn pick<T>(self, dark: T, light: T) -> T {
        if self == Self::Dark { dark } else { light }
    }
}

#[derive(Clone, Debug)]
pub struct Palette {
    /// The light square, then the dark one.
    pub squares: [Rgb; 2],
    pub quiet_squares: [Rgb; 2],
    pub wall: Rgb,
    pub mortar: Rgb,
    /// The strongest contrast with the squares.
    pub plain: Rgb,
    pub route: Rgb,
    pub start: Rgb,
    pub destination: Rgb,
    stop: Rgb,
    attacked: Rgb,
    reach: Rgb,
    warning: Rgb,
    pub heat: [Rgb; 4],
    ribbon: [Rgb; 4],
    cycle_lightness: f64,
    pub ink: Ink,
}

impl Palette {
    pub fn new(shade: Shade) -> Self {
        let pick = |dark, light| Rgb::hex(shade.pick(dark, light));
        Self {
            squares: [pick(0x3b4668, 0xf3e6cb), pick(0x2d3654, 0xdcc29a)],
            quiet_squares: [pick(0x2c344e, 0xfaf3e3), pick(0x242b42, 0xece0c6)],
            wall: pick(0xa89684, 0x5f5350),
            mortar: pick(0x75655a, 0x8a7b74),
            plain: shade.pick(Rgb::PAPER, Rgb::INK),
            route: pick(0xffc94d, 0x1f5fbf),
            start: pick(0x5fd694, 0x1a8455),
            destination: pick(0xff7d70, 0xd03a30),
            stop: pick(0xc9a2ff, 0x7a3fc0),
            attacked: pick(0xf2606c, 0xc8453b),
            reach: pick(0x45cbd6, 0x1e9ca6),
            warning: pick(0xe83e8f, 0xc92a7c),
            heat: shade
                .pick(
                    [0x1fa08c, 0x2b74b8, 0x5f4bb8, 0x9c3884],
                    [0xd4f2c0, 0x8fdcd2, 0x9dbcf5, 0xdea4e8],
                )
                .map(Rgb::hex),
            ribbon: shade
                .pick(
                    [0x6fe3a0, 0xffd25e, 0xff8a9b, 0x8fb4ff],
                    [0x16794c, 0xc07000, 0xc22d5c, 0x1f5fbf],
                )
                .map(Rgb::hex),
            cycle_lightness: shade.pick(0.68, 0.4),
            ink: Ink::Colour,
        }
    }

    pub fn for_paper(ink: Ink) -> Self {
        let light = Self::new(Shade::Light);
        match ink {
            Ink::Colour => light,
            Ink::Mono => Self {
                squares: [Rgb::PAPER; 2],
                quiet_squares: [Rgb::PAPER; 2],
                route: Rgb::INK,
                heat: [0xffffff, 0xf0f0f0, 0xe2e2e2, 0xd4d4d4].map(Rgb::hex),
                ribbon: [Rgb::INK; 4],
                ink,
                ..light
            },
        }
    }

    pub fn ground(&self, ground: Ground) -> [Rgb; 2] {
        match ground {
            Ground::Wood if self.ink == Ink::Mono => [0xffffff, 0xdcdcdc].map(Rgb::hex),
            // Drawn pieces have outlines, and stand out on any ground.
            Ground::Checkered | Ground::Wood => self.squares,
            Ground::Quiet => self.quiet_squares,
        }
    }

    pub fn colour(&self, role: Role) -> Rgb {
        let faded = |colour: Rgb, progress| match progress {
            Progress::Reached => colour,
            Progress::Ahead => self.squares[0].mix(colour, AHEAD),
        };
        match role {
            Role::Start => self.start,
            Role::Destination => self.destination,
            Role::Stop => self.stop,
            Role::Attacked => self.attacked,
            Role::Route(progress) => faded(self.route, progress),
            Role::Ribbon(share, progress) => faded(Rgb::along(&self.ribbon, share), progress),
            Role::Cycle(cycle, progress) => {
                let hue = cycle as f64 * GOLDEN_ANGLE + 0.11;
                faded(Rgb::vivid(hue, self.cycle_lightness), progress)
            }
            Role::Heat(share) => Rgb::along(&self.heat, share),
            Role::Reach => self.reach,
            Role::Seen => faded(self.reach, Progress::Ahead),
            Role::FarReach => self.destination,
            Role::FarSeen => faded(self.destination, Progress::Ahead),
            Role::Pointer => self.squares[0].mix(self.plain, 0.6),
            Role::Warning => self.warning,
            Role::Selection => Rgb::hex(0x9a7bff),
            Role::Plain => self.plain,
        }
    }

    /// How much of a square's own colour a fill hides.
    pub fn opacity(role: Role) -> f64 {
        match role {
            Role::Heat(_) | Role::Ribbon(..) | Role::Cycle(..) => 0.88,
            Role::Start | Role::Destination | Role::Warning | Role::Route(_) | Role::Selection => {
                0.5
            }
            Role::Reach | Role::FarReach => 0.42,
            Role::Seen | Role::FarSeen | Role::Stop => 0.3,
            Role::Attacked => 0.2,
            Role::Pointer | Role::Plain => 0.18,
        }
    }

    /// A square of colour `under`, once it is filled.
    pub fn filled(&self, under: Rgb, role: Role) -> Rgb {
        under.mix(self.colour(role), Self::opacity(role))
    }
}
