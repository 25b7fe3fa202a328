//! Making, finding and deleting objects, and saying which are busy.

use gridcheck_fast::Layout;
use gridcheck_spec::{Handle, RuntimeError};

use super::{Fault, Sort, Thing, World};

pub(super) fn refuse(condition: bool, error: RuntimeError) -> Result<(), RuntimeError> {
    if condition { Err(error) } else { Ok(()) }
}

impl World {
    pub(super) fn add(&mut self, sort: Sort, grid: Option<Handle>, layout: Option<Layout>) -> Handle {
        let is_free = |thing: &Thing| !thing.live && thing.sort == sort;
        let free = (self.fault == Fault::SlotsReused).then(|| self.things.iter().position(is_free)).flatten();
        let place = free.unwrap_or(self.things.len());
        let (handle, (cells, fog, sightings, answers, uses)) = (Handle(place as u64 + 1), Default::default());
        let thing =
            Thing { sort, live: true, grid: grid.unwrap_or(handle), layout, cells, fog, sightings, answers, uses };
        self.things.splice(place..self.things.len().min(place + 1), [thing]);
        handle
    }

    /// Deleted or not.
    pub(super) fn slot(&mut self, handle: Handle) -> Option<&mut Thing> {
        self.things.get_mut(handle.0.checked_sub(1)? as usize)
    }

    pub(super) fn get(&mut self, handle: Handle, sort: Sort) -> Result<&mut Thing, RuntimeError> {
        self.slot(handle).filter(|thing| thing.live && thing.sort == sort).ok_or(RuntimeError::InvalidHandle)
    }

    /// The grid of an object, and its layout.
    pub(super) fn board(&mut self, handle: Handle, sort: Sort) -> Result<(Handle, Layout), RuntimeError> {
        let thing = self.get(handle, sort)?;
        Ok((thing.grid, thing.layout.ok_or(RuntimeError::InvalidHandle)?))
    }

    pub(super) fn is_busy(&self, grid: Handle) -> bool {
        match self.fault {
            Fault::OneLock => !self.queries.is_empty(),
            Fault::InnermostOnly => self.queries.last().is_some_and(|query| query[0] == grid),
            _ => self.stuck.contains(&grid) || self.is_in_query(grid),
        }
    }

    pub(super) fn is_in_query(&self, handle: Handle) -> bool {
        self.queries.as_flattened().contains(&handle)
    }

    /// Rejects a call on a busy grid that only the `fault` would reject.
    pub(super) fn overguard(&self, fault: Fault, grid: Handle) -> Result<(), RuntimeError> {
        refuse(self.fault == fault && self.is_busy(grid), RuntimeError::Busy)
    }

    pub(super) fn remove(&mut self, handle: Handle) -> Result<(), RuntimeError> {
        let fault = self.fault;
        let Some(&mut Thing { sort, live, .. }) = self.slot(handle) else { return Ok(()) };
        if !live {
            return refuse(fault == Fault::DoubleDelete, RuntimeError::InvalidHandle);
        }
        let unguarded = [
            (Fault::GridUnguarded, Sort::Grid),
            (Fault::ViewUnguarded, Sort::View),
            (Fault::BlockersUnguarded, Sort::Blockers),
        ];
        refuse(self.is_in_query(handle) && !unguarded.contains(&(fault, sort)), RuntimeError::InUse)?;
        for thing in self.things.iter_mut().filter(|thing| thing.grid == handle) {
            match (thing.sort, fault) {
                (Sort::View, Fault::Cascades) | (Sort::Set, Fault::SetsDieWithGrid) => thing.live = false,
                (Sort::View, _) => refuse(thing.live || fault == Fault::ViewsNeverRelease, RuntimeError::InUse)?,
                _ => {}
            }
        }
        self.get(handle, sort)?.live = false;
        Ok(())
    }
}
