"""The measurements and searches behind the pictures, so that `show` has only to draw."""
