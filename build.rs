//! The corpus is built into the program, so a change to it is a reason to build again.

fn main() {
    println!("cargo::rerun-if-changed=corpus/cases");
    println!("cargo::rerun-if-changed=corpus/maps");
}
