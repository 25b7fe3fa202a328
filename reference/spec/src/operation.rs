//! Where each operation is specified, and how an [`Op`] maps to an [`Operation`].

use crate::{Op, Operation, Spec};

impl Operation {
    /// The specification that defines this operation, or on whose boards gridcheck defines it.
    pub const fn spec(self) -> Spec {
        match self {
            Self::Line => Spec::ThinLine,
            Self::Path => Spec::BoundedPath,
            Self::Neighbours
            | Self::Distance
            | Self::Position
            | Self::Pick
            | Self::Reach
            | Self::Sight
            | Self::Fov
            | Self::Script
            | Self::Route
            | Self::Field
            | Self::Trace => Spec::BlitzGrids,
        }
    }

    /// The same operation as an [`Op`], if it is one of those ten.
    pub(crate) fn to_op(self) -> Option<Op> {
        Op::ALL.iter().copied().find(|op| op.operation() == self)
    }
}

impl Op {
    /// The specification that defines this operation.
    pub const fn spec(self) -> Spec {
        self.operation().spec()
    }

    const fn operation(self) -> Operation {
        match self {
            Self::Line => Operation::Line,
            Self::Path => Operation::Path,
            Self::Neighbours => Operation::Neighbours,
            Self::Distance => Operation::Distance,
            Self::Position => Operation::Position,
            Self::Pick => Operation::Pick,
            Self::Reach => Operation::Reach,
            Self::Sight => Operation::Sight,
            Self::Fov => Operation::Fov,
            Self::Script => Operation::Script,
        }
    }
}

impl From<Op> for Operation {
    #[inline]
    fn from(op: Op) -> Self {
        op.operation()
    }
}
