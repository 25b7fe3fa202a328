//! Which rules each step of a script tests.
//!
//! A fault in the lifecycle often shows later than the step that caused it: a set that is no snapshot is found out
//! only when it is read. So each object collects the rules that could have damaged it since it was made, and a step
//! that uses the object tests those too.

use std::collections::HashMap;

use gridcheck_spec::{MAX_SIDE, Point, Rule, RuleSet, Visibility};

use super::walls::Walls;
use crate::case::{Case, GridArgs, Lookup, Name, Query, Scene, Script, Step, Value};
use crate::family::terrain::SAMPLING;

/// What is known of one step without running it.
pub(super) struct StepFacts {
    /// The rules of the lifecycle that it tests.
    pub rules: RuleSet,
    /// The same question as a single call, if it is one.
    pub plain: Option<Case>,
    /// Whether its range is one that every implementation must take.
    pub portable: bool,
    /// Whether it is inside a callback of blockers that an earlier query has asked.
    pub asks_again: bool,
    /// Whether it has steps inside it.
    pub has_inside: bool,
    /// How often the view that it reads has been updated.
    updates: u32,
}

impl StepFacts {
    /// What else it tests, given the step's right result.
    pub fn rules_of(&self, result: &Value) -> RuleSet {
        let Value::State(state) = *result else { return RuleSet::EMPTY };
        RuleSet::EMPTY
            .with(Rule::FOG_UNSEEN, state == Visibility::Unseen)
            .with(Rule::FOG_EXPLORED, state == Visibility::Explored)
            .with(Rule::FOG_REPLACES, state != Visibility::Unseen && self.updates > 1)
    }
}

#[derive(Clone, Default)]
struct Object<'a> {
    /// The grid that it is, or that it was made from.
    grid: Option<&'a str>,
    args: Option<GridArgs>,
    walls: Walls<'a>,
    is_set: bool,
    is_view: bool,
    default_size: bool,
    deleted: bool,
    /// How many queries it has taken part in.
    queries: u32,
    rules: RuleSet,
}

#[derive(Default)]
struct Analysis<'a> {
    objects: HashMap<&'a str, Object<'a>>,
    /// The grids whose callbacks are running.
    busy: Vec<Option<&'a str>>,
    facts: Vec<StepFacts>,
}

/// Each step, in the order in which they finish, as if none raised an error.
pub(super) fn analyse(script: &Script) -> Vec<StepFacts> {
    let mut analysis = Analysis::default();
    script.steps().iter().for_each(|step| analysis.step(step));
    analysis.facts
}

impl<'a> Analysis<'a> {
    fn object(&mut self, name: Option<&Name>) -> Option<&mut Object<'a>> {
        self.objects.get_mut(name?.0.as_deref()?)
    }

    /// Gives `rule` to each object that it `affects`.
    fn add_rule(&mut self, rule: Rule, affects: impl Fn(&str, &Object<'a>) -> bool) {
        for (name, object) in &mut self.objects {
            object.rules = object.rules.with(rule, affects(name, object));
        }
    }

    fn step(&mut self, step: &'a Step) {
        let subject = self.object(step.subject()).cloned().unwrap_or_default();
        let mut rules = subject.rules | self.in_callback(step, &subject);
        let mut plain = subject.args.and_then(|args| lookup(step).map(|lookup| Case::Topology(args, lookup)));
        match step {
            Step::Reach { .. } | Step::Sight { .. } | Step::Update { .. } => {
                plain = self.query(step, &subject, &mut rules)
            }
            Step::Delete { object } => rules |= self.delete(object, &subject),
            &Step::SetWall { ref blockers, at, wall } => {
                if let Some(blockers) = self.object(Some(blockers)) {
                    blockers.walls.set(at, wall);
                    blockers.rules = blockers.rules.with(Rule::BLOCKERS_FRESH, true);
                }
                self.add_rule(Rule::SET_SNAPSHOT, |_, object| object.is_set);
            }
            Step::Neighbours { .. } => self.add_rule(Rule::SET_SNAPSHOT, |_, object| object.is_set),
            Step::Position { .. } | Step::Pick { .. } => {
                rules = rules.with(Rule::GRID_DEFAULT_SIZE, subject.default_size)
            }
            Step::Count { .. } | Step::CopyCell { .. } | Step::Cells { .. } => rules = rules.with(Rule::SET_READ, true),
            Step::Samples { .. } if subject.queries > 0 => rules = SAMPLING,
            _ => {}
        }
        self.make(step, &subject, rules);
        let used_again = subject.queries > 0 && !subject.deleted && self.busy.is_empty();
        let guarded = step.blockers().is_some() || matches!(step, Step::Delete { .. } | Step::CreateView { .. });
        let portable = match &plain {
            Some(Case::Terrain(scene, query)) => {
                query.range() <= Some(query.range_limit(scene.map.width(), scene.map.height()))
            }
            _ => true,
        };
        rules = rules.with(Rule::CALLBACK_ENDS, used_again && guarded);
        let has_inside = !step.inside().is_empty();
        self.facts.push(StepFacts { rules, plain, portable, asks_again: false, has_inside, updates: subject.queries });
    }

    fn make(&mut self, step: &'a Step, subject: &Object<'a>, rules: RuleSet) {
        let Some(name) = step.makes() else { return };
        let made = Object { grid: subject.grid, args: subject.args, rules, ..Object::default() };
        let made = match step {
            Step::CreateGrid { size, .. } => {
                Object { grid: Some(name), args: step.grid_args(), default_size: size.is_none(), ..made }
            }
            Step::CreateBlockers { map, .. } => Object { walls: Walls::new(map), ..made },
            Step::CreateView { .. } => Object { is_view: true, ..made },
            _ => Object { is_set: true, ..made },
        };
        self.objects.insert(name, made);
    }

    /// The rule that allows this step, if it is inside a callback.
    fn in_callback(&self, step: &Step, subject: &Object<'a>) -> RuleSet {
        let rule = match step {
            _ if self.busy.is_empty() => return RuleSet::EMPTY,
            Step::CreateGrid { .. } => Rule::CALLBACK_CREATE_GRID,
            _ if subject.is_set => Rule::CALLBACK_SETS,
            _ if subject.grid.is_none() => return RuleSet::EMPTY,
            _ if !self.busy.contains(&subject.grid) => Rule::CALLBACK_OTHER_GRID,
            _ if subject.is_view => Rule::CALLBACK_IDLE_VIEW,
            _ => Rule::CALLBACK_TOPOLOGY,
        };
        RuleSet::of(&[rule])
    }

    fn query(&mut self, step: &'a Step, subject: &Object<'a>, rules: &mut RuleSet) -> Option<Case> {
        let blockers = self.object(step.blockers()).cloned();
        let first_inside = self.facts.len();
        self.busy.push(subject.grid);
        step.inside().iter().for_each(|step| self.step(step));
        self.busy.pop();
        let asks_again = blockers.as_ref().is_some_and(|blockers| blockers.queries > 0);
        self.facts[first_inside..].iter_mut().for_each(|inner| inner.asks_again |= asks_again);

        // What ran inside must not have disturbed this query, nor may anything that an earlier query left behind.
        *rules = self.facts[first_inside..].iter().fold(*rules, |rules, inner| rules | inner.rules);
        let null_rule = if subject.is_view { Rule::BLOCKERS_NULL_UPDATE } else { Rule::BLOCKERS_NULL };
        *rules |= blockers.as_ref().map_or(RuleSet::of(&[null_rule]), |blockers| blockers.rules);
        *rules = rules.with(Rule::BLOCKERS_FRESH, self.objects.values().any(|object| object.queries > 0));
        self.add_rule(Rule::SET_SNAPSHOT, |_, object| object.is_set);

        let mut took_part: Vec<_> =
            [step.subject(), step.blockers()].into_iter().filter_map(|name| name?.0.as_deref()).collect();
        if let Step::Update { view, .. } = step {
            self.add_rule(Rule::FOG_INDEPENDENT, |name, object| object.is_view && Some(name) != view.0.as_deref());
            self.object(Some(view))?.rules |= *rules;
            took_part.extend(subject.grid);
        }
        for (_, object) in self.objects.iter_mut().filter(|(name, _)| took_part.contains(name)) {
            object.queries += 1;
        }

        let (from, query) = match *step {
            Step::Reach { from, steps, .. } => (from, Query::Reach(steps)),
            Step::Sight { from, to, .. } => (from, Query::Sight(to)),
            Step::Update { from, radius, .. } => (from, Query::Fov(radius)),
            _ => return None,
        };
        let args = subject.args.filter(|args| args.width.max(args.height) <= MAX_SIDE)?;
        let map = blockers.unwrap_or_default().walls.to_map(args.width, args.height);
        Some(Case::Terrain(Scene::new(args.kind, map, from), query))
    }

    fn delete(&mut self, name: &Name, subject: &Object<'a>) -> RuleSet {
        let harmless = subject.deleted || name.0.is_none();
        let rule = if harmless { Rule::DELETE_HARMLESS } else { Rule::DELETE_ALONE };
        self.add_rule(rule, |_, _| true);
        let is_its_set =
            |object: &Object<'a>| !harmless && object.is_set && !object.deleted && object.grid == name.0.as_deref();
        let leaves_sets = self.objects.values().any(is_its_set);
        self.add_rule(Rule::SET_OUTLIVES_GRID, |_, object| is_its_set(object));
        if let Some(object) = self.object(Some(name)) {
            object.deleted = true;
        }
        RuleSet::of(&[rule]).with(Rule::SET_OUTLIVES_GRID, leaves_sets)
    }
}

fn lookup(step: &Step) -> Option<Lookup> {
    match *step {
        Step::Position { at, .. } => Some(Lookup::Position(at)),
        Step::Pick { world: [x, z], .. } => Some(Lookup::Pick(Point { x: x.0, z: z.0 })),
        Step::Distance { from, to, .. } => Some(Lookup::Distance(from, to)),
        Step::Neighbours { at, .. } => Some(Lookup::Neighbours(at)),
        _ => None,
    }
}
