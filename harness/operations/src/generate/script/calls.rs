//! Steps that use an object. Their arguments are valid: whether the object may be used is the caller's concern.

use gridcheck_model::grids::coordinates::neighbours;
use gridcheck_model::grids::sampling::{sampled_range, sampled_view};
use gridcheck_model::grids::sight::line_of_sight;
use gridcheck_spec::{Cell, Grid};

use super::Writer;
use super::objects::{Id, Object, Sort};
use crate::case::{Query, Step};
use crate::generate::draw::Draw;
use crate::generate::topology::plain_point;
use crate::wire::Number;

impl Writer<'_, '_> {
    /// One of the four calls that need no map.
    pub(super) fn lookup(&mut self, id: Id) {
        let (grid, board) = (self.name(id), self.objects[id].grid);
        let step = match self.bytes.within(0..=3) {
            0 => {
                self.neighbours(id);
                return;
            }
            1 => Step::Position { grid, at: self.bytes.cell(board) },
            2 => Step::Distance { grid, from: self.bytes.cell(board), to: self.bytes.cell(board) },
            _ => {
                let world = plain_point(self.bytes, board);
                Step::Pick { grid, world: [world.x, world.z].map(Number) }
            }
        };
        self.steps.push(step);
    }

    pub(super) fn neighbours(&mut self, id: Id) -> Id {
        let (grid, board) = (self.name(id), self.objects[id].grid);
        let at = self.bytes.cell(board);
        let set = self.make(Sort::Set, id, board, |r#as| Step::Neighbours { r#as, grid, at });
        self.objects[set].count = neighbours(&gridcheck_spec::GameRules::DEFAULT, board, at).count() as i32;
        set
    }

    /// Reads a view or a set.
    pub(super) fn read(&mut self, id: Id) {
        let (name, Object { sort, grid, count, .. }) = (self.name(id), &self.objects[id]);
        let step = match self.bytes.within(0..=2) {
            _ if *sort == Sort::View => Step::Visibility { view: name, at: self.bytes.cell(*grid) },
            0 => Step::Count { set: name },
            1 if *count > 0 => Step::CopyCell { set: name, index: self.bytes.within(0..=count - 1) },
            _ => Step::Cells { set: name },
        };
        self.steps.push(step);
    }

    /// An update of a view, or a range or sight test on a grid.
    pub(super) fn query(&mut self, subject: Id) {
        let blockers = if self.bytes.one_in(5) { self.null(Sort::Blockers) } else { self.blockers_for(subject) };
        self.query_with(subject, blockers);
    }

    pub(super) fn query_with(&mut self, subject: Id, blockers: Id) {
        let (from, query) = self.question(subject);
        self.write_query(subject, from, query, blockers, Vec::new());
    }

    /// A query on a roomy board that must make a callback, in which `inside` writes steps.
    pub(super) fn query_around(&mut self, subject: Id, inside: impl FnOnce(&mut Self)) {
        let Object { owner, grid, .. } = self.objects[subject];
        let blockers = self.blockers_for(subject);
        let (mut from, mut query) = self.question(subject);
        if !needs_map(grid, from, query) {
            from = Cell::default();
            query = match query {
                Query::Sight(_) => Query::Sight(Cell::new(grid.width - 1, grid.height - 1)),
                ranged => ranged.with_range(2),
            };
        }
        let before = std::mem::take(&mut self.steps);
        self.running.push([owner, subject, blockers]);
        inside(self);
        self.running.pop();
        let inside = std::mem::replace(&mut self.steps, before);
        self.write_query(subject, from, query, blockers, inside);
    }

    fn question(&mut self, subject: Id) -> (Cell, Query) {
        let Object { sort, grid, .. } = self.objects[subject];
        let from = self.bytes.cell(grid);
        let query = match sort {
            Sort::View => Query::Fov(0),
            _ if self.bytes.one_in(2) => return (from, Query::Sight(self.bytes.cell(grid))),
            _ => Query::Reach(0),
        };
        let limit = query.range_limit(grid.width, grid.height);
        (from, query.with_range(self.bytes.one_of(&[1, 2, 0, 3, 1, 2, 5, limit]).min(limit)))
    }

    pub(super) fn write_query(&mut self, subject: Id, from: Cell, query: Query, walls: Id, inside: Vec<Step>) {
        let (name, blockers) = (self.name(subject), self.name(walls));
        let Object { owner, grid, .. } = self.objects[subject];
        self.objects[walls].latest = Some((subject, from, query));
        match query {
            Query::Sight(to) => self.steps.push(Step::Sight { grid: name, from, to, blockers, inside }),
            Query::Reach(steps) => {
                let count = sampled_range(&gridcheck_spec::GameRules::DEFAULT, grid, from, steps, |cell| {
                    self.objects[walls].map.is_wall(cell)
                })
                .len();
                let step = |r#as| Step::Reach { r#as, grid: name, from, steps, blockers, inside };
                let set = self.make(Sort::Set, owner, grid, step);
                self.objects[set].count = count as i32;
            }
            Query::Fov(radius) => {
                self.steps.push(Step::Update { view: name, from, radius, blockers, inside });
                let near = from + Cell::new(self.bytes.within(-2..=2), self.bytes.within(-2..=2));
                let near = Cell::new(near.x.clamp(0, grid.width - 1), near.y.clamp(0, grid.height - 1));
                let watched = &mut self.objects[owner].watched;
                for cell in [from, near] {
                    watched.retain(|&old| old != cell);
                    watched.push(cell);
                }
            }
        }
    }
}

/// Whether the answer on an open board differs from that on a solid one, so that any implementation has to ask.
fn needs_map(grid: Grid, from: Cell, query: Query) -> bool {
    let answer = |wall: bool| match query {
        Query::Sight(to) => line_of_sight(&gridcheck_spec::GameRules::DEFAULT, grid, from, to, |_| wall).into(),
        Query::Reach(steps) => {
            sampled_range(&gridcheck_spec::GameRules::DEFAULT, grid, from, steps.min(1), |_| wall).len()
        }
        Query::Fov(radius) => {
            sampled_view(&gridcheck_spec::GameRules::DEFAULT, grid, from, radius.min(2), |_| wall).len()
        }
    };
    answer(false) != answer(true)
}
