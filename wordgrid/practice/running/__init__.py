"""Running a learner's code under limits: in a process of its own, or in this interpreter."""
