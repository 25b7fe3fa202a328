//! A gridcheck adapter for a distance field. Run: `rustc -O adapter.rs && gridcheck check -- ./adapter`
use std::{cmp::Reverse, collections::BinaryHeap};

// ---- YOUR CODE: make this function call your own. costs[y][x] is what it costs to enter, or None for a wall. ----
/// The least cost to each cell. This is Dijkstra's search, in which the first way into a cell is the cheapest.
fn field(costs: &[Vec<Option<u32>>], from: [usize; 2]) -> Vec<Vec<Option<u32>>> {
    let mut best = vec![vec![None; costs[0].len()]; costs.len()];
    best[from[1]][from[0]] = Some(0);
    let mut queue = BinaryHeap::from([(Reverse(0), from)]);
    while let Some((Reverse(spent), [x, y])) = queue.pop() {
        let near = |centre: usize, side: usize| centre.saturating_sub(1)..side.min(centre + 2);
        for (u, v) in near(y, costs.len()).flat_map(|v| near(x, costs[0].len()).map(move |u| (u, v))) {
            // A diagonal step costs the same as any other, and cuts no corner.
            let is_legal = u == x || v == y || (costs[y][u].is_some() && costs[v][x].is_some());
            if let Some(cost) = costs[v][u].filter(|_| is_legal && best[v][u].is_none()) {
                best[v][u] = Some(spent + cost);
                queue.push((Reverse(spent + cost), [u, v]));
            }
        }
    }
    best
}

// ---- THE ADAPTER: declare what you answer. Print your own messages with eprintln!. ----
fn main() {
    // Without costs, a map has only . and #. With keeps_map, a request has no map if it is that of the one before.
    print!(r#"{{"protocol":1,"name":"my-rust","ops":["field"],"kinds":["square8"],"validates":false,"#);
    println!(r#""costs":true,"keeps_map":true}}"#); // println! flushes at the end of each line.
    let mut costs: Vec<Vec<_>> = Vec::new();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        if let Some(rows) = items(&line, "map") {
            costs = rows.iter().map(|row| row.replace('.', "1").chars().map(|c| c.to_digit(10)).collect()).collect();
        }
        let cell = |key| [0, 1].map(|axis| items(&line, key).expect("a cell")[axis].parse().expect("a number"));
        let number = |cost: &Option<u32>| cost.map_or("null".to_string(), |cost| cost.to_string());
        let best = field(&costs, cell("from"));
        let rows: Vec<_> = best.iter().map(|row| row.iter().map(number).collect::<Vec<_>>().join(",")).collect();
        println!(r#"{{"costs":[[{}]]}}"#, rows.join("],["));
    }
}

/// The items of a list, if the request has it. Requests are compact JSON, with no spaces.
fn items<'a>(line: &'a str, key: &str) -> Option<Vec<&'a str>> {
    let (list, _) = line.split_once(&format!("\"{}\":[", key))?.1.split_once(']')?;
    Some(list.split(',').map(|item| item.trim_matches('"')).collect())
}
