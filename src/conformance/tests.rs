//! How the faults of a candidate that offers only `script` are found and filed, and what shrinking may cost.

use gridcheck_engine::candidate::Candidate;
use gridcheck_engine::report::Finding;
use gridcheck_engine::shrink::Reproducer;
use gridcheck_engine::{NoProgress, Settings};
use gridcheck_fast::Fast;
use gridcheck_operations::case::{Case, Query};
use gridcheck_report::finding_text;
use gridcheck_spec::{
    Answer, Blocked, Cell, Declaration, Handle, Implementation, Kind, Map, Module, Op, Point, RuntimeError, Visibility,
};

use crate::check::check;
use crate::plan::Effort;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    TiesGoLeft,
    RadiusInAByte,
    StepsIn15Bits,
    SeesPastNextCell,
    NeverCallsBack,
    /// Its 65,536th update is lost.
    UpdatesIn16Bits,
}

impl Implementation for Fault {
    fn declare(&self) -> Declaration {
        let mut declaration = Declaration::new("module", &[Op::Script]);
        declaration.kinds = Some(vec![Kind::Square8]);
        declaration
    }

    fn module(&mut self) -> Answer<Box<dyn Module>> {
        Ok(Box::new(Faulty { right: Fast::default().module()?, fault: *self, updates: 0 }))
    }
}

struct Faulty {
    right: Box<dyn Module>,
    fault: Fault,
    updates: u32,
}

type Outcome<T> = Result<T, RuntimeError>;

macro_rules! as_it_is {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $(fn $name(&mut self, $($argument: $type),*) -> $result { self.right.$name($($argument),*) })*
    };
}

impl Module for Faulty {
    as_it_is! {
        create_grid(kind: i32, width: i32, height: i32, size: Option<f64>) -> Outcome<Handle>;
        create_view(grid: Handle) -> Outcome<Handle>;
        create_blockers() -> Handle;
        delete(object: Handle) -> Outcome<()>;
        position(grid: Handle, at: Cell) -> Outcome<Point>;
        distance(grid: Handle, from: Cell, to: Cell) -> Outcome<i32>;
        neighbours(grid: Handle, at: Cell) -> Outcome<Handle>;
        visibility(view: Handle, at: Cell) -> Outcome<Visibility>;
        count(set: Handle) -> Outcome<i32>;
        copy_cell(set: Handle, index: i32) -> Outcome<Cell>;
    }

    fn pick(&mut self, grid: Handle, world: Point) -> Outcome<Option<Cell>> {
        let x = if self.fault == Fault::TiesGoLeft && world.x == 0.5 { 0.499 } else { world.x };
        self.right.pick(grid, Point { x, ..world })
    }

    fn reach(
        &mut self,
        grid: Handle,
        from: Cell,
        steps: i32,
        blockers: Handle,
        blocked: &mut Blocked<'_>,
    ) -> Outcome<Handle> {
        let steps = if self.fault == Fault::StepsIn15Bits && steps > 0 { steps & 0x7fff } else { steps };
        self.right.reach(grid, from, steps, blockers, blocked)
    }

    fn sight(
        &mut self,
        grid: Handle,
        from: Cell,
        to: Cell,
        blockers: Handle,
        blocked: &mut Blocked<'_>,
    ) -> Outcome<bool> {
        let fault = self.fault;
        self.right.sight(grid, from, to, blockers, &mut |module, cell| match fault {
            Fault::NeverCallsBack => Ok(false),
            Fault::SeesPastNextCell => Ok(blocked(module, cell)? && cell != from + Cell::new(1, 0)),
            _ => blocked(module, cell),
        })
    }

    fn update(
        &mut self,
        view: Handle,
        from: Cell,
        radius: i32,
        blockers: Handle,
        blocked: &mut Blocked<'_>,
    ) -> Outcome<()> {
        self.updates += 1;
        let radius = match self.fault {
            Fault::RadiusInAByte if radius > 0 => radius & 0xff,
            Fault::UpdatesIn16Bits if self.updates == 1 << 16 => return Ok(()),
            _ => radius,
        };
        self.right.update(view, from, radius, blockers, blocked)
    }
}

fn findings(fault: Fault, effort: Effort) -> Vec<Finding> {
    let results = check(&[Candidate::local(move || Box::new(fault))], Some(effort), &Settings::default(), &NoProgress);
    results.unwrap().report().candidates.remove(0).findings
}

fn rules(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.rule.as_str()).collect()
}

#[test]
fn delicate_geometry_comes_through_scripts_and_is_filed_under_its_own_rule() {
    for (fault, topic) in
        [(Fault::TiesGoLeft, "pick."), (Fault::RadiusInAByte, "fog."), (Fault::StepsIn15Bits, "reach.")]
    {
        let findings = findings(fault, Effort::Quick);
        assert!(
            !findings.is_empty() && rules(&findings).iter().all(|it| it.starts_with(topic)),
            "{topic} {:?}",
            rules(&findings)
        );
    }
}

#[test]
fn a_wrong_line_of_sight_is_drawn_and_blamed_on_no_callback_rule() {
    let findings = findings(Fault::SeesPastNextCell, Effort::Quick);
    assert!(rules(&findings).iter().all(|rule| rule.starts_with("sight.")), "{:?}", rules(&findings));
    let text = finding_text(&findings[0]);
    assert!(text.contains("create-blockers") && text.contains("sight from"), "{text}");
}

#[test]
fn a_module_that_never_calls_back_is_told_so_once() {
    let findings = findings(Fault::NeverCallsBack, Effort::Quick);
    assert_eq!(rules(&findings), ["blockers.fresh"]);
    assert!(finding_text(&findings[0]).contains("Its `sight` never calls `Blocked`"));
}

#[test]
fn a_16_bit_counter_is_taken_round_at_standard_and_its_script_is_folded() {
    let findings = findings(Fault::UpdatesIn16Bits, Effort::Standard);
    assert!(rules(&findings).iter().all(|rule| rule.starts_with("fog.")), "{:?}", rules(&findings));
    let text = finding_text(&findings[0]);
    assert!(text.lines().count() < 60 && text.contains(" more steps: ") && text.contains("<--"), "{text}");
}

#[test]
fn the_faults_of_a_long_history_are_found_with_the_documented_rules_alone() {
    let mut settings = Settings::default();
    settings.selection.documented_only = true;
    for name in
        ["fog.explored/32-updates", "fog.explored/byte-count", "fog.replaces/byte-stamp", "blockers.fresh/byte-stamp"]
    {
        let mutant = crate::built_in::named(&format!("mutant:{name}"), settings.rules).unwrap();
        let report = check(&[mutant], Some(Effort::Quick), &settings, &NoProgress).unwrap().report();
        assert!(rules(&report.candidates[0].findings).iter().any(|rule| name.starts_with(rule)), "{name}");
    }
}

#[test]
fn a_fault_that_needs_a_large_view_is_shrunk_only_as_far_as_the_budget_in_cells() {
    let case = Case::terrain(Kind::Square8, Map::open(256, 256), Cell::default(), Query::Fov(256));
    let mut reproducer = Reproducer::new(&crate::built_in::fast(Default::default()));
    assert_eq!(std::iter::from_fn(|| reproducer.ask(std::slice::from_ref(&case))).count(), 8);
}
