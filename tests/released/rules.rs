//! The catalogue: every released rule keeps its constant and its ID. Rules may be added.

use std::collections::BTreeSet;

use gridcheck_spec::{Kind, Needs, Op, Rule, RuleSet, RuntimeError, Spec, Standing};
use serde_json::json;

use crate::program::succeed;
use crate::vocabulary::assert_spelt;

macro_rules! rules {
    ($($constant:ident $id:literal)+) => { [$((Rule::$constant, $id)),+] };
}

const RELEASED: [(Rule, &str); 155] = rules! {
    LINE_DIMENSIONS "line.dimensions" LINE_ENDPOINTS "line.endpoints" LINE_MAP_VALUES "line.map-values"
    LINE_ERROR_ORDER "line.error-order" LINE_VALID "line.valid" LINE_UNUSED_CELLS "line.unused-cells"
    LINE_RESET "line.reset" LINE_RETAINS "line.retains" LINE_STATELESS "line.stateless" LINE_TRACE "line.trace"
    LINE_TIE "line.tie" LINE_ONE_WAY "line.one-way" LINE_OPEN_CORNER "line.open-corner" LINE_WALL "line.wall"
    LINE_BLOCKED_START "line.blocked-start" LINE_BLOCKED_TARGET "line.blocked-target" LINE_SAME_CELL "line.same-cell"
    LINE_REACHED "line.reached" LINE_COUNT "line.count" LINE_NUMBERS "line.numbers" LINE_CONVENTION "line.convention"
    LINE_SCOPE "line.scope" LINE_COST "line.cost" LINE_CALLERS "line.callers" PATH_DIMENSIONS "path.dimensions"
    PATH_ENDPOINTS "path.endpoints" PATH_MAP_VALUES "path.map-values" PATH_ERROR_ORDER "path.error-order"
    PATH_VALID "path.valid" PATH_UNUSED_CELLS "path.unused-cells" PATH_RESET "path.reset" PATH_RETAINS "path.retains"
    PATH_STATELESS "path.stateless" PATH_BLOCKED_START "path.blocked-start" PATH_MOVES "path.moves"
    PATH_WALLS "path.walls" PATH_FLOOD "path.flood" PATH_DISTANCES "path.distances" PATH_ORDER "path.order"
    PATH_ONCE "path.once" PATH_PARENTS "path.parents" PATH_COUNT "path.count" PATH_LENGTH "path.length"
    PATH_FIRST_STEP "path.first-step" PATH_SAME_CELL "path.same-cell" PATH_NO_ROUTE "path.no-route"
    PATH_NUMBERS "path.numbers" PATH_CONVENTION "path.convention" PATH_SCOPE "path.scope" PATH_COST "path.cost"
    PATH_CALLERS "path.callers" GRID_KIND "grid.kind" GRID_DIMENSIONS "grid.dimensions" GRID_SIZE "grid.size"
    GRID_LIMITS "grid.limits" GRID_PAST_LIMITS "grid.past-limits" GRID_DEFAULT_SIZE "grid.default-size"
    GRID_BOUNDS "grid.bounds" GRID_STATELESS "grid.stateless" POSITION_SQUARE "position.square"
    POSITION_HEX_POINTY "position.hex-pointy" POSITION_HEX_FLAT "position.hex-flat"
    POSITION_ROUNDING "position.rounding" PICK_SQUARE "pick.square" PICK_SQUARE_TIE "pick.square-tie"
    PICK_SQUARE_DOUBLE "pick.square-double" PICK_HEX "pick.hex" PICK_HEX_TIE "pick.hex-tie"
    PICK_HEX_BAND "pick.hex-band" PICK_BAND_RIM "pick.band-rim" PICK_MISS "pick.miss" PICK_HUGE "pick.huge"
    PICK_NON_FINITE "pick.non-finite" PICK_MISS_OUTPUT "pick.miss-output" DISTANCE_SQUARE4 "distance.square4"
    DISTANCE_SQUARE8 "distance.square8" DISTANCE_HEX "distance.hex" NEIGHBOURS_SQUARE4 "neighbours.square4"
    NEIGHBOURS_SQUARE8 "neighbours.square8" NEIGHBOURS_HEX "neighbours.hex" NEIGHBOURS_EDGE "neighbours.edge"
    REACH_ORIGIN "reach.origin" REACH_MOVES "reach.moves" REACH_STEPS "reach.steps" REACH_WALLS "reach.walls"
    REACH_CORNER "reach.corner" REACH_ORDER "reach.order" REACH_ONCE "reach.once"
    REACH_OPAQUE_ORIGIN "reach.opaque-origin" REACH_FROM_OPAQUE "reach.from-opaque" REACH_NEGATIVE "reach.negative"
    REACH_PAST_BOARD "reach.past-board" SIGHT_CLEAR "sight.clear" SIGHT_WALL "sight.wall" SIGHT_CORNER "sight.corner"
    SIGHT_HEX_EDGE "sight.hex-edge" SIGHT_HEX_VERTEX "sight.hex-vertex" SIGHT_SELF "sight.self"
    SIGHT_OPAQUE_TARGET "sight.opaque-target" SIGHT_OPAQUE_ORIGIN "sight.opaque-origin"
    SIGHT_FROM_OPAQUE "sight.from-opaque" SIGHT_OPAQUE_CORNER "sight.opaque-corner" SIGHT_SYMMETRIC "sight.symmetric"
    SIGHT_OUTSIDE "sight.outside" FOG_RADIUS "fog.radius" FOG_RADIUS_ZERO "fog.radius-zero" FOG_WALLS "fog.walls"
    FOG_ONCE "fog.once" FOG_NEGATIVE "fog.negative" FOG_PAST_BOARD "fog.past-board" FOG_UNSEEN "fog.unseen"
    FOG_EXPLORED "fog.explored" FOG_REPLACES "fog.replaces" FOG_INDEPENDENT "fog.independent"
    BLOCKERS_NULL "blockers.null" BLOCKERS_FRESH "blockers.fresh" BLOCKERS_ONCE "blockers.once"
    BLOCKERS_ON_BOARD "blockers.on-board" BLOCKERS_ORDER "blockers.order" BLOCKERS_STABLE "blockers.stable"
    SET_READ "set.read" SET_INDEX "set.index" SET_SNAPSHOT "set.snapshot" SET_OUTLIVES_GRID "set.outlives-grid"
    HANDLE_NULL "handle.null" HANDLE_DELETED "handle.deleted" HANDLE_DELETED_BLOCKERS "handle.deleted-blockers"
    HANDLE_OUTPUT "handle.output" DELETE_HARMLESS "delete.harmless" DELETE_ORDER "delete.order"
    DELETE_ALONE "delete.alone" DELETE_EXPLICIT "delete.explicit" CALLBACK_NESTED_QUERY "callback.nested-query"
    CALLBACK_CREATE_VIEW "callback.create-view" CALLBACK_INDIRECT "callback.indirect"
    CALLBACK_READ_VIEW "callback.read-view" CALLBACK_DELETE_GRID "callback.delete-grid"
    CALLBACK_DELETE_VIEW "callback.delete-view" CALLBACK_DELETE_BLOCKERS "callback.delete-blockers"
    CALLBACK_TOPOLOGY "callback.topology" CALLBACK_OTHER_GRID "callback.other-grid"
    CALLBACK_CREATE_GRID "callback.create-grid" CALLBACK_SETS "callback.sets" CALLBACK_IDLE_VIEW "callback.idle-view"
    CALLBACK_ENDS "callback.ends" ERROR_WHICH "error.which" ERROR_FATAL "error.fatal" MODULE_METHODS "module.methods"
    MODULE_PURE "module.pure" MODULE_LANGUAGE "module.language" MODULE_ADVICE "module.advice"
    MODULE_SCOPE "module.scope" RUN_CRASH "run.crash" RUN_HANG "run.hang" RUN_REPLY "run.reply"
};

#[test]
fn every_rule_keeps_its_id() {
    let listing = succeed(&["rules"]);
    for (rule, id) in RELEASED {
        assert_eq!((rule.id(), Rule::from_id(id), Rule::all().nth(rule.index())), (id, Some(rule), Some(rule)));
        assert_eq!(format!("{rule} {rule:?}"), format!("{id} {id}"));
        assert_spelt(rule, json!(id));
        assert!(listing.lines().any(|line| line.split(' ').next() == Some(id)), "`gridcheck rules` lacks {id}");
    }
    assert_eq!(Rule::from_id("no.such-rule"), None);
}

#[test]
fn no_two_rules_are_taken_for_one_however_many_there_are() {
    const COUNT: usize = Rule::COUNT;
    let all: RuleSet = Rule::all().collect();
    assert_eq!(Rule::all().map(Rule::id).collect::<BTreeSet<_>>().len(), COUNT);
    assert!(all.iter().map(Rule::index).eq(0..COUNT));
}

#[test]
fn a_rule_describes_itself() {
    const RULE: Rule = Rule::SIGHT_HEX_EDGE;
    const INDEX: usize = RULE.index();
    let (ops, kinds): (&'static [Op], &'static [Kind]) = (RULE.ops(), RULE.kinds());
    let texts: [Option<&'static str>; 3] =
        [Some(RULE.statement()), Some(RULE.source()), Rule::REACH_FROM_OPAQUE.reason()];
    assert!(INDEX < Rule::COUNT && ops.contains(&Op::Sight) && kinds == [Kind::HexPointy, Kind::HexFlat]);
    assert!(texts.iter().all(|text| text.is_some_and(|text| !text.is_empty())));
    assert_eq!(
        (RULE.spec(), RULE.standing(), RULE.is_observable()),
        (Some(Spec::BlitzGrids), Standing::Documented, true)
    );
    assert_eq!((Rule::RUN_CRASH.spec(), Rule::GRID_BOUNDS.error()), (None, Some(RuntimeError::OutOfBounds)));
    assert!(matches!(Rule::from_id("sight.hex-edge"), Some(RULE)));

    let needs = |rule: Rule| match rule.needs() {
        Needs::Nothing => "nothing",
        Needs::Validation => "validation",
        Needs::AnyKind => "any kind",
        Needs::Samples => "samples",
        Needs::After => "after",
    };
    let rules = [RULE, Rule::GRID_BOUNDS, Rule::GRID_KIND, Rule::BLOCKERS_ONCE, Rule::LINE_RETAINS];
    assert_eq!(rules.map(needs), ["nothing", "validation", "any kind", "samples", "after"]);
}

#[test]
fn sets_of_rules_are_built_at_compile_time_and_combined() {
    const PAIR: RuleSet =
        RuleSet::of(&[Rule::LINE_TIE, Rule::FOG_ONCE]).with(Rule::RUN_CRASH, true).without(Rule::FOG_ONCE);
    const HOLDS: [bool; 2] = [PAIR.contains(Rule::LINE_TIE), RuleSet::EMPTY.contains(Rule::LINE_TIE)];
    let mut set = RuleSet::default().with(Rule::FOG_ONCE, false);
    assert!(set.is_empty() && HOLDS == [true, false]);
    set |= PAIR & (RuleSet::of(&[Rule::LINE_TIE]) | RuleSet::of(&[Rule::FOG_ONCE]));
    assert_eq!((set.iter().collect::<Vec<_>>(), format!("{set:?}")), (vec![Rule::LINE_TIE], "{line.tie}".to_owned()));
    assert_spelt(PAIR, json!(["line.tie", "run.crash"]));
}
