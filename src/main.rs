fn main() -> std::process::ExitCode {
    gridcheck::internal::main()
}
