"""`wordgrid drill`: a rehearsal for an interview. docs/practice.md describes it."""
