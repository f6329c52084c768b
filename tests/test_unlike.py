import wordgrid as wg
from wordgrid import show
from wordgrid.samples import TREASURE_GRID, TREASURES

NAIVE = wg.count(wg.find_words_naive, TREASURE_GRID, TREASURES)


def table_with(board, words):
    return show.table(NAIVE, wg.count(wg.find_words, board, words)).text


def test_a_table_marks_counts_from_different_inputs():
    text = table_with(wg.Board(TREASURE_GRID.rows, diagonals=True), TREASURES)
    assert text.startswith("These counts come from different boards.")
    assert "naive, board A" in text and "trie, board B" in text
    text = table_with(["oa"], ["oa"])
    assert "different boards and word lists" in text and "trie, board B, word list B" in text


def test_the_same_puzzle_written_another_way_is_not_marked():
    text = table_with(["oaan", "etae", "ihkr", "iflv"], [*sorted(TREASURES), "pea"])
    assert "different" not in text and "board" not in text
