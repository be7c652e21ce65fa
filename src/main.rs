//! The `pebbleplot` program.

fn main() -> std::process::ExitCode {
    pebbleplot::run_command_line()
}
