"""The model answers. `solution` quotes them from these files, without their annotations."""
