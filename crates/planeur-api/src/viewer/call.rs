//! The viewer, and a request on its way through it.

use planeur::picture::{Illustrator, Theme};
use planeur::{Budget, Document, Language, Message, Reader, Settings};
use planeur_view::{Action, Player, Zooms};

use super::source::Offer;
use crate::refusal::Outcome;
use crate::speaker::Speaker;

/// The side of a cell at the closest zoom, in pixels of CSS.
const LARGEST_CELL: u32 = 40;

/// One player, with its language and its look.
pub struct Viewer {
    pub(super) player: Player,
    pub(super) speaker: Speaker,
    pub(super) theme: Theme,
    /// The pixels of the screen in one of CSS.
    pub(super) pixel_ratio: f64,
    pub(super) is_for_fingers: bool,
    /// The edition of the last work that the page was given, if it keeps work.
    pub(super) kept_edition: Option<u64>,
    pub(super) offer: Option<Offer>,
    memory: u64,
    seed: u64,
}

/// A viewer, and what comes and goes beside a request's JSON.
pub struct Call<'a> {
    pub viewer: &'a mut Viewer,
    pub bytes: &'a [u8],
    pub budget: &'a mut dyn Budget,
    pub file: Vec<u8>,
}

impl Viewer {
    /// A viewer with no cells, held to so many bytes. `seed` fixes its random fills.
    pub fn new(memory: u64, seed: u64) -> Viewer {
        let settings = Settings::new().memory(memory);
        Viewer {
            player: Player::new(Document::default(), settings, Zooms::Smooth(1, 1), seed),
            speaker: Speaker::new(Language::default()),
            theme: Theme::default(),
            pixel_ratio: 1.0,
            is_for_fingers: false,
            kept_edition: None,
            offer: None,
            memory,
            seed,
        }
    }

    /// Computes for a moment, by a clock in seconds. Returns how long to wait before the next call, if one
    /// is needed.
    pub fn work(&mut self, clock: &mut dyn FnMut() -> f64) -> Outcome<Option<f64>> {
        Ok(self.player.work(clock)?)
    }

    /// The view's pixels, four bytes each.
    pub fn paint(&self) -> Vec<u8> {
        self.player.image(self.theme).into_rgba()
    }

    /// A message, in the viewer's language.
    pub fn say(&self, message: &Message) -> String {
        self.speaker.say(message)
    }

    pub(super) fn act(&mut self, action: Action) -> Outcome {
        Ok(self.player.act(action)?)
    }

    pub(super) fn resize(&mut self, size: [u32; 2]) -> Outcome {
        self.act(Action::Fingers(self.is_for_fingers))?;
        self.act(Action::PixelRatio(self.pixel_ratio))?;
        self.act(Action::Screen(size, self.zooms()))
    }

    /// Starts a new history, at the same size and speed, and with ages if it had them.
    pub(super) fn restart(&mut self, document: Document) -> Outcome {
        let size = self.player.viewport().size();
        let speed = self.player.chosen_speed();
        let shows_ages = self.player.shows_ages();
        self.player = Player::new(document, self.settings(), self.zooms(), self.seed);
        if let Some(speed) = speed {
            self.act(Action::Speed(speed))?;
        }
        self.act(Action::Ages(Some(shows_ages)))?;
        self.resize(size)
    }

    pub(super) fn reader(&self) -> Reader {
        Reader::new().memory(self.memory)
    }

    pub(super) fn settings(&self) -> Settings {
        Settings::new().memory(self.memory)
    }

    pub(super) fn illustrator(&self) -> Illustrator {
        Illustrator::new()
            .theme(self.theme)
            .language(self.speaker.language())
            .settings(self.settings())
    }

    fn zooms(&self) -> Zooms {
        let largest =
            if self.theme == Theme::Classic { self.theme.cell_size() } else { LARGEST_CELL };
        let in_pixels = |css: u32| (f64::from(css) * self.pixel_ratio).round() as u32;
        Zooms::Smooth(in_pixels(1).max(1), in_pixels(largest))
    }
}
