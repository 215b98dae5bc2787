//! The view for JavaScript: requests and replies in JSON, which `web/src/protocol.ts` mirrors.

mod request;
mod state;
mod studio;

use planeur::picture::Theme;
use planeur::{Catalogue, Document, Error, Language, Message, Reader, Settings, message};
use planeur_view::{Action, Player, Zooms};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Why a request failed.
struct Refusal(Message);

type Outcome<T = Value> = Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal(error.describe())
    }
}

/// One player, with its language and its look.
#[wasm_bindgen]
pub struct Engine {
    player: Player,
    memory: u64,
    seed: u64,
    language: Language,
    catalogue: Catalogue,
    theme: Theme,
    /// The pixels of the screen in one of CSS.
    ratio: f64,
    /// The file that the last request made.
    file: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no cells, held to so many bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(memory: u32, seed: u32) -> Engine {
        let (memory, seed, language) = (memory.into(), seed.into(), Language::default());
        let player = Player::new(
            Document::default(),
            Settings::new().memory(memory),
            Zooms::Smooth(1, 1),
            seed,
        );
        let catalogue = Catalogue::new(language);
        Engine {
            player,
            memory,
            seed,
            language,
            catalogue,
            theme: Theme::default(),
            ratio: 1.0,
            file: Vec::new(),
        }
    }

    /// Answers a request, which may come with the bytes of a file, by `{value}` or `{error}`.
    pub fn call(&mut self, request: &str, bytes: &[u8]) -> String {
        let request = serde_json::from_str(request)
            .map_err(|error| Refusal(message!("io-other", cause = error.to_string())));
        let outcome = request.and_then(|request| self.obey(request, bytes));
        self.reply(outcome)
    }

    /// Computes for a moment. The value is the seconds to wait before the next call, or `null`.
    pub fn work(&mut self) -> String {
        let wait = self.player.work(&mut || milliseconds() / 1e3);
        self.reply(wait.map(Value::from).map_err(Refusal::from))
    }

    /// All that the page shows but the cells.
    pub fn state(&mut self) -> String {
        self.describe().to_string()
    }

    /// The view's pixels, four bytes each.
    pub fn paint(&self) -> Vec<u8> {
        self.player.raster().paint(self.theme, None).into_rgba()
    }

    /// The file that the last request made, once.
    pub fn file(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.file)
    }
}

impl Engine {
    fn reply(&self, outcome: Outcome) -> String {
        match outcome {
            Ok(value) => json!({ "value": value }),
            Err(Refusal(message)) => json!({ "error": self.say(&message) }),
        }
        .to_string()
    }

    fn say(&self, message: &Message) -> String {
        self.catalogue.say(message)
    }

    fn reader(&self) -> Reader {
        Reader::new().memory(self.memory)
    }

    fn settings(&self) -> Settings {
        Settings::new().memory(self.memory)
    }

    fn act(&mut self, action: Action) -> Outcome {
        Ok(self.player.act(action).map(|()| Value::Null)?)
    }
}
