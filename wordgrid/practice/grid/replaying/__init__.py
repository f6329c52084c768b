"""Recording a learner's search as it runs, and playing it back."""
