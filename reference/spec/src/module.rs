//! `blitz-grids` as a Blitz program sees it: handles, explicit deletion, and callbacks that can call back in.

use crate::{Cell, Point, RuntimeError, Visibility};

/// A grid, view, set or blockers object. It can be copied, and it outlives what it names.
///
/// A module chooses the numbers, except that 0 is Null. A handle of the wrong type is an
/// [`InvalidHandle`](RuntimeError::InvalidHandle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(pub u64);

impl Handle {
    /// Names nothing. As blockers, it is an empty board.
    pub const NULL: Self = Self(0);
}

/// The game's `Blocked` method. It is handed the module, since it may call it again. An error that it returns ends
/// the query with that error.
pub type Blocked<'a> = dyn FnMut(&mut dyn Module, Cell) -> Result<bool, RuntimeError> + 'a;

/// The commands of `blitz-grids`. An error ends the program, so nothing is called after one.
///
/// A query takes the `blockers` object, whose lifetime the module guards, and that object's `blocked` method, which
/// it must not call when `blockers` is Null.
pub trait Module {
    /// `CreateGrid`. `kind` is an index into [`Kind::ALL`](crate::Kind::ALL), or invalid. `size` may be left out.
    fn create_grid(&mut self, kind: i32, width: i32, height: i32, size: Option<f64>) -> Result<Handle, RuntimeError>;

    /// `CreateVisibility`.
    fn create_view(&mut self, grid: Handle) -> Result<Handle, RuntimeError>;

    /// `New`, of a type that implements `Blockers`.
    fn create_blockers(&mut self) -> Handle;

    /// `Delete`.
    fn delete(&mut self, object: Handle) -> Result<(), RuntimeError>;

    /// `CellPosition`.
    fn position(&mut self, grid: Handle, at: Cell) -> Result<Point, RuntimeError>;

    /// `CellAt`, with `None` for a miss.
    fn pick(&mut self, grid: Handle, world: Point) -> Result<Option<Cell>, RuntimeError>;

    /// `CellDistance`.
    fn distance(&mut self, grid: Handle, from: Cell, to: Cell) -> Result<i32, RuntimeError>;

    /// `Neighbours`, which makes a set.
    fn neighbours(&mut self, grid: Handle, at: Cell) -> Result<Handle, RuntimeError>;

    /// `ReachableCells`, which makes a set.
    fn reach(
        &mut self,
        grid: Handle,
        from: Cell,
        steps: i32,
        blockers: Handle,
        blocked: &mut Blocked<'_>,
    ) -> Result<Handle, RuntimeError>;

    /// `LineOfSight`.
    fn sight(
        &mut self,
        grid: Handle,
        from: Cell,
        to: Cell,
        blockers: Handle,
        blocked: &mut Blocked<'_>,
    ) -> Result<bool, RuntimeError>;

    /// `UpdateVisibility`.
    fn update(
        &mut self,
        view: Handle,
        from: Cell,
        radius: i32,
        blockers: Handle,
        blocked: &mut Blocked<'_>,
    ) -> Result<(), RuntimeError>;

    /// `CellVisibility`.
    fn visibility(&mut self, view: Handle, at: Cell) -> Result<Visibility, RuntimeError>;

    /// `CellSet.Count`.
    fn count(&mut self, set: Handle) -> Result<i32, RuntimeError>;

    /// `CellSet.CopyCell`.
    fn copy_cell(&mut self, set: Handle, index: i32) -> Result<Cell, RuntimeError>;
}
