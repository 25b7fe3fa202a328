//! The part of the candidate `fast` that answers on maps with costs.

use std::collections::HashMap;

use gridcheck_spec::{Answer, Board, Cell, GameRules, Kind, Map};

use crate::{Layout, Router, Terrain};

#[derive(Clone, Debug, Default)]
pub(super) struct Routes {
    router: Router,
    /// The map of the latest query, which is packed again only when it changes.
    packed: Option<(Kind, Map, Terrain)>,
}

impl Routes {
    pub fn route(&mut self, rules: GameRules, board: &Board<'_>, [from, to]: [Cell; 2]) -> Answer<&[Cell]> {
        let terrain = pack(&mut self.packed, rules, board)?;
        Ok(self.router.route(terrain, from, to)?.map_or(&[], |route| route.cells))
    }

    pub fn field(
        &mut self,
        rules: GameRules,
        board: &Board<'_>,
        from: Cell,
        costs: &mut Vec<Option<f64>>,
    ) -> Answer<()> {
        let field = self.router.field(pack(&mut self.packed, rules, board)?, from)?;
        costs.extend(board.map().cells().map(|cell| field.cost(cell)));
        Ok(())
    }

    /// Like its other ranges, this one learns the walls from the callback, and asks once about each.
    pub fn reach(&mut self, layout: &Layout, board: &mut Board<'_>, from: Cell, budget: i32) -> Answer<&[Cell]> {
        let (map, mut walls) = (board.map(), HashMap::new());
        let ground = |cell| (!*walls.entry(cell).or_insert_with(|| board.blocked(cell))).then(|| map.cost(cell));
        Ok(self.router.reach_with(layout, from, budget, ground)?)
    }
}

fn pack<'a>(packed: &'a mut Option<(Kind, Map, Terrain)>, rules: GameRules, board: &Board<'_>) -> Answer<&'a Terrain> {
    let (kind, map) = (board.grid().kind, board.map());
    let (old_kind, old_map, terrain) = match packed {
        Some(packed) => packed,
        None => packed.insert((kind, map.clone(), Terrain::new(kind, map)?.with_rules(rules))),
    };
    if (*old_kind, &*old_map) != (kind, map) {
        terrain.load(kind, map)?;
        *old_kind = kind;
        old_map.clone_from(map);
    }
    Ok(terrain)
}
