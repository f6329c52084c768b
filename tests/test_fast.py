from hypothesis import given
from oracle import expected_words, is_path, puzzles

from wordgrid.fast import find_paths


@given(puzzles())
def test_paths_agree_with_the_oracle(puzzle):
    paths = find_paths(*puzzle)
    assert list(paths) == expected_words(*puzzle)
    assert all(is_path(puzzle[0], path, word) for word, path in paths.items())
