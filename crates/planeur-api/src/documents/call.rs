//! What comes and goes beside a request's JSON.

use std::any::Any;
use std::sync::Arc;

use planeur::{Budget, Document, Message, Reader, Settings};

use crate::refusal::{Outcome, Refusal};
use crate::speaker::Speaker;

/// What a carrier lends to its requests.
pub trait Environment {
    /// The user's language.
    fn speaker(&self) -> &Speaker;

    /// A reader with the memory limit, and the rule files if there are any.
    fn reader(&self) -> Reader;

    /// Settings with the memory limit.
    fn settings(&self) -> Settings;

    /// The script that a saved page takes with it.
    fn script(&self) -> &str;
}

/// A document, a haul, a film or a place among cells. It stays in Rust, and goes with its last handle.
#[derive(Clone)]
pub struct Handle(Arc<dyn Any + Send + Sync>);

impl Handle {
    /// What it holds, which must be of this type.
    pub fn get<T: Any>(&self) -> Outcome<&T> {
        self.0.downcast_ref().ok_or_else(|| Refusal::malformed("handle"))
    }
}

/// What a request gives.
pub struct Reply {
    /// The reply that the table declares.
    pub json: String,
    /// A file, or an array of cells.
    pub bytes: Vec<u8>,
    /// What the request has made.
    pub handles: Vec<Handle>,
    /// What the user should be told.
    pub warnings: Vec<Message>,
}

impl Default for Reply {
    fn default() -> Reply {
        Reply {
            json: "null".to_owned(),
            bytes: Vec::new(),
            handles: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

impl Reply {
    pub(super) fn give(&mut self, value: impl Any + Send + Sync) {
        self.handles.push(Handle(Arc::new(value)));
    }

    /// Gives a document that has just been read, with its warnings.
    pub(super) fn give_read(&mut self, document: Document) {
        self.warnings.extend_from_slice(document.warnings());
        self.give(document);
    }
}

/// A request on its way to its reply.
pub struct Call<'a> {
    pub environment: &'a dyn Environment,
    pub budget: &'a mut dyn Budget,
    pub bytes: &'a [u8],
    pub handles: &'a [Handle],
    pub reply: Reply,
}

impl<'a> Call<'a> {
    /// What the request is about.
    pub fn subject<T: Any>(&self) -> Outcome<&'a T> {
        self.handle(0)
    }

    /// The right side of an operation on two.
    pub fn other<T: Any>(&self) -> Outcome<&'a T> {
        self.handle(1)
    }

    pub fn document(&self) -> Outcome<&'a Document> {
        self.subject()
    }

    pub fn say(&self, message: &Message) -> String {
        self.environment.speaker().say(message)
    }

    fn handle<T: Any>(&self, index: usize) -> Outcome<&'a T> {
        self.handles.get(index).ok_or_else(|| Refusal::malformed("handle"))?.get()
    }
}
