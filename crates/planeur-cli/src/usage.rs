//! Help and wrong calls, in the user's language.

use std::error::Error as _;
use std::ffi::{OsStr, OsString};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, CommandFactory, FromArgMatches};
use planeur::{Language, Message, message};
use planeur_host::environment;

use crate::args::Arguments;
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::values::{self, Wrong};

/// The language of `--lang`, else of the locale. It is needed before the arguments can be judged.
pub fn language(words: &[OsString]) -> Language {
    let asked = asked_languages(words).pop();
    asked.and_then(Language::from_tag).unwrap_or_else(environment::language)
}

fn asked_languages(words: &[OsString]) -> Vec<&str> {
    let words = Vec::from_iter(
        words.iter().filter_map(|word| word.to_str()).take_while(|word| *word != "--"),
    );
    let asked =
        words.iter().enumerate().filter_map(|(at, word)| match word.strip_prefix("--lang")? {
            "" => words.get(at + 1).copied(),
            joined => joined.strip_prefix('='),
        });
    asked.collect()
}

pub fn parse(words: &[OsString], console: &Console) -> Outcome<Arguments> {
    let words = &respelled(words);
    let named = |matches: ArgMatches| {
        let name = matches.subcommand_name().unwrap_or_default().to_owned();
        Ok((name, Arguments::from_arg_matches(&matches)?))
    };
    let parsed = Arguments::command().try_get_matches_from(words).and_then(named);
    // Putting the help into words takes time, so it waits until a call has failed.
    let (name, arguments) = parsed.map_err(|error| {
        let mut command = command(console);
        let error = command.try_get_matches_from_mut(words).err().unwrap_or(error);
        match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
                console.print(&error.render().ansi().to_string()).err().unwrap_or(Failure::Quiet)
            }
            ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
                console.aside(command.render_help().ansi().to_string().trim_end());
                Failure::Usage(None)
            }
            _ => Failure::Usage(Some(explain(&error))),
        }
    })?;
    check_repeats(&name, words)?;
    Ok(arguments)
}

/// Refuses two different values for an option of the named command that takes one. clap keeps only the last, so
/// the words are parsed again by a command that keeps them all.
fn check_repeats(name: &str, words: &[OsString]) -> Outcome {
    let takes_one =
        |option: &Arg| matches!(option.get_action(), ArgAction::Set) && !option.is_positional();
    let keep_all =
        |option: Arg| if takes_one(&option) { option.action(ArgAction::Append) } else { option };
    let declared = Arguments::command();
    let Some(own) = declared.find_subcommand(name) else { return Ok(()) };
    let options = Vec::from_iter(own.get_arguments().filter(|option| takes_one(option)).cloned());
    let keeping = declared.mut_subcommand(name, |command| command.mut_args(keep_all));
    let Ok(matches) = keeping.try_get_matches_from(words) else { return Ok(()) };
    let Some(matches) = matches.subcommand_matches(name) else { return Ok(()) };
    for option in options {
        let values = matches.get_raw(option.get_id().as_str()).into_iter().flatten();
        check_one_value(option.get_long().unwrap_or_default(), values)?;
    }
    // It may stand on both sides of the command's name.
    check_one_value("lang", asked_languages(words).into_iter().map(OsStr::new))
}

fn check_one_value<'a>(option: &str, mut values: impl Iterator<Item = &'a OsStr>) -> Outcome {
    let Some(first) = values.next() else { return Ok(()) };
    let Some(second) = values.find(|value| *value != first) else { return Ok(()) };
    let [first, second] = [first, second].map(|value| value.display().to_string());
    let option = format!("--{option}");
    Err(Failure::usage(message!("usage-twice", option = option, first = first, second = second)))
}

/// Takes what people type and clap would refuse: `help run`, `--why 1,1` with no `=`, and `--density 0.2,0.3`,
/// where a comma alone would be the decimal one.
fn respelled(words: &[OsString]) -> Vec<OsString> {
    let mut words = words.to_vec();
    if words.get(1).is_some_and(|word| word == "help" || word == "aide") {
        words.remove(1);
        words.push("--help".into());
    }
    let is_cell = |word: &OsString| word.to_str().is_some_and(|word| values::cell(word).is_ok());
    if let Some(at) = words.windows(2).position(|pair| pair[0] == "--why" && is_cell(&pair[1])) {
        let cell = words.remove(at + 1);
        words[at].extend(["=".into(), cell]);
    }
    let is_list = |word: &str| word.contains(',') && (word.contains('.') || word.contains("%,"));
    if words.iter().any(|word| word == "measure")
        && let Some(at) = words.iter().position(|word| word == "--density")
        && let Some(list) =
            words.get(at + 1).and_then(|word| word.to_str()).filter(|word| is_list(word))
    {
        let densities = Vec::from_iter(list.split(',').map(OsString::from));
        words.splice(at + 1..at + 2, densities);
    }
    words
}

/// The arguments, with their help in the user's language.
pub fn command(console: &Console) -> Command {
    translated(Arguments::command(), console).after_help(console.say(&message!("help-examples")))
}

fn translated(command: Command, console: &Console) -> Command {
    let say = |id: String| console.say(&Message::new(id));
    let bold = command.get_styles().get_usage();
    let usage = console.say(&message!("help-usage"));
    let template =
        format!("{{about}}\n\n{bold}{usage}{bold:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let about = say(format!("help-command-{}", command.get_name()));
    command
        .about(about)
        .help_template(template)
        .subcommand_help_heading(console.say(&message!("help-commands")))
        .subcommand_value_name(console.say(&message!("value-command")))
        .mut_args(|argument| {
            let heading = if argument.is_positional() {
                message!("help-arguments")
            } else {
                message!("help-options")
            };
            let value = argument
                .get_value_names()
                .and_then(<[_]>::first)
                .filter(|_| argument.get_action().takes_values());
            let value = value.map(|name| say(format!("value-{name}")));
            let help = say(format!("help-{}", argument.get_id()));
            let argument = argument.help(help).help_heading(console.say(&heading));
            match value {
                Some(value) => argument.value_name(value),
                None => argument,
            }
        })
        .mut_subcommands(|command| translated(command, console))
}

fn explain(error: &clap::Error) -> Message {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => Some(text.clone()),
        Some(ContextValue::Strings(texts)) => texts.first().cloned(),
        _ => None,
    };
    let argument = context(ContextKind::InvalidArg)
        .or_else(|| context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let value = context(ContextKind::InvalidValue).unwrap_or_default();
    let cause = error.source().and_then(|source| {
        let own = source.downcast_ref::<Wrong>().map(|wrong| &wrong.0);
        own.or_else(|| source.downcast_ref::<planeur::Error>().map(planeur::Error::message))
    });
    match (error.kind(), cause) {
        (_, Some(cause)) => message!("labelled", label = argument, text = cause.clone()),
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            match context(ContextKind::SuggestedArg)
                .or_else(|| context(ContextKind::SuggestedSubcommand))
            {
                Some(nearest) => message!("usage-near", word = argument, nearest = nearest),
                None => message!("usage-unknown", word = argument),
            }
        }
        (ErrorKind::MissingRequiredArgument, _) => message!("usage-missing", what = argument),
        (ErrorKind::ArgumentConflict, _) => {
            message!(
                "usage-conflict",
                first = argument,
                second = context(ContextKind::PriorArg).unwrap_or_default()
            )
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => {
            message!("usage-no-value", option = argument)
        }
        (ErrorKind::WrongNumberOfValues, _) => message!("usage-two-values", option = argument),
        _ if !value.is_empty() => message!("usage-value", option = argument, value = value),
        _ => message!("usage-wrong"),
    }
}
