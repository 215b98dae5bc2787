//! The `planeur` command.

fn main() -> std::process::ExitCode {
    planeur_cli::main(&Vec::from_iter(std::env::args_os())).into()
}
