"""`wordgrid boggle`: score a board by the rules of the game."""

import argparse
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout

from wordgrid import boggle
from wordgrid.analysis.near_misses import why_none
from wordgrid.board import Board
from wordgrid.boggle.annealing import STEPS
from wordgrid.boggle.game import MIN_LENGTH
from wordgrid.cli import puzzles
from wordgrid.cli.arguments import whole
from wordgrid.fast import find_paths
from wordgrid.reading import parse_puzzle, parse_words
from wordgrid.reading.rule import counted
from wordgrid.samples import english_words
from wordgrid.spelling import folded


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "boggle",
        help="score a Boggle board, roll one, or climb towards the best",
        description="Print a board, its words and its score by the rules of Boggle: eight "
        "neighbours, case ignored, and Q or Qu for the Qu tile. With no board, roll the dice.",
    )
    usual = ",".join(f"{length}:{points}" for length, points in boggle.SCORES.items())
    add = parser.add_argument
    add("board", metavar="BOARD", nargs="?", help=puzzles.BOARD_HELP)
    add("words", metavar="WORDS", nargs="?", help=puzzles.WORDS_HELP)
    add("--words", dest="dictionary", metavar="WORDS", help="the words, when there is no BOARD")
    add("--json", action="store_true", help="print the board, the score, and each word's path")
    add("--min-length", type=whole, default=MIN_LENGTH, metavar="N", help="default: %(default)s")
    add(
        "--scores",
        type=_table,
        default=usual,
        metavar="TABLE",
        help="the points from each length up (default: %(default)s)",
    )
    add("--seed", type=int, metavar="N", help="for the dice or the climb (default: 0)")
    add("--climb", type=_size, metavar="HxW", help="search for a high-scoring board of this size")
    add("--steps", type=whole, metavar="N", help=f"the length of the climb (default: {STEPS})")
    parser.set_defaults(run=run, passes_through=True)


def run(args: argparse.Namespace) -> None:
    board, words = _board_and_words(args)
    words = [word for word in words if len(word) >= args.min_length]
    paths = find_paths(board, words)
    if not paths:
        puzzles.tell(*why_none(board, words))
    points = {w: boggle.points(w, min_length=args.min_length, scores=args.scores) for w in paths}
    score = sum(points.values())
    if args.json:
        found = [{"word": word, "points": points[word], "path": paths[word]} for word in paths]
        puzzles.print_json(board=board.rows, score=score, words=found)
        return
    for row in board.rows:
        print(" ".join(tile.capitalize().ljust(2) for tile in row).rstrip())
    print()
    for word in sorted(points, key=len, reverse=True):
        print(f"{points[word]:2} {word}")
    print(f"\n{counted(len(points), 'word')}, {counted(score, 'point')}")


def _board_and_words(args: argparse.Namespace) -> tuple[Board, list[str]]:
    board, words = puzzles.board_and_words(args)
    if args.dictionary is not None:
        if words is not None:
            raise ValueError("the words are given twice; drop WORDS or --words")
        words = args.dictionary
    if args.steps and not args.climb:
        raise ValueError("--steps is the length of a climb; add --climb 4x4")
    if board is None:
        dictionary = english_words() if words is None else parse_words(puzzles.file_text(words))
        return _new_board(args, dictionary), list(map(folded, dictionary))
    if args.climb or args.seed is not None:
        raise ValueError("--seed and --climb make a board; drop BOARD, and give words with --words")
    puzzle = parse_puzzle(*puzzles.texts(board, words), case="ignore")
    puzzles.tell(*puzzle.notes)
    return boggle.as_played(puzzle.board), puzzle.words


def _new_board(args: argparse.Namespace, words: list[str]) -> Board:
    seed = args.seed or 0
    if not args.climb:
        puzzles.tell(f"Rolled the dice with --seed {seed}; another number gives another board.")
        return boggle.roll(seed)
    game = boggle.Game(words, min_length=args.min_length, scores=args.scores)
    with redirect_stdout(sys.stderr):  # the progress bar is no part of the result
        return boggle.climb(game, *args.climb, seed=seed, steps=args.steps or STEPS).board


def _size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"([1-9]\d?)[xX×]([1-9]\d?)", text)):
        raise argparse.ArgumentTypeError(f"give a size from 1x1 to 99x99, not {text!r}")
    return int(size[1]), int(size[2])


def _table(text: str) -> dict[int, int]:
    pairs = [re.fullmatch(r" *(\d+)[:=](\d+) *", pair) for pair in text.split(",")]
    if not all(pairs):
        raise argparse.ArgumentTypeError(f"give length:points pairs, as in 3:1,5:2, not {text!r}")
    return {int(pair[1]): int(pair[2]) for pair in pairs if pair}
