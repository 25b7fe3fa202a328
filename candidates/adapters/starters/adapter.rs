//! A gridcheck adapter. Run: `rustc -O adapter.rs && gridcheck check -- ./adapter`

// ---- YOUR CODE: make these two functions call your own. rows[y][x] is b'#' for a wall. ----
fn sight(rows: &[&[u8]], [mut x, mut y]: [i32; 2], to: [i32; 2]) -> bool {
    let wall = |x: i32, y: i32| rows[y as usize][x as usize] == b'#';
    let (dx, dy) = ((to[0] - x).abs(), (to[1] - y).abs());
    let (step_x, step_y) = ((to[0] - x).signum(), (to[1] - y).signum());
    let mut lead = dx - dy; // Which side of this cell the line leaves by; at 0 it leaves by the corner.
    while [x, y] != to {
        (x, y, lead) = match lead {
            1.. => (x + step_x, y, lead - 2 * dy),
            0 if wall(x + step_x, y) || wall(x, y + step_y) => return false,
            0 => (x + step_x, y + step_y, 2 * (dx - dy)),
            _ => (x, y + step_y, lead + 2 * dx),
        };
        if wall(x, y) {
            break;
        }
    }
    [x, y] == to
}

fn fov(rows: &[&[u8]], from: [i32; 2], radius: i32) -> Vec<[i32; 2]> {
    let near = |centre: i32, side: usize| (centre - radius).max(0)..(centre + radius + 1).min(side as i32);
    let cells = near(from[1], rows.len()).flat_map(|y| near(from[0], rows[0].len()).map(move |x| [x, y]));
    cells.filter(|&to| sight(rows, from, to)).collect()
}

// ---- THE ADAPTER: declare what you answer. Print your own messages with eprintln!. ----
fn main() {
    // println! flushes at the end of each line.
    println!(r#"{{"protocol":1,"name":"my-rust","ops":["sight","fov"],"kinds":["square8"],"validates":false}}"#);
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let rows: Vec<&[u8]> = items(&line, "map").map(str::as_bytes).collect();
        let numbers = |key| items(&line, key).map_while(|item| item.parse().ok()).collect::<Vec<i32>>();
        let cell = |key| [numbers(key)[0], numbers(key)[1]];
        match items(&line, "op").next() {
            Some("sight") => println!(r#"{{"visible":{}}}"#, sight(&rows, cell("from"), cell("to"))),
            _ => println!(r#"{{"cells":{:?}}}"#, fov(&rows, cell("from"), numbers("radius")[0])),
        }
    }
}

/// The items of a list, or a single value and what follows it. Requests are compact JSON, with no spaces.
fn items<'a>(line: &'a str, key: &str) -> impl Iterator<Item = &'a str> {
    let (_, rest) = line.split_once(&format!("\"{}\":", key)).expect("the request has this field");
    rest[..rest.find([']', '}']).unwrap_or(0)].split(',').map(|item| item.trim_matches(['[', '"']))
}
