"""Rebuild the word lists in wordgrid/data from Debian's `scowl` package.

apt install scowl && uv run --group words tools/build_word_list.py
"""

import codecs
import re
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
SIZES = [10, 20, 35, 40, 50]
TOOLS = Path(__file__).parent
DATA = TOOLS.parent / "wordgrid/data"
ENDINGS = ["s", "es", "ed", "ing", "ings", "er", "ers", "est", "y", "ies", "ier", "iest", "ily"]
ENDINGS += ["iness", "ly", "ness", "ish"]
LETTER_PLURALS = {"cs", "es", "gs", "ks", "ls", "ms", "rs", "ts"}


def scowl_words() -> set[str]:
    """Plain lower-case words, without the entries that only name a letter."""
    files = [SCOWL / f"{kind}-words.{size}" for kind in ("english", "american") for size in SIZES]
    entries = {entry for file in files for entry in file.read_text("latin-1").split()}
    return {entry for entry in entries if re.fullmatch("a|[a-z]{2,}", entry)} - LETTER_PLURALS


def inflections(word: str) -> set[str]:
    """The word under every regular ending. Most results are not words, which is harmless."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    return {word} | {stem + ending for stem in stems for ending in ENDINGS}


def blocked_words() -> set[str]:
    rules = tomllib.loads((TOOLS / "word_list_rules.toml").read_text("utf-8"))
    published = distribution("better-profanity").locate_file(
        "better_profanity/profanity_wordlist.txt"
    )
    keep = set(rules["keep"].split())
    listed = {*published.read_text().splitlines(), *rules["block"].split()} - keep
    return {form for word in listed if word for form in inflections(word)} - keep


def write(name: str, words: set[str]) -> None:
    (DATA / name).write_text("\n".join(sorted(words)) + "\n", "ascii", newline="\n")
    print(f"{name}: {len(words):,} words")


def main() -> None:
    if not SCOWL.is_dir():
        sys.exit(f"{SCOWL} is missing: install Debian's scowl package")
    blocked = blocked_words()
    write("english.txt", scowl_words() - blocked)
    # What a dealt board's row or column must not spell, in ROT13 so that nobody reads it by chance.
    short = {word for word in blocked if re.fullmatch("[a-z]{3,4}", word)}
    longer = {word for word in blocked if re.fullmatch("[a-z]{5,6}", word)}
    short |= {word for word in longer if not any(part in word for part in short)}
    write("unprintable.txt", {codecs.encode(word, "rot13") for word in short})


if __name__ == "__main__":
    main()
