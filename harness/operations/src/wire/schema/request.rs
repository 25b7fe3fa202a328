//! The requests.

use gridcheck_spec::Cell;
use schemars::JsonSchema;

use super::BasicInput;
use crate::case::schema::{AnyKind, RowsWithCosts};
use crate::case::{Number, Step};

#[derive(JsonSchema)]
pub struct Corner {
    /// The coordinates of the board's first cell, unless they are (0,0).
    #[schemars(skip_serializing_if = "is_absent")]
    pub corner: Cell,
}

#[derive(JsonSchema)]
#[schemars(rename = "request", tag = "op", rename_all = "kebab-case")]
pub enum Request {
    Line(BasicInput),
    Path(BasicInput),
    Neighbours {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        width: i32,
        height: i32,
        at: Cell,
    },
    Distance {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        width: i32,
        height: i32,
        from: Cell,
        to: Cell,
    },
    Position {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        width: i32,
        height: i32,
        size: Number,
        at: Cell,
    },
    Pick {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        width: i32,
        height: i32,
        size: Number,
        world: [Number; 2],
    },
    Reach {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        #[schemars(skip_serializing_if = "is_absent")]
        map: RowsWithCosts,
        from: Cell,
        steps: i32,
    },
    Sight {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        #[schemars(skip_serializing_if = "is_absent")]
        map: RowsWithCosts,
        from: Cell,
        to: Cell,
    },
    Fov {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        #[schemars(skip_serializing_if = "is_absent")]
        map: RowsWithCosts,
        from: Cell,
        radius: i32,
    },
    Script {
        script: Vec<Step>,
    },
    Route {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        #[schemars(skip_serializing_if = "is_absent")]
        map: RowsWithCosts,
        from: Cell,
        to: Cell,
    },
    Field {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        #[schemars(skip_serializing_if = "is_absent")]
        map: RowsWithCosts,
        from: Cell,
    },
    Trace {
        kind: AnyKind,
        #[schemars(flatten)]
        corner: Corner,
        width: i32,
        height: i32,
        from: Cell,
        to: Cell,
    },
}
