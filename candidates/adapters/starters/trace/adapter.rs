//! A gridcheck adapter for a line of cells. Run: `rustc -O adapter.rs && gridcheck check -- ./adapter`

// ---- YOUR CODE: make this function call your own. ----
/// The cells of the line in order, with both ends.
fn trace([x, y]: [i32; 2], to: [i32; 2]) -> Vec<[i32; 2]> {
    let (dx, dy) = (to[0] - x, to[1] - y);
    let steps = dx.abs().max(dy.abs());
    // A tie rounds away from the start. The rule set trace.line = "nearest" allows either way.
    let part = |distance: i32, step: i32| (2 * distance * step + distance.signum() * steps) / (2 * steps.max(1));
    (0..=steps).map(|step| [x + part(dx, step), y + part(dy, step)]).collect()
}

// ---- THE ADAPTER: declare what you answer. Print your own messages with eprintln!. ----
fn main() {
    // println! flushes at the end of each line.
    println!(r#"{{"protocol":1,"name":"my-rust","ops":["trace"],"kinds":["square8"],"validates":false}}"#);
    for line in std::io::stdin().lines().map_while(Result::ok) {
        println!(r#"{{"cells":{:?}}}"#, trace(cell(&line, "from"), cell(&line, "to")));
    }
}

/// The cell after a key. Requests are compact JSON, with no spaces.
fn cell(line: &str, key: &str) -> [i32; 2] {
    let (_, rest) = line.split_once(&format!("\"{}\":[", key)).expect("the request has this field");
    let mut numbers = rest.split([',', ']']).map_while(|item| item.parse().ok());
    [numbers.next().expect("an x"), numbers.next().expect("a y")]
}
