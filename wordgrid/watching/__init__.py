"""Recording the calls of any recursive function. It knows nothing of boards or exercises."""
