//! A rule set inside a report or a saved case: `{"format":1,"sight.line":"thin"}`, with the changed keys only.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GameRules, check_format};

impl Serialize for GameRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1 + self.changed_keys().count()))?;
        map.serialize_entry("format", &Self::FORMAT)?;
        for key in self.changed_keys() {
            map.serialize_entry(key.name(), &key.get(self))?;
        }
        map.end()
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a value in a rule set is a string or a number")]
enum Value {
    Text(String),
    Number(f64),
}

impl Value {
    fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
        }
    }
}

impl<'de> Deserialize<'de> for GameRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut settings = BTreeMap::<String, Value>::deserialize(deserializer)?;
        check_format(settings.remove("format").map(Value::into_text).as_deref()).map_err(Error::custom)?;
        let set = |rules: Self, (key, value): (String, Value)| rules.with(&key, &value.into_text());
        settings.into_iter().try_fold(Self::default(), set).map_err(Error::custom)
    }
}
