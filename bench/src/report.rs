//! The results, as Markdown tables and as a chart.

use crate::work::{Comparison, Heat, OURS, Work};

/// A comparison over all the maps. Times and `ratio` are geometric means.
pub struct Row {
    work: String,
    peers: &'static str,
    nanos: [f64; 2],
    ratio: f64,
    worst: f64,
    target: Option<f64>,
    floor: Option<f64>,
}

impl Row {
    pub fn new(work: &Work, comparison: &Comparison, heats: &[Heat]) -> Self {
        let pairs: Vec<_> = heats.iter().map(|heat| heat.pair(comparison)).collect();
        let mean =
            |side: usize| (pairs.iter().map(|pair| pair[side].nanos.ln()).sum::<f64>() / pairs.len() as f64).exp();
        Self {
            work: if comparison.ours == OURS {
                work.name.clone()
            } else {
                format!("{}, {}", work.name, comparison.ours)
            },
            peers: if comparison.peer != Comparison::FASTEST {
                comparison.peer
            } else if heats[0].peers.len() > 1 {
                "the fastest"
            } else {
                heats[0].peers[0].name
            },
            nanos: [mean(0), mean(1)],
            ratio: mean(1) / mean(0),
            worst: pairs.iter().map(|[ours, peer]| peer.nanos / ours.nanos).fold(f64::INFINITY, f64::min),
            target: comparison.target,
            floor: comparison.floor,
        }
    }

    fn missed(&self) -> bool {
        self.target.is_some_and(|target| target > self.ratio) || self.floor.is_some_and(|floor| floor > self.worst)
    }
}

pub fn print_summary(rows: &[Row]) {
    println!("| work | against | ours, ns | theirs, ns | ratio | worst map | target |");
    println!("| --- | --- | ---: | ---: | ---: | ---: | --- |");
    for row @ Row { work, peers, nanos: [ours, theirs], ratio, worst, .. } in rows {
        let parts =
            [row.target.map(|target| format!("{target}×")), row.floor.map(|floor| format!("{floor}× on every map"))];
        let target = match Vec::from_iter(parts.into_iter().flatten()).join(", and ") {
            none if none.is_empty() => "none".into(),
            target => format!("{target}: {}", if row.missed() { "**missed**" } else { "met" }),
        };
        println!("| {work} | {peers} | {ours:.0} | {theirs:.0} | {ratio:.2}× | {worst:.2}× | {target} |");
    }
}

pub fn print_heats(work: &Work, heats: &[Heat]) {
    let names: Vec<_> = heats.iter().map(|heat| heat.map.as_str()).collect();
    println!("| {}, ns | {} |\n| --- |{}", work.name, names.join(" | "), " ---: |".repeat(names.len()));
    let columns: Vec<_> = heats.iter().map(|heat| [&heat.ours[..], &heat.peers].concat()).collect();
    for (index, runner) in columns[0].iter().enumerate() {
        let times: Vec<_> = columns.iter().map(|column| format!("{:.0}", column[index].nanos)).collect();
        println!("| {} | {} |", runner.name, times.join(" | "));
    }
    println!();
}

/// A bar for each row whose target is to beat another library, on a logarithmic scale. No text in it comes from a file.
pub fn chart(rows: &[Row]) -> String {
    let rows: Vec<_> = rows.iter().filter(|row| row.target.or(row.floor).is_some_and(|target| target >= 1.0)).collect();
    let (place, bottom) = (|ratio: f64| 340.0 + 60.0 * ratio.clamp(0.5, 128.0).log2(), 40 + 22 * rows.len());
    let mut parts = vec![format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 {}" font-family="sans-serif" font-size="12">
<title>Speed of gridcheck-fast, as a multiple of its peers' speed</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="410" y="20" text-anchor="middle" font-size="14">Times as fast as the peer. A black mark is the target; an orange bar missed it.</text>"##,
        bottom + 26
    )];
    for ratio in [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0] {
        let (x, y) = (place(ratio), bottom + 16);
        parts.push(format!(r##"<path d="M{x:.0} 34V{bottom}" stroke="#ddd"/><text x="{x:.0}" y="{y}" text-anchor="middle">{ratio}×</text>"##));
    }
    for (index, row) in rows.iter().enumerate() {
        let (top, baseline) = (40 + 22 * index, 52 + 22 * index);
        let [start, end, target] = [1.0, row.ratio, row.target.unwrap_or(1.0)].map(place);
        let colour = if row.missed() { "#e08a2e" } else { "#3b7dbf" };
        let peer = if row.peers == "the fastest" { String::new() } else { format!(", against {}", row.peers) };
        parts.extend([
            format!(r#"<text x="325" y="{baseline}" text-anchor="end">{}{peer}</text>"#, row.work),
            format!(r#"<path d="M{start:.0} {top}H{end:.0}v16H{start:.0}z" fill="{colour}"/>"#),
            format!(r##"<path d="M{target:.0} {}v20" stroke="#000" stroke-width="2"/>"##, top - 2),
            format!(r#"<text x="{:.0}" y="{baseline}">{:.1}×</text>"#, end.max(target) + 6.0, row.ratio),
        ]);
    }
    parts.join("\n") + "\n</svg>\n"
}
