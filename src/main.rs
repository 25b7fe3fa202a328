fn main() -> std::process::ExitCode {
    gridcheck::cli::main()
}
