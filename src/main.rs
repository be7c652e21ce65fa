//! The `pebbleplot` program.

fn main() -> std::process::ExitCode {
    pebbleplot::cli::main()
}
