//! What the fault behind a wrong field looks like.
