//! Splits a command that was given as one argument.

/// Quotes work as in sh. But a backslash is kept where it would escape nothing, as it is in a Windows path.
pub fn split(command: &str) -> Option<Vec<String>> {
    let (mut escaped, mut quote, mut rest) = (String::new(), None, command);
    let begins_name = |text: &str| text.starts_with(|c: char| c.is_alphanumeric() || "_.-".contains(c));
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '\\' if quote != Some('\'') => {
                let is_network_path = rest.strip_prefix('\\').is_some_and(begins_name)
                    && escaped.chars().next_back().is_none_or(|last| " \"=".contains(last));
                if is_network_path || begins_name(rest) {
                    escaped += r"\\";
                } else {
                    let length = rest.chars().next().map_or(0, char::len_utf8);
                    escaped.extend([r"\", &rest[..length]]);
                    rest = &rest[length..];
                }
                continue;
            }
            '\'' | '"' if quote.is_none() => quote = Some(c),
            _ if quote == Some(c) => quote = None,
            _ => {}
        }
        escaped.push(c);
    }
    shlex::split(&escaped)
}

#[test]
fn a_windows_path_keeps_its_backslashes_and_an_escape_still_works() {
    for (command, words) in [
        (r"python C:\game\old\adapter.py", &["python", r"C:\game\old\adapter.py"][..]),
        (r#""C:\Program Files\a.exe" ..\_b\.c"#, &[r"C:\Program Files\a.exe", r"..\_b\.c"]),
        (r"\\host\share\a.exe 'x\y' C:\\z", &[r"\\host\share\a.exe", r"x\y", r"C:\z"]),
        (r#"my\ adapter "a \"b\" \$c" it\'s\z"#, &["my adapter", r#"a "b" $c"#, r"it's\z"]),
    ] {
        assert_eq!(split(command).unwrap(), words, "{command}");
    }
    assert_eq!(split("'open"), None);
}
