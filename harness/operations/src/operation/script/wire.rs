//! Reading a script and its transcript, within their limits.

use serde_json::value::RawValue;

use super::size::measure;
use crate::case::{Script, Step, Transcript, Value};
use crate::definition::fields::{WireError, build, too_many};
use crate::definition::size::MAX_STEPS;
use crate::definition::{Fields, Parsed};
use crate::text::{printable, shorten, thousands};

/// A few results too many are a wrong answer, which says more than that the reply is malformed.
const SPARE_RESULTS: usize = 64;

pub(super) fn read_script(fields: &Fields<'_>) -> Parsed<Script> {
    let (mut steps, mut count, mut refusal) = (Vec::new(), 0, None);
    let read = fields.each("script", |raw: &RawValue| {
        let step = build("script", raw.get()).inspect_err(|error| refusal = Some(error.clone()))?;
        count += with_inside(&step);
        steps.push(step);
        if count > MAX_STEPS {
            let error =
                WireError(format!("the script has more than the limit of {} steps", thousands(MAX_STEPS as u64)));
            return Err(refusal.insert(error).clone());
        }
        Ok(())
    });
    read.map_err(|error| refusal.unwrap_or(error))?;
    let script = Script::try_from(steps)
        .map_err(|cause| WireError(format!("the field `script`: {}", printable(&shorten(&cause, 200)))))?;
    if script.all_steps().into_iter().any(|step| matches!(step, Step::CreateBlockers { map, .. } if map.has_costs())) {
        return Err(WireError("the `map` of blockers has a cost, but their cells are only '.' and '#'".into()));
    }
    Ok(script)
}

fn with_inside(step: &Step) -> usize {
    1 + step.inside().iter().map(with_inside).sum::<usize>()
}

pub(super) fn read_transcript(script: &Script, fields: &Fields<'_>) -> Parsed<Transcript> {
    let mut transcript = Transcript { results: Vec::new(), error: fields.optional("error")? };
    let (most, mut cells_left) = (2 * script.all_steps().len() + SPARE_RESULTS, measure(script).reply);
    fields.each("results", |result: Option<Fields<'_>>| {
        transcript.results.push(result.map_or(Ok(Value::Nothing), |result| read_result(&result, &mut cells_left))?);
        if transcript.results.len() > most { Err(too_many(most, "result")) } else { Ok(()) }
    })?;
    Ok(transcript)
}

/// A result is known by its field, not by its step. A module that skips a callback gives results that are out of
/// step with the script, and that is a wrong answer, not a malformed one.
fn read_result(fields: &Fields<'_>, cells_left: &mut usize) -> Parsed<Value> {
    const NAMES: [&str; 8] = ["cells", "steps", "world", "cell", "visible", "state", "count", "repeated"];
    let Some(name) = NAMES.into_iter().find(|name| fields.has(name)) else { return Ok(Value::Nothing) };
    Ok(match name {
        "cells" => Value::Cells(fields.cells(name, *cells_left).inspect(|cells| *cells_left -= cells.len())?),
        "steps" => Value::Steps(fields.whole(name)?),
        "world" => Value::World(fields.point(name)?),
        "cell" => Value::Cell(fields.picked(name)?),
        "visible" => Value::Visible(fields.get(name)?),
        "state" => Value::State(fields.get(name)?),
        "count" => Value::Count(fields.whole(name)?),
        _ => Value::Samples { repeated: fields.get("repeated")?, outside: fields.get("outside")? },
    })
}
