//! The child's side of the protocol.

use std::io::{self, BufRead, BufReader, Read, Write};

use gridcheck_spec::Declaration;
use serde_json::json;

use gridcheck_operations::case::{Case, Reply, Value};
use gridcheck_operations::wire::{MAX_LINE, ReplyLine, read_request, write_hello, write_line};

/// Says hello, and answers each line of `input` until it ends. `answer` is given only what was declared.
pub fn serve(
    declaration: &Declaration,
    input: impl Read,
    mut output: impl Write,
    mut answer: impl FnMut(&Case) -> Reply,
) -> io::Result<()> {
    let mut input = BufReader::with_capacity(1 << 16, input);
    let (mut line, mut replies) = (Vec::new(), Vec::new());
    write_line(&mut replies, &write_hello(declaration));
    loop {
        // Replies wait only while another whole request is in hand, and only for the project's own implementations:
        // if a user's code hung on that request, the hang would be laid on the first reply held back.
        if !declaration.unbounded || replies.len() > 1 << 14 || !input.buffer().contains(&b'\n') {
            output.write_all(&replies)?;
            output.flush()?;
            replies.clear();
        }
        line.clear();
        if input.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let request = if line.len() == MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(format!("the line is longer than the limit of {} MiB", MAX_LINE >> 20))
        } else {
            read_request(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line)).map_err(|error| error.0)
        };
        match request {
            Ok(case) if case.has_corner() && !declaration.negative => {
                write_line(&mut replies, &Value::Skip(format!("{} does not take a `corner`", declaration.name)))
            }
            Ok(case) if declaration.offers(case.op()) => {
                write_line(&mut replies, &ReplyLine::new(&answer(&case), case.op(), declaration.samples));
            }
            Ok(case) => {
                write_line(&mut replies, &Value::Skip(format!("{} does not offer `{}`", declaration.name, case.op())))
            }
            Err(message) => write_line(&mut replies, &json!({"error": "bad-request", "message": message})),
        }
    }
}
