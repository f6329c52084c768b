"""Model answers that need no trie."""

import wordgrid as wg
from wordgrid.board import Cell, Grid

path_of_eat = [(1, 3), (1, 2), (1, 1)]


def neighbours(board: Grid, row: int, column: int) -> list[Cell]:
    height, width = len(board), len(board[0])
    around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
    on_board = []
    for r, c in around:
        if 0 <= r < height and 0 <= c < width:
            on_board.append((r, c))
    return on_board


def is_legal(path: list[Cell]) -> bool:
    for (row, column), (r, c) in zip(path, path[1:]):
        if abs(r - row) + abs(c - column) != 1:
            return False
    for cell in path:
        if path.count(cell) > 1:
            return False
    return True


order = "ECDBA"


def exists(board: Grid, word: str) -> bool:
    height, width = len(board), len(board[0])
    used = set()

    def explore(row: int, column: int, rest: str) -> bool:
        if not (0 <= row < height and 0 <= column < width):
            return False
        if (row, column) in used or board[row][column] != rest[0]:
            return False
        if len(rest) == 1:
            return True
        used.add((row, column))  # mark
        around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
        found = any(explore(r, c, rest[1:]) for r, c in around)
        used.remove((row, column))  # unmark
        return found

    for row in range(height):
        for column in range(width):
            if explore(row, column, word):
                return True
    return False


def count_paths(board: Grid, word: str) -> int:
    height, width = len(board), len(board[0])
    used = set()

    def explore(row: int, column: int, rest: str) -> int:
        if not (0 <= row < height and 0 <= column < width):
            return 0
        if (row, column) in used or board[row][column] != rest[0]:
            return 0
        if len(rest) == 1:
            return 1
        used.add((row, column))
        around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
        paths = sum(explore(r, c, rest[1:]) for r, c in around)
        used.remove((row, column))
        return paths

    total = 0
    for row in range(height):
        for column in range(width):
            total += explore(row, column, word)
    return total


def one_at_a_time(board: Grid, words: list[str]) -> list[str]:
    return [word for word in words if wg.exists(board, word)]


def count_prefixes(words: list[str]) -> int:
    prefixes = set()
    for word in words:
        for length in range(1, len(word) + 1):
            prefixes.add(word[:length])
    return len(prefixes)


five_words = ["oathb", "oathc", "oathd", "oathg", "oathj"]


def most_paths(tiles: int) -> object:
    return 4 * 3 ** (tiles - 2)


trap = (["haha", "ahah", "haha", "ahah"], ["hahaha"])


memo_breaker = (["ttot"], "tott")


def enough_letters(board: Grid, word: str) -> bool:
    tiles = [tile for row in board for tile in row]
    return all(word.count(letter) <= tiles.count(letter) for letter in word)
