"""The edit that gives a job title's two forms one vector. docs/repair.md explains it."""
