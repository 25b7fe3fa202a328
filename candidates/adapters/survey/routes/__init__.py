"""The parts of the report on public pathfinders and lines."""
