//! Puts a case to an [`Implementation`] in this process, and survives its panics.

use std::any::Any;
use std::cell::Cell as Flag;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use gridcheck_spec::Implementation;

use super::Factory;
use gridcheck_operations::case::{Case, Reply, Value};

thread_local! {
    /// Set while a candidate runs. Its panic becomes a finding, so it is not also printed, a million times over.
    static IN_CANDIDATE: Flag<bool> = const { Flag::new(false) };
}

pub struct Local {
    make: Factory,
    implementation: Box<dyn Implementation>,
    reply: Reply,
}

impl Local {
    pub(super) fn new(make: Factory) -> Self {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                if !IN_CANDIDATE.get() {
                    usual(info);
                }
            }));
        });
        Self { implementation: make(), make, reply: Reply::default() }
    }

    #[inline]
    pub fn ask(&mut self, case: &Case) -> &Reply {
        IN_CANDIDATE.set(true);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            gridcheck_operations::ask::ask(&mut *self.implementation, case, &mut self.reply)
        }));
        IN_CANDIDATE.set(false);
        if let Err(payload) = outcome {
            self.reply.value = Value::crash(format!("it panicked: {}", message(&*payload)));
            self.implementation = (self.make)();
        }
        &self.reply
    }
}

fn message(payload: &dyn Any) -> &str {
    payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied()).unwrap_or("no message")
}
