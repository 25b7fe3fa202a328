//! The code under test, in process or as a child, behind one interface.

mod child;
mod local;
mod patience;
mod process;
mod serve;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use gridcheck_model::Reference;
use gridcheck_mutants::{MUTANTS, Mutant};
use gridcheck_spec::{Declaration, Implementation, Kind, Operation};

use child::Child;
use gridcheck_operations::case::{Case, Reply};
use gridcheck_operations::text::listed;
pub use local::Local;
pub use patience::Patience;
pub use serve::serve;

type Factory = Arc<dyn Fn() -> Box<dyn Implementation> + Send + Sync>;

/// Something that can be started, as often as needed, and asked.
#[derive(Clone)]
pub struct Candidate {
    pub declaration: Declaration,
    /// The arguments that name it to `gridcheck replay`. A user's own Rust type has none.
    pub arguments: Option<Vec<String>>,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Local(Factory),
    Child(child::Command),
}

impl Candidate {
    /// An implementation in this process.
    pub fn local(make: impl Fn() -> Box<dyn Implementation> + Send + Sync + 'static) -> Self {
        let mut declaration = make().declare();
        // Only `Module::create_grid` can be handed an invalid kind: everywhere else the type rules it out.
        if !declaration.offers(Operation::Script) {
            declaration.kinds.get_or_insert_with(|| Kind::ALL.to_vec());
        }
        Self { declaration, arguments: None, source: Source::Local(Arc::new(make)) }
    }

    /// An implementation that `--candidate` knows by its name.
    pub fn built_in(make: impl Fn() -> Box<dyn Implementation> + Send + Sync + 'static) -> Self {
        let candidate = Self::local(make);
        Self { arguments: Some(vec!["--candidate".into(), candidate.declaration.name.clone()]), ..candidate }
    }

    /// The optimised implementations, which `check` takes when it is given no other.
    pub fn optimised() -> Vec<Self> {
        gridcheck_fast::CANDIDATES.iter().map(Self::built_in).collect()
    }

    pub fn fast() -> Self {
        Self::built_in(|| Box::<gridcheck_fast::Fast>::default())
    }

    pub fn reference() -> Self {
        Self::built_in(|| Box::new(Reference))
    }

    pub fn mutant(mutant: &'static Mutant) -> Self {
        Self::built_in(|| mutant.build())
    }

    pub fn named(name: &str) -> Result<Self> {
        if let Some(name) = name.strip_prefix("mutant:") {
            let mutant = MUTANTS.iter().find(|mutant| mutant.name == name);
            return mutant
                .map(Self::mutant)
                .with_context(|| format!("there is no mutant {name:?}: see `gridcheck mutants --list`"));
        }
        let all: Vec<_> = Self::optimised().into_iter().chain([Self::reference()]).collect();
        match all.iter().find(|candidate| candidate.declaration.name == name) {
            Some(candidate) => Ok(candidate.clone()),
            None => bail!(
                "there is no candidate {name:?}: the built-in ones are {}, and a command goes after `--`",
                listed(all.iter().map(|candidate| &candidate.declaration.name))
            ),
        }
    }

    /// Starts the command to hear its hello. That process serves the first session.
    pub fn command(argv: &[String], timeout: Duration) -> Result<Self> {
        let (command, declaration) = child::Command::greet(argv, timeout)?;
        let arguments = Some(std::iter::once("--".to_owned()).chain(argv.iter().cloned()).collect());
        Ok(Self { declaration, arguments, source: Source::Child(command) })
    }

    pub fn is_child(&self) -> bool {
        matches!(self.source, Source::Child(_))
    }

    /// The same candidate, given less time to answer.
    pub fn hurried(&self, timeout: Duration) -> Self {
        match &self.source {
            Source::Child(it) => Self { source: Source::Child(it.with_timeout_at_most(timeout)), ..self.clone() },
            Source::Local(_) => self.clone(),
        }
    }

    /// The kinds that it knows, in their usual order.
    pub fn kinds(&self) -> Vec<Kind> {
        Kind::ALL.iter().copied().filter(|&kind| self.declaration.has_kind(kind)).collect()
    }

    /// As [`Candidate::start`], for one that is not a child.
    pub fn start_here(&self) -> Option<Local> {
        if let Source::Local(make) = &self.source { Some(Local::new(make.clone())) } else { None }
    }

    /// An instance that has not been asked anything.
    pub fn start(&self) -> Session {
        match &self.source {
            Source::Local(make) => Session::Local(Box::new(Local::new(make.clone()))),
            Source::Child(command) => Session::Child(Box::new(Child::new(command.clone(), self.declaration.samples))),
        }
    }
}

/// A running candidate. After a breakdown it starts afresh for the next case.
pub enum Session {
    Local(Box<Local>),
    Child(Box<Child>),
}

impl Session {
    pub fn ask(&mut self, case: &Case) -> Reply {
        let mut answer = Reply::default();
        self.ask_all(std::slice::from_ref(case), |_, reply| {
            answer.clone_from(reply);
            true
        });
        answer
    }

    /// Hands each reply to `each` with its index, with all the cases in flight at once. It stops when `each` returns
    /// false, or after a breakdown that costs the child its life, and returns the number of replies that it handed over.
    pub fn ask_all(&mut self, cases: &[Case], mut each: impl FnMut(usize, &Reply) -> bool) -> usize {
        match self {
            Self::Local(local) => {
                let last = (0..cases.len()).find(|&index| !each(index, local.ask(&cases[index])));
                last.map_or(cases.len(), |last| last + 1)
            }
            Self::Child(child) => child.ask_all(cases, &mut each),
        }
    }

    /// A reply for each case. A child that breaks down is started again for the rest.
    pub fn replies(&mut self, cases: &[Case]) -> Vec<Reply> {
        let mut replies = Vec::with_capacity(cases.len());
        while replies.len() < cases.len() {
            self.ask_all(&cases[replies.len()..], |_, reply| {
                replies.push(reply.clone());
                true
            });
        }
        replies
    }

    /// Ends the input. A child that then has more to say has broken the protocol, and that is the reply.
    pub fn finish(self) -> Option<Reply> {
        match self {
            Self::Local(_) => None,
            Self::Child(child) => child.finish(),
        }
    }
}
