"""From a folder or a school's zip to each student's files."""
