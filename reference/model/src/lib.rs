//! The executable reference model of gridcheck's three specifications.
