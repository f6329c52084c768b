"""Telling apart counts that come from different boards or words, and so compare no solvers."""

from collections.abc import Hashable, Sequence

from wordgrid.counting import Counts


def unlike_inputs(counts: Sequence[Counts]) -> str:
    """Such as "different boards", or nothing if all the searches had one puzzle."""
    kinds = " and ".join(f"{kind}s" for kind in _differences(counts))
    return kinds and f"different {kinds}"


def input_labels(counts: Sequence[Counts]) -> list[str]:
    """What to add to each search's name, such as ", board B"."""
    differences = _differences(counts).items()
    return [
        "".join(f", {kind} {letters[place]}" for kind, letters in differences)
        for place in range(len(counts))
    ]


def _differences(counts: Sequence[Counts]) -> dict[str, list[str]]:
    """For each input that differs, a letter for each search. Equal inputs share a letter."""
    inputs: dict[str, list[Hashable]] = {
        "board": [each.board for each in counts],
        "word list": [frozenset(each.words) for each in counts],
    }
    return {
        kind: [chr(ord("A") + distinct.index(value)) for value in values]
        for kind, values in inputs.items()
        if len(distinct := list(dict.fromkeys(values))) > 1
    }
