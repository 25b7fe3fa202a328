//! The variables of a listing. A C64 tells them apart by their first two characters, and makes each when it is first used.

use std::collections::BTreeMap;

use gridcheck_operations::text::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Single,
    Array,
    Function,
}

/// A name as the machine keeps it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub stem: String,
    /// `%` for a whole number, or `$` for a string.
    pub suffix: Option<char>,
    pub role: Role,
}

impl Name {
    /// A letter is left as it is, since the inputs and results are letters. Any other name is put in lower case, where
    /// it cannot be a keyword of BBC BASIC. Brandy's own `%` has 32 bits, so that is not used.
    pub fn on_brandy(&self) -> String {
        let stem = self.stem.to_lowercase();
        match self.suffix {
            None if stem.len() == 1 => self.stem.clone(),
            None => stem,
            Some('%') => stem + "_whole",
            Some(_) => stem + "$",
        }
    }
}

#[derive(Default)]
pub(super) struct Use {
    /// Each spelling, with the first line that has it.
    spellings: BTreeMap<String, u32>,
    pub subscripts: usize,
    /// Whether the routine has a `DIM` for it, or the listing a `DEF`.
    pub is_defined: bool,
}

#[derive(Default)]
pub(super) struct Names(pub BTreeMap<Name, Use>);

impl Names {
    pub fn note(&mut self, spelling: &str, suffix: Option<char>, role: Role, line: u32) -> Name {
        let name = Name { stem: spelling.chars().take(2).collect(), suffix, role };
        self.of(&name).spellings.entry(spelling.chars().chain(suffix).collect()).or_insert(line);
        name
    }

    pub fn of(&mut self, name: &Name) -> &mut Use {
        self.0.entry(name.clone()).or_default()
    }

    /// The names that differ on paper and not to the machine, in a sentence.
    pub fn collisions(&self) -> Option<String> {
        let collision = |usage: &Use| {
            let spellings: Vec<_> =
                usage.spellings.iter().map(|(name, line)| format!("{name} (line {line})")).collect();
            (spellings.len() > 1).then(|| format!("{} collide", spellings.join(" and ")))
        };
        let all = listed(self.0.values().filter_map(collision));
        (!all.is_empty()).then(|| format!("A C64 keeps only the first two characters of a name, so {all}."))
    }

    /// The statements that make each variable which neither a `DIM` nor one of the `made` does.
    pub fn declarations(&self, made: &[String]) -> Vec<String> {
        let declare = |(name, usage): (&Name, &Use)| {
            let (word, array) = (name.on_brandy(), format!("DIM {}(", name.on_brandy()));
            match name.role {
                Role::Single => Some(format!("{word}={}", if name.suffix == Some('$') { "\"\"" } else { "0" })),
                Role::Array if usage.is_defined || made.iter().any(|it| it.starts_with(&array)) => None,
                Role::Array => Some(format!("{array}{})", vec!["10"; usage.subscripts.max(1)].join(","))),
                Role::Function => None,
            }
        };
        self.0.iter().filter_map(declare).collect()
    }
}
