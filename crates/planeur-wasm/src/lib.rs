//! The requests of `planeur_api::viewer`, carried to JavaScript. `web/src/worker.ts` is the other side.

use planeur::Progress;
use planeur_api::viewer::{self, Viewer};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    /// What hears how far a long request has got.
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn hear(this: &Watcher, fraction: f64);
}

/// One viewer. A refusal is thrown as a string, in the viewer's language.
#[wasm_bindgen]
pub struct Engine {
    viewer: Viewer,
    /// The file that the last request made.
    file: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no cells, held to so many bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(memory: u32, seed: u32) -> Engine {
        Engine { viewer: Viewer::new(memory.into(), seed.into()), file: Vec::new() }
    }

    /// Answers a request, which may come with the bytes of a file. The argument and the reply are JSON.
    pub fn call(
        &mut self,
        name: &str,
        argument: &str,
        bytes: &[u8],
        watcher: &Watcher,
    ) -> Result<String, String> {
        // A worker hears nothing while it computes, so the page stops a long request by ending the worker.
        let budget = &mut |progress: &Progress| {
            watcher.hear(progress.fraction());
            true
        };
        let outcome = viewer::answer(&mut self.viewer, name, argument, bytes, budget);
        let reply = outcome.map_err(|refusal| self.viewer.say(&refusal.message))?;
        self.file = reply.bytes;
        Ok(reply.json)
    }

    /// Computes for a moment. Returns the seconds to wait before the next call, if one is needed.
    pub fn work(&mut self) -> Result<Option<f64>, String> {
        let wait = self.viewer.work(&mut || milliseconds() / 1e3);
        wait.map_err(|refusal| self.viewer.say(&refusal.message))
    }

    /// All that the page shows but the cells, as JSON.
    pub fn state(&mut self) -> String {
        viewer::state(&mut self.viewer)
    }

    /// The view's pixels, four bytes each.
    pub fn paint(&self) -> Vec<u8> {
        self.viewer.paint()
    }

    /// The file that the last request made, once.
    pub fn file(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.file)
    }
}
