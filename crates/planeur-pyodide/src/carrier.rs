//! Packets in and out, and the handles that Python holds by their numbers.

use std::collections::BTreeMap;

use planeur::{Budget, Language, Reader, Settings};
use planeur_api::documents::{Environment, Handle, Reply, Request};
use planeur_api::{RefusalKind, Speaker, to_json};
use serde::{Deserialize, Serialize};

use crate::{CARRIER, machine};

/// A tab that asks for much more may be ended by its browser.
const MEMORY: u64 = 500_000_000;

/// It is never borrowed while a request is answered, so it outlasts one that traps.
#[derive(Default)]
pub struct Carrier {
    handles: BTreeMap<u64, Handle>,
    last_number: u64,
}

impl Carrier {
    fn keep(&mut self, handle: Handle) -> u64 {
        self.last_number += 1;
        self.handles.insert(self.last_number, handle);
        self.last_number
    }
}

/// The first line of a request.
#[derive(Deserialize)]
struct Asked {
    name: String,
    argument: String,
    handles: Vec<u64>,
    /// The handles that Python has dropped since its last request.
    dropped: Vec<u64>,
    language: String,
    /// The name of the file that is read or written, if any.
    file: String,
}

/// The first line of a reply.
#[derive(Default, Serialize)]
struct Answered {
    /// The name of the exception to raise, whose text is then `json`.
    exception: Option<&'static str>,
    json: String,
    handles: Vec<u64>,
    warnings: Vec<String>,
}

struct Browser(Speaker);

impl Environment for Browser {
    fn speaker(&self) -> &Speaker {
        &self.0
    }

    fn reader(&self) -> Reader {
        Reader::new().memory(MEMORY)
    }

    fn settings(&self) -> Settings {
        Settings::new().memory(MEMORY)
    }

    fn script(&self) -> &str {
        planeur_page::SCRIPT
    }
}

pub fn answer(packet: &[u8], budget: &mut dyn Budget) -> Vec<u8> {
    let mut parts = packet.splitn(2, |&byte| byte == b'\n');
    let line = parts.next().unwrap_or_default();
    let bytes = parts.next().unwrap_or_default();
    let asked: Asked = serde_json::from_slice(line).expect("the package writes its own packets");
    let handles = CARRIER.with_borrow_mut(|carrier| {
        for number in &asked.dropped {
            carrier.handles.remove(number);
        }
        Vec::from_iter(asked.handles.iter().map(|number| carrier.handles[number].clone()))
    });
    let browser = Browser(Speaker::new(Language::from_tag(&asked.language).unwrap_or_default()));
    let request =
        Request { name: &asked.name, argument: &asked.argument, bytes, handles: &handles };
    match machine::answer(request, &asked.file, &browser, budget) {
        Ok(Reply { json, bytes, handles, warnings }) => {
            let handles = CARRIER.with_borrow_mut(|carrier| {
                handles.into_iter().map(|handle| carrier.keep(handle)).collect()
            });
            let warnings = warnings.iter().map(|warning| browser.0.say(warning)).collect();
            pack(&Answered { exception: None, json, handles, warnings }, bytes)
        }
        Err(refusal) => {
            let exception = Some(match refusal.kind {
                RefusalKind::Malformed => "TypeError",
                RefusalKind::Value => "ValueError",
                RefusalKind::Memory => "MemoryError",
                RefusalKind::Io(_) => "OSError",
            });
            let json = browser.0.say(&refusal.message);
            pack(&Answered { exception, json, ..Answered::default() }, Vec::new())
        }
    }
}

fn pack(answered: &Answered, mut bytes: Vec<u8>) -> Vec<u8> {
    let line = to_json(answered) + "\n";
    // Growing by itself, a large array would take twice its size.
    bytes.reserve_exact(line.len());
    bytes.splice(..0, line.into_bytes());
    bytes
}
