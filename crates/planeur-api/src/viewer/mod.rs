//! The requests of the web page, to one player. `web/src/api.ts` is generated from the table below.
//!
//! ```
//! use planeur::Progress;
//! use planeur_api::viewer::{self, Viewer};
//!
//! let mut page = Viewer::new(100_000_000, 1);
//! let budget = &mut |_: &Progress| true;
//! viewer::answer(&mut page, "load", "{}", b"3o!", budget)?;
//! let fate = viewer::answer(&mut page, "destiny", "null", b"", budget)?;
//! assert!(fate.json.contains("period 2"));
//! # Ok::<(), planeur_api::Refusal>(())
//! ```

mod additions;
mod call;
mod choices;
mod controls;
mod course;
mod files;
mod keys;
mod lessons;
mod pictures;
mod populations;
mod questions;
mod source;
mod state;
mod twins;
mod work;

use planeur::Budget;

use self::call::Call;
pub use self::call::Viewer;
use self::choices::Choices;
use self::controls::{Action, Command, Destination, Look, Pen, Press, Screen, Show, Tool, Zoom};
use self::files::Write;
use self::keys::{Bindings, Key};
use self::lessons::{Card, GalleryCard, OrganismStudy};
use self::pictures::{Attachment, Save, Scene};
use self::populations::PopulationTable;
use self::questions::{Destiny, Origin};
use self::source::Source;
use self::twins::{Diverge, DivergenceStudy};
use self::work::{Snapshot, Work};
use crate::dispatch::requests;
use crate::json::{Area, Numeral, to_json};
use crate::refusal::Outcome;

requests! {
    typescript Call;

    "look": Look => (), controls::look;
    "screen": Screen => (), controls::screen;
    "height": u32 => (), controls::height;
    "choices": () => Choices, choices::choices;
    "bindings": () => Bindings, keys::bindings;
    "key": Key => Option<Command>, keys::key;
    "action": Action => Option<Command>, controls::action;
    "play": bool => (), controls::play;
    "step": Numeral => Numeral, controls::step;
    "goTo": Numeral => Numeral, controls::go_to;
    "checkGeneration": Destination => (), controls::check_generation;
    "reset": () => Numeral, controls::reset;
    "ages": bool => (), controls::ages;
    "pens": () => Vec<Pen>, controls::pens;
    "pen": u8 => (), controls::pen;
    "speed": String => (), controls::speed;
    "tool": Tool => (), controls::tool;
    "press": Press => (), controls::press;
    "point": [i64; 2] => (), controls::point;
    "release": () => (), controls::release;
    "cancel": () => (), controls::cancel;
    "leave": () => (), controls::leave;
    "pan": [i64; 2] => (), controls::pan;
    "zoom": Zoom => (), controls::zoom;
    "show": Show => (), controls::show;

    "load": Source => (), files::load;
    "remedy": () => (), files::remedy;
    "adapt": Source => (), files::adapt;
    "readapt": Source => (), files::readapt;
    "paste": Option<Source> => (), files::paste;
    "clipboard": () => String, files::clipboard;
    "write": Write => String, files::write;
    "populations": Numeral => PopulationTable, populations::populations;
    "scene": () => Scene, pictures::scene;
    "save": Save => Attachment, pictures::save;

    "piece": String => Option<String>, additions::piece;
    "annotate": bool => (), additions::annotate;
    "label": String => (), additions::label;
    "removeArrow": () => (), additions::remove_arrow;
    "circuit": String => (), additions::circuit;
    "switch": usize => (), additions::switch;

    "keep": () => (), work::keep;
    "snapshot": () => Snapshot, work::snapshot;
    "resume": Snapshot => Work, work::resume;

    "destiny": () => Destiny, questions::identify;
    "origin": u32 => Origin, questions::rewind;

    "galleryCards": () => Vec<GalleryCard>, lessons::gallery;
    "findInGallery": String => Vec<&str>, lessons::search;
    "thumbnail": String => String, lessons::thumbnail;
    "rules": () => Vec<Card>, lessons::rules;
    "organismCards": u32 => OrganismStudy, lessons::organisms;
    "twins": Diverge => DivergenceStudy, twins::diverge;
    "widen": Area => Area, twins::widen;
}

/// What a request gives.
pub struct Reply {
    /// The reply that the table declares.
    pub json: String,
    /// The file that the request made, if it made one.
    pub bytes: Vec<u8>,
}

/// Answers a request, whose argument is JSON and which may come with the bytes of a file.
pub fn answer(
    viewer: &mut Viewer,
    name: &str,
    argument: &str,
    bytes: &[u8],
    budget: &mut dyn Budget,
) -> Outcome<Reply> {
    let mut call = Call { viewer, bytes, budget, file: Vec::new() };
    let table = if name.starts_with(course::PREFIX) { course::answer } else { dispatch };
    let json = table(&mut call, name, argument)?;
    Ok(Reply { json, bytes: call.file })
}

/// All that the page shows but the cells, as JSON. A notice is given once.
pub fn state(viewer: &mut Viewer) -> String {
    to_json(&state::State::new(viewer))
}

#[cfg(test)]
mod tests {
    use ts_rs::TypeVisitor;

    use crate::typescript::Module;

    #[test]
    fn the_typescript_types_are_up_to_date() {
        let mut module = Module::new();
        super::signatures(&mut module);
        module.visit::<super::state::State>();
        crate::generated::check("web/src/api.ts", "//", &module.text());
    }
}
