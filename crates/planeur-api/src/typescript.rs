//! Writes the types of requests as TypeScript.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

/// A TypeScript module with a table of requests, and every type that it names.
pub struct Module {
    config: Config,
    requests: String,
    declarations: BTreeMap<String, String>,
}

impl Module {
    pub fn new() -> Module {
        let config = Config::new().with_large_int("number");
        Module { config, requests: String::new(), declarations: BTreeMap::new() }
    }

    pub fn request<Argument: TS + 'static, Reply: TS + 'static>(&mut self, name: &str) {
        self.visit::<Argument>();
        self.visit::<Reply>();
        let argument = Argument::name(&self.config);
        let reply = Reply::name(&self.config);
        self.requests += &format!("  {name}: [{argument}, {reply}];\n");
    }

    pub fn text(&self) -> String {
        let mut text = "/** The argument of each request, then its reply. */\n".to_owned();
        text += &format!("export interface Requests {{\n{}}}\n", self.requests);
        for line in self.declarations.values().flat_map(|declaration| declaration.lines()) {
            text += line.trim_end();
            text.push('\n');
        }
        text
    }
}

impl TypeVisitor for Module {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only the types that derive `TS` have a declaration.
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("\n{docs}export {}", T::decl(&self.config));
            self.declarations.insert(T::ident(&self.config), declaration);
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}
