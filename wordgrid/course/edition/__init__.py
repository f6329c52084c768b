"""An edition of the course: a folder of lessons, made ready for a site or a work folder."""
