//! Serves one algorithm of a public crate. Run: `gridcheck laws -- adapter hexx`

mod offset_hexes;
mod views;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[derive(Serialize)]
struct View {
    cells: Vec<views::Cell>,
}

fn main() -> io::Result<()> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    if let Some(&(name, kind, fov)) = views::ALGORITHMS.iter().find(|(name, ..)| *name == wanted) {
        let hello = json!({"name": name, "ops": ["fov"], "kinds": [kind]});
        serve(hello, |request| View { cells: fov(&request) })
    } else if let Some(&(name, mode, ops)) = offset_hexes::ALGORITHMS.iter().find(|(name, ..)| *name == wanted) {
        let (kinds, limits) = (["hex-pointy", "hex-flat"], json!({"range": offset_hexes::LARGEST_RANGE}));
        let hello = json!({"name": name, "ops": ops, "kinds": kinds, "negative": true, "limits": limits});
        serve(hello, |request| offset_hexes::answer(mode, &request))
    } else {
        let views = views::ALGORITHMS.map(|(name, ..)| name).join(", ");
        eprintln!("name one algorithm: {views}, {}", offset_hexes::ALGORITHMS.map(|(name, ..)| name).join(", "));
        std::process::exit(2);
    }
}

fn serve<Request: DeserializeOwned, Reply: Serialize>(
    mut hello: Value,
    answer: impl Fn(Request) -> Reply,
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
