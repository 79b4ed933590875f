//! The `wordsearch` program.

fn main() -> std::process::ExitCode {
    wordsearch_cli::Program::new().run()
}
