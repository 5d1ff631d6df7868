//! `cargo playground`.

fn main() -> std::process::ExitCode {
    playground::page::run(env!("CARGO_MANIFEST_DIR").as_ref())
}
