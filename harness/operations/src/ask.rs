//! Puts a case to an [`Implementation`].

use gridcheck_spec::{Answer, Board, Implementation, Kind, RuntimeError};

use crate::case::{Case, GridArgs, Lookup, Query, Reply, Routine, Value};
use crate::driver::run_script;

/// Fills `reply`, and keeps its buffers.
#[inline]
pub fn ask(implementation: &mut dyn Implementation, case: &Case, reply: &mut Reply) {
    reply.clear();
    if let Err(refusal) = answer(implementation, case, reply) {
        reply.value = refusal.into();
    }
}

#[inline]
fn answer(implementation: &mut dyn Implementation, case: &Case, reply: &mut Reply) -> Answer<()> {
    match case {
        Case::Basic(Routine::Line, input) => {
            reply.value = Value::Line(implementation.line(reply.after.insert(*input))?)
        }
        Case::Basic(Routine::Path, input) => {
            reply.value = Value::Path(implementation.path(reply.after.insert(*input))?)
        }
        Case::Topology(layout, lookup) => {
            let Some(_) = layout.kind else { return create_invalid_kind(implementation, *layout) };
            let grid = layout.grid();
            reply.value = match *lookup {
                Lookup::Neighbours(at) => {
                    let mut cells = reply.buffer();
                    implementation.neighbours(grid, at, &mut cells)?;
                    Value::Cells(cells)
                }
                Lookup::Distance(from, to) => Value::Steps(implementation.distance(grid, from, to)?),
                Lookup::Position(at) => Value::World(implementation.position(grid, at)?),
                Lookup::Pick(world) => Value::Cell(implementation.pick(grid, world)?),
            };
        }
        Case::Terrain(scene, query) => {
            let Some(kind) = scene.kind else { return create_invalid_kind(implementation, scene.grid_args()) };
            if let Query::Sight(to) = *query {
                let mut board = Board::new(kind, &scene.map, &mut reply.sampled);
                reply.value = Value::Visible(implementation.sight(&mut board, scene.from, to)?);
            } else if let Query::Reach(range) | Query::Fov(range) = *query {
                let mut cells = reply.buffer();
                let mut board = Board::new(kind, &scene.map, &mut reply.sampled);
                match query {
                    Query::Reach(_) => implementation.reach(&mut board, scene.from, range, &mut cells)?,
                    _ => implementation.fov(&mut board, scene.from, range, &mut cells)?,
                }
                reply.value = Value::Cells(cells);
            }
        }
        Case::Script(script) => {
            reply.value = Value::Transcript(run_script(script, &mut *implementation.module()?).transcript);
        }
    }
    Ok(())
}

/// A module that takes the invalid kind leaves the reply empty, which is a wrong answer. Without a module there is
/// only the type `Kind`, which has rejected the name already.
fn create_invalid_kind(implementation: &mut dyn Implementation, layout: GridArgs) -> Answer<()> {
    let mut module = implementation.module().map_err(|_| RuntimeError::InvalidKind)?;
    module.create_grid(Kind::ALL.len() as i32, layout.width, layout.height, Some(layout.size))?;
    Ok(())
}
