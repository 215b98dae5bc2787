//! The `planeur` command.

#[expect(unsafe_code)]
fn main() -> std::process::ExitCode {
    // SAFETY: there is no other thread yet.
    unsafe { planeur_host::gpu::keep_drivers_quiet() };
    planeur_cli::main(&Vec::from_iter(std::env::args_os())).into()
}
