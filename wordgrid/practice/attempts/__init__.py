"""The door. Whatever a learner hands in becomes an Attempt here, and is never looked at again."""
