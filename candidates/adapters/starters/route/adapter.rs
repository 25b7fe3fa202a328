//! A gridcheck adapter for a pathfinder. Run: `rustc -O adapter.rs && gridcheck check -- ./adapter`
use std::{cmp::Reverse, collections::BinaryHeap};

// ---- YOUR CODE: make this function call your own. costs[y][x] is what it costs to enter, or None for a wall. ----
/// Any cheapest route, with both ends. This is Dijkstra's search, in which the first way into a cell is the cheapest.
fn route(costs: &[Vec<Option<u32>>], from: [usize; 2], to: [usize; 2]) -> Option<Vec<[usize; 2]>> {
    let mut parent = vec![vec![None; costs[0].len()]; costs.len()];
    let mut queue = BinaryHeap::from([(Reverse(0), from)]);
    while to != from && parent[to[1]][to[0]].is_none() {
        let (Reverse(spent), [x, y]) = queue.pop()?;
        let near = |centre: usize, side: usize| centre.saturating_sub(1)..side.min(centre + 2);
        for (u, v) in near(y, costs.len()).flat_map(|v| near(x, costs[0].len()).map(move |u| (u, v))) {
            // A diagonal step costs the same as any other, and cuts no corner.
            let is_legal = costs[y][u].is_some() && costs[v][x].is_some();
            if let Some(cost) = costs[v][u].filter(|_| is_legal && [u, v] != from && parent[v][u].is_none()) {
                parent[v][u] = Some([x, y]);
                queue.push((Reverse(spent + cost), [u, v]));
            }
        }
    }
    let mut cells: Vec<_> = std::iter::successors(Some(to), |&[x, y]| parent[y][x]).collect();
    cells.reverse();
    Some(cells)
}

// ---- THE ADAPTER: declare what you answer. Print your own messages with eprintln!. ----
fn main() {
    // Without costs, a map has only . and #. With keeps_map, a request has no map if it is that of the one before.
    print!(r#"{{"protocol":1,"name":"my-rust","ops":["route"],"kinds":["square8"],"validates":false,"#);
    println!(r#""costs":true,"keeps_map":true}}"#); // println! flushes at the end of each line.
    let mut costs: Vec<Vec<_>> = Vec::new();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        if let Some(rows) = items(&line, "map") {
            costs = rows.iter().map(|row| row.replace('.', "1").chars().map(|c| c.to_digit(10)).collect()).collect();
        }
        let cell = |key| [0, 1].map(|axis| items(&line, key).expect("a cell")[axis].parse().expect("a number"));
        match route(&costs, cell("from"), cell("to")) {
            Some(cells) => println!(r#"{{"cells":{:?}}}"#, cells),
            None => println!(r#"{{"cells":null}}"#),
        }
    }
}

/// The items of a list, if the request has it. Requests are compact JSON, with no spaces.
fn items<'a>(line: &'a str, key: &str) -> Option<Vec<&'a str>> {
    let (list, _) = line.split_once(&format!("\"{}\":[", key))?.1.split_once(']')?;
    Some(list.split(',').map(|item| item.trim_matches('"')).collect())
}
