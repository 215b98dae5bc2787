//! What `planeur-py` does with paths. Here Python has the files, and passes their names and their bytes.

use std::io::{self, ErrorKind};
use std::path::Path;

use planeur::{Budget, Language, message};
use planeur_api::documents::{self, Environment, Reply, Request};
use planeur_api::{Outcome, Refusal, RefusalKind};
use planeur_host::encoding::Encoding;
use planeur_host::film::FilmKind;
use planeur_host::source::SourceKind;

/// Answers one of this carrier's own requests, whose argument is plain text, or else one of the api's.
pub fn answer(
    request: Request,
    file: &str,
    environment: &dyn Environment,
    budget: &mut dyn Budget,
) -> Outcome<Reply> {
    let text = |json: &str| Ok(Reply { json: json.to_owned(), ..Reply::default() });
    match request.name {
        ":version" => text(env!("CARGO_PKG_VERSION")),
        ":script" => text(environment.script()),
        ":language" => match Language::from_tag(request.argument) {
            Some(Language::French) => text("fr"),
            Some(_) => text("en"),
            None => Err(message!("usage-language", text = request.argument).into()),
        },
        ":spelling" => text(SourceKind::of_spelling(file).name()),
        ":no-film" => refuse_film(request.argument, file),
        ":failure" => text(&environment.speaker().say(&failure(request.argument, file).message)),
        ":open" => documents::read_stream(request.argument, request.bytes, file, environment),
        ":write" => write(request, file, environment),
        _ => documents::answer(request, environment, budget),
    }
}

/// Refuses the format and the file of a film, as a browser has no ffmpeg and no folder of the user's.
fn refuse_film(format: &str, file: &str) -> Outcome<Reply> {
    let format = Some(format).filter(|format| !format.is_empty());
    if FilmKind::of(Some(Path::new(file)), format)?.is_some() {
        let kind = RefusalKind::Io(ErrorKind::Unsupported);
        return Err(Refusal { kind, message: message!("film-in-browser") });
    }
    Ok(Reply::default())
}

/// What an exception of Python's says about a file.
fn failure(exception: &str, file: &str) -> Refusal {
    let kind = match exception {
        "FileNotFoundError" => ErrorKind::NotFound,
        "PermissionError" => ErrorKind::PermissionDenied,
        "IsADirectoryError" => ErrorKind::IsADirectory,
        _ => ErrorKind::Other,
    };
    Refusal::in_file(io::Error::from(kind).into(), file)
}

/// The argument is the format, if one is asked for. The bytes are those of the file, if it is the one that
/// the document was read from.
fn write(request: Request, file: &str, environment: &dyn Environment) -> Outcome<Reply> {
    let in_file = |error| Refusal::in_file(error, file);
    let path = Path::new(file);
    let format = Some(request.argument).filter(|format| !format.is_empty());
    let encoding = Encoding::new(path, format.map(str::parse).transpose()?).map_err(in_file)?;
    if !request.bytes.is_empty()
        && let Some(loss) = encoding.loss_over(path, request.bytes, environment.reader())
    {
        return Err(loss.into());
    }
    let mut reply = Reply::default();
    reply.warnings =
        encoding.write(request.handles[0].get()?, &mut reply.bytes).map_err(in_file)?;
    Ok(reply)
}
