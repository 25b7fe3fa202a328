//! The protocol's side of an adapter. The adapter in `pathfinders/crates` uses this file too.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub fn serve<Request: DeserializeOwned, Reply: Serialize>(
    mut hello: Value,
    mut answer: impl FnMut(Request) -> Reply,
) -> io::Result<()> {
    // A panic's message goes into the reply.
    panic::set_hook(Box::new(|_| {}));
    let mut output = io::stdout().lock();
    hello["protocol"] = json!(1);
    hello["validates"] = json!(false);
    writeln!(output, "{hello}")?;
    for line in io::stdin().lines() {
        let request = serde_json::from_str(&line?)?;
        let reply = match panic::catch_unwind(AssertUnwindSafe(|| answer(request))) {
            Ok(reply) => serde_json::to_string(&reply)?,
            Err(panic) => {
                let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                json!({"crash": format!("panic: {}", message.unwrap_or("no message"))}).to_string()
            }
        };
        writeln!(output, "{reply}")?;
    }
    Ok(())
}
