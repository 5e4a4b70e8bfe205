//! Any picture's replay, in SMIL, which needs no script. The picture is drawn at each step, and every element is
//! written once, with the steps at which it can be seen.

use std::collections::{BTreeMap, HashMap};

use super::writer::{Writer, units};
use crate::{
    Square,
    draw::{
        Hop, Illustration, Mark, Point, REST, Role, Scene, Sheet, Surface, Text, Window,
        scene::moves_per_second,
    },
};

/// A longer or denser replay shows fewer of its steps.
const MOST_FRAMES: usize = 400;
const MOST_MARKS: usize = 400_000;
const MOST_HOPS: usize = 2000;
/// In seconds.
const LONGEST: f64 = 20.0;
const PAUSE: f64 = 1.5;

struct Animation<'a> {
    sheet: &'a Sheet,
    scene: &'a Scene,
    steps: usize,
    /// In moves a second, and in seconds for the whole loop.
    rate: f64,
    seconds: f64,
}

/// The token that the resting knight hides at a step, and wears instead.
struct Badge {
    step: usize,
    square: Square,
    text: Text,
    role: Role,
}

/// Keeps the marks of one step, or the first of them if there are too many.
struct Recorder {
    window: Window,
    marks: Vec<(Mark, Role)>,
}

impl Surface for Recorder {
    fn window(&self) -> Window {
        self.window
    }

    fn mark(&mut self, mark: Mark, role: Role) {
        if self.marks.len() < MOST_MARKS {
            self.marks.push((mark, role));
        }
    }
}

/// Marks from different steps must still lie in the right order.
fn layer(mark: Mark) -> u8 {
    match mark {
        Mark::Fill(_) => 0,
        Mark::Thread(..) | Mark::Arrow(..) => 1,
        Mark::Move(..) => 2,
        Mark::Label(..) | Mark::Pin(..) | Mark::Disc(..) | Mark::Frame(..) => 3,
        Mark::Piece(..) => 4,
    }
}

pub fn write(sheet: &Sheet, writer: &mut Writer) {
    let steps = sheet.scene.picture.steps();
    let rate = moves_per_second(steps, LONGEST);
    let seconds = steps as f64 / rate + PAUSE;
    Animation {
        sheet,
        scene: &sheet.scene,
        steps,
        rate,
        seconds,
    }
    .write(writer);
}

impl Animation<'_> {
    fn write(&self, writer: &mut Writer) {
        let steps = self.steps;
        let frames = steps
            .min(MOST_FRAMES)
            .min(MOST_MARKS / (self.marks(steps).len() + 1));
        let mut surface = self.surface(writer);
        surface.lay(self.scene.floor());
        let mut badges = Vec::new();
        if frames == 0 {
            self.scene.draw(steps, &mut surface);
        } else {
            badges = self.write_frames(writer, frames);
        }
        self.write_knight(writer);
        for badge in badges {
            let step = badge.step as f64;
            let leaves = (badge.step < steps).then_some(step + REST);
            self.open_group(writer, [step].into_iter().chain(leaves));
            let colour = self.sheet.palette.colour(badge.role);
            self.surface(writer)
                .paint_badge(badge.square, badge.text, colour);
            writer.element("</g>");
        }
    }

    /// A group that appears and vanishes, in turn, at `times`. Where nothing animates, as in print, it is as at the end.
    fn open_group(&self, writer: &mut Writer, times: impl Iterator<Item = f64>) {
        let (mut values, mut moments) = (vec!["hidden"], vec![self.moment(0.0)]);
        for (time, value) in times.zip(["visible", "hidden"].into_iter().cycle()) {
            if time == 0.0 {
                values[0] = value;
            } else {
                values.push(value);
                moments.push(self.moment(time));
            }
        }
        writer.element(match values.last() {
            Some(&"visible") => "<g>",
            _ => r#"<g visibility="hidden">"#,
        });
        if values.len() > 1 {
            let (values, moments) = (values.join(";"), moments.join(";"));
            writer.element(&format!(
                r#"<animate attributeName="visibility" calcMode="discrete" values="{values}" keyTimes="{moments}" {}/>"#,
                self.timing()
            ));
        }
    }

    fn surface<'a>(&'a self, writer: &'a mut Writer) -> Illustration<'a> {
        Illustration::new(
            writer,
            &self.sheet.palette,
            self.sheet.whole_window(),
            self.sheet.pixels,
        )
    }

    fn marks(&self, step: usize) -> Vec<(Mark, Role)> {
        let mut recorder = Recorder {
            window: self.sheet.whole_window(),
            marks: Vec::new(),
        };
        self.scene.draw(step, &mut recorder);
        recorder.marks
    }

    /// A time of the replay, as a share of the loop.
    fn moment(&self, time: f64) -> String {
        format!("{:.6}", time / self.rate / self.seconds)
    }

    fn timing(&self) -> String {
        format!(r#"dur="{:.2}s" repeatCount="indefinite""#, self.seconds)
    }

    fn write_frames(&self, writer: &mut Writer, frames: usize) -> Vec<Badge> {
        let step_of = |frame: usize| frame * self.steps / frames;
        // For each mark's elements: the frames at which they appear and vanish, in turn.
        let mut changes: HashMap<(u8, Vec<u8>), Vec<usize>> = HashMap::new();
        let mut badges: Vec<Badge> = Vec::new();
        for frame in 0..=frames {
            let step = step_of(frame);
            let resting = self.scene.knight(step as f64).and_then(Hop::square);
            for (mark, role) in self.marks(step) {
                if let Mark::Disc(square, text) | Mark::Pin(square, text) = mark
                    && Some(square) == resting
                {
                    badges.pop_if(|badge| badge.step == step);
                    badges.push(Badge {
                        step,
                        square,
                        text,
                        role,
                    });
                }
                let changes = changes
                    .entry((layer(mark), self.elements(mark, role)))
                    .or_default();
                match changes.last_mut() {
                    Some(vanishes) if *vanishes >= frame => *vanishes = frame + 1,
                    _ => changes.extend([frame, frame + 1]),
                }
            }
        }
        let mut groups: BTreeMap<(u8, Vec<usize>), Vec<Vec<u8>>> = BTreeMap::new();
        for ((layer, elements), changes) in changes {
            groups.entry((layer, changes)).or_default().push(elements);
        }
        for ((_, changes), mut members) in groups {
            let changes = changes.into_iter().filter(|&frame| frame <= frames);
            self.open_group(writer, changes.map(|frame| step_of(frame) as f64));
            members.sort_unstable();
            writer.element(&(String::from_utf8_lossy(&members.concat()) + "</g>"));
        }
        badges
    }

    fn elements(&self, mark: Mark, role: Role) -> Vec<u8> {
        let mut elements = Vec::new();
        let mut writer = Writer::new(&mut elements);
        self.surface(&mut writer).mark(mark, role);
        writer.finish().expect("writing to memory cannot fail");
        elements
    }

    fn write_knight(&self, writer: &mut Writer) {
        let steps = self.steps;
        let mut times = Vec::new();
        for step in (0..steps).step_by(steps.div_ceil(MOST_HOPS)) {
            let flight = (0..4).map(|part| REST + (1.0 - REST) * f64::from(part) / 4.0);
            times.push(step as f64);
            times.extend(flight.map(|progress| step as f64 + progress));
        }
        times.push(steps as f64);
        // It is drawn where it ends, and moved from there, for viewers that do not animate.
        let Some(end) = times.iter().rev().find_map(|&time| self.scene.knight(time)) else {
            return;
        };
        let home = Point::centre(end.to);
        let (mut places, mut moments) = (Vec::new(), Vec::new());
        for time in times {
            if let Some(hop) = self.scene.knight(time) {
                let place = hop.over().moved(-home.x, -home.y - hop.height());
                places.push(format!("{},{}", units(place.x), units(place.y)));
                moments.push(self.moment(time));
            }
        }
        let last = places[places.len() - 1].clone();
        moments[0] = self.moment(0.0);
        let (places, moments) = (places.join(";"), moments.join(";"));
        writer.element("<g>");
        self.surface(writer).paint_knight(Hop {
            colour: end.colour,
            ..Hop::standing(end.to)
        });
        writer.element(&format!(
            r#"<animateMotion calcMode="linear" values="{places};{last}" keyTimes="{moments};1" {}/></g>"#,
            self.timing()
        ));
    }
}
