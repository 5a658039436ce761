fn main() -> std::process::ExitCode {
    curses_snake::run()
}
