//! Serves the field of view of one public crate. Run: `gridcheck laws -- adapter hexx`

mod libraries;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use serde_json::json;

use libraries::{ALGORITHMS, Request};

fn main() -> io::Result<()> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let Some(&(name, kind, fov)) = ALGORITHMS.iter().find(|(name, ..)| *name == wanted) else {
        eprintln!("name one algorithm: {}", ALGORITHMS.map(|(name, ..)| name).join(", "));
        std::process::exit(2);
    };
    // A panic's message goes into the reply.
    panic::set_hook(Box::new(|_| {}));
    let mut output = io::stdout().lock();
    writeln!(output, "{}", json!({"protocol": 1, "name": name, "ops": ["fov"], "kinds": [kind], "validates": false}))?;
    for line in io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        let reply = match panic::catch_unwind(AssertUnwindSafe(|| fov(&request))) {
            Ok(cells) => format!("{{\"cells\":{}}}", serde_json::to_string(&cells)?),
            Err(panic) => {
                let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                json!({"crash": format!("panic: {}", message.unwrap_or("no message"))}).to_string()
            }
        };
        writeln!(output, "{reply}")?;
    }
    Ok(())
}
