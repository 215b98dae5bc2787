//! What this process lends to requests: its language, its memory, its graphics card and its rule files.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use planeur::{Language, Message, Reader, Settings};
use planeur_api::Speaker;
use planeur_api::documents::Environment;
use planeur_host::{environment, gpu, memory};

static MEMORY: LazyLock<u64> = LazyLock::new(memory::fair_share);

static IS_FRENCH: LazyLock<AtomicBool> =
    LazyLock::new(|| (environment::language() == Language::French).into());

thread_local! {
    static ENGLISH: Process = Process(Speaker::new(Language::English));
    static FRENCH: Process = Process(Speaker::new(Language::French));
}

struct Process(Speaker);

impl Environment for Process {
    fn speaker(&self) -> &Speaker {
        &self.0
    }

    fn reader(&self) -> Reader {
        environment::reader().memory(*MEMORY)
    }

    fn settings(&self) -> Settings {
        Settings::new().memory(*MEMORY).gpu(gpu::card())
    }

    fn script(&self) -> &str {
        planeur_page::SCRIPT
    }
}

pub fn with<T>(work: impl FnOnce(&dyn Environment) -> T) -> T {
    let process = if is_french() { &FRENCH } else { &ENGLISH };
    process.with(|process| work(process))
}

pub fn is_french() -> bool {
    IS_FRENCH.load(Ordering::Relaxed)
}

pub fn set_language(language: Language) {
    IS_FRENCH.store(language == Language::French, Ordering::Relaxed);
}

pub fn say(message: &Message) -> String {
    with(|environment| environment.speaker().say(message))
}
