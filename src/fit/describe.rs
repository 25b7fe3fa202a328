//! A fit in words, and as a file.

use gridcheck_operations::text::listed;
use gridcheck_spec::GameRules;
use gridcheck_spec::game_rules::Key;

use super::choose::Fit;

/// By this line a file is known to be one that `fit` may replace.
pub const FIRST_LINE: &str = "# Written by `gridcheck fit`.";

impl Fit {
    /// Such as "thin line, either direction, d² < r²".
    pub fn summary(&self) -> String {
        let rules = &self.rules;
        let is_told = |key: Key| key.applies(rules) && (is_changed(key, rules) || key == Key::SightDirection);
        let summary =
            listed(Key::ALL.iter().copied().filter(|&key| is_told(key)).map(|key| phrase(key, &key.get(rules))));
        if summary.is_empty() { "that of the specifications".into() } else { summary }
    }

    /// A sentence for each key that has several values that fit, and one for all those that no answer bears on.
    pub fn undecided(&self) -> Vec<String> {
        let keys = || Key::ALL.iter().copied().filter(|key| key.applies(&self.rules));
        let tied = keys().filter_map(|key| Some(format!("{}: {}", key.name(), self.tie(key)?)));
        let unasked = listed(keys().filter(|key| !self.best.contains_key(key)).map(Key::name));
        tied.chain((!unasked.is_empty()).then(|| format!("{unasked}: no answer bears on these"))).collect()
    }

    fn tie(&self, key: Key) -> Option<String> {
        let values = self.best.get(&key).filter(|values| values.len() > 1)?;
        Some(format!("the answers fit {} alike", values.join(" and ")))
    }

    pub fn why_far(&self) -> Option<String> {
        (!self.far.is_empty()).then(|| format!("No rule set is near: the nearest is wrong on {}.", listed(&self.far)))
    }

    /// Every key that the answers decide, with its meaning. The others are named in comments.
    pub fn to_toml(&self) -> String {
        let mut text = format!("{FIRST_LINE} Use it with `gridcheck check --ruleset`.\n");
        text.extend(self.why_far().map(|why| format!("# {why}\n")));
        text += "format = 1\n";
        for &key in Key::ALL.iter().filter(|key| key.applies(&self.rules)) {
            if is_changed(key, &self.rules) || self.best.get(&key).is_some_and(|values| values.len() == 1) {
                text += &format!("\n{}", key.to_toml(&self.rules));
            }
        }
        let undecided = self.undecided();
        text.extend(
            (!undecided.is_empty()).then_some("\n# Not decided. A key that is not set above has its default.\n"),
        );
        text.extend(undecided.iter().map(|sentence| format!("# {sentence}.\n")));
        text
    }
}

fn is_changed(key: Key, rules: &GameRules) -> bool {
    rules.changed_keys().any(|changed| changed == key)
}

fn phrase(key: Key, value: &str) -> String {
    match (key, value) {
        (Key::SightLine, "thin" | "nudged") => format!("{value} line"),
        (Key::SightLine, _) => format!("{value} sight"),
        (Key::SightEye, _) => format!("an eye of {value}/8"),
        (Key::SightDirection, "both") => "both directions".into(),
        (Key::SightDirection, _) => format!("{value} direction"),
        (Key::FogShape, "circle") => "d² ≤ r²".into(),
        (Key::FogShape, "circle-open") => "d² < r²".into(),
        (Key::FogShape, "circle-half") => "d² ≤ r² + r".into(),
        (Key::FogShape, "circle-next") => "d < r + 1".into(),
        (Key::FogShape, _) => format!("a {value} view"),
        (Key::MovesDiagonalCost, _) => format!("diagonals cost {}", value.replace("sqrt2", "√2")),
        (Key::TraceLine, _) => format!("{value} traced lines"),
        (Key::HexCoordinates, _) => format!("{value} offset hexes"),
        _ => format!("{} = {value}", key.name()),
    }
}
