"""Running a learner's code in a process of its own, and watching it there."""
