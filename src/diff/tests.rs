use gridcheck_mutants::MUTANTS;
use gridcheck_spec::{Cell, Map};
use serde_json::json;

use super::*;
use gridcheck_operations::case::Query;
use gridcheck_operations::wire::to_json;

#[test]
fn a_change_in_the_lit_walls_is_named_for_that_and_shrunk() {
    let mutant = MUTANTS.iter().find(|mutant| mutant.name == "fog.walls/hidden").unwrap();
    let mut diff = Diff::new(&Candidate::fast(), "fast", &Candidate::mutant(mutant));
    let map = Map::from_rows(&["...#.", ".....", "#...."]).unwrap();
    diff.replay(&[Case::terrain(Kind::Square8, map, Cell::new(1, 0), Query::Fov(4))]);
    let finding = &diff.findings["same.fov-walls"];
    assert_eq!(finding.cases[0].map_cells(), 2, "{}", to_json(&finding.cases[0]));
    assert_eq!(finding.actual, json!({"cells": [[0, 0]]}));
}
