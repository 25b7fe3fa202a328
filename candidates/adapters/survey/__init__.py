"""The parts of the report on public libraries."""
