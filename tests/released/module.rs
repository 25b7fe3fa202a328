//! A user's `Module`: it has the released methods and no others.

use gridcheck::{Blocked, Cell, Handle, Module, Point, RuntimeError, Visibility};

type Outcome<T> = Result<T, RuntimeError>;

/// Passes each call on to another module.
pub struct Wrapper(pub Box<dyn Module>);

macro_rules! pass_on {
    ($($method:ident($($argument:ident: $type:ty),*) -> $result:ty;)+) => {
        $(fn $method(&mut self, $($argument: $type),*) -> $result {
            self.0.$method($($argument),*)
        })+
    };
}

impl Module for Wrapper {
    pass_on! {
        create_grid(kind: i32, width: i32, height: i32, size: Option<f64>) -> Outcome<Handle>;
        create_view(grid: Handle) -> Outcome<Handle>;
        create_blockers() -> Handle;
        delete(object: Handle) -> Outcome<()>;
        position(grid: Handle, at: Cell) -> Outcome<Point>;
        pick(grid: Handle, world: Point) -> Outcome<Option<Cell>>;
        distance(grid: Handle, from: Cell, to: Cell) -> Outcome<i32>;
        neighbours(grid: Handle, at: Cell) -> Outcome<Handle>;
        reach(grid: Handle, from: Cell, steps: i32, blockers: Handle, blocked: &mut Blocked<'_>) -> Outcome<Handle>;
        sight(grid: Handle, from: Cell, to: Cell, blockers: Handle, blocked: &mut Blocked<'_>) -> Outcome<bool>;
        update(view: Handle, from: Cell, radius: i32, blockers: Handle, blocked: &mut Blocked<'_>) -> Outcome<()>;
        visibility(view: Handle, at: Cell) -> Outcome<Visibility>;
        count(set: Handle) -> Outcome<i32>;
        copy_cell(set: Handle, index: i32) -> Outcome<Cell>;
    }
}

#[test]
fn a_callback_is_handed_the_module() -> Outcome<()> {
    use gridcheck::Implementation;

    let mut module = Wrapper(gridcheck_model::Reference.module().unwrap());
    let (grid, blockers) = (module.create_grid(0, 3, 1, None)?, module.create_blockers());
    let Handle(number) = grid;
    let ends = (Cell::new(0, 0), Cell::new(2, 0));
    let mut blocked = |module: &mut dyn Module, cell: Cell| Ok(module.distance(Handle(number), ends.0, cell)? == 1);
    assert!(!module.sight(grid, ends.0, ends.1, blockers, &mut blocked)?);
    Ok(())
}
