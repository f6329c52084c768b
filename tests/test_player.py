"""What Python puts into a player. tests/browser has what the scripts make of it."""

import json
import os
import re
import subprocess
import sys
from html import unescape

import pytest

import wordgrid as wg
from wordgrid import show
from wordgrid.samples import TREASURE_GRID, TREASURES, english_words, random_board
from wordgrid.show.player import Moment, embedding, modes, play_walk
from wordgrid.show.player.listing import listing

SOLVERS = [wg.find_words_naive, wg.find_words, wg.find_words_trimmed]
TRACE = wg.trace(wg.find_words, TREASURE_GRID, TREASURES)


def data_of(player):
    return json.loads(unescape(re.search("data-player='([^']*)'", player.html)[1]))


def every_player(board, words):
    return [
        *(show.play(wg.trace(solver, board, words)) for solver in SOLVERS),
        show.play(wg.trace(wg.find_words, board, words), predict=True),
        show.walk(board, words),
        show.race(board, words, solvers=SOLVERS),
        play_walk(board, words, [Moment(((0, 0),), None, 1, words[0], ())], source=words[0]),
    ]


@pytest.mark.parametrize(
    ("solver", "kind", "statement"),
    [
        ("naive", "begin", "path = []"),
        ("naive", "blocked", "if cell in path: return False"),
        ("naive", "prune", "if not rest.startswith(tile): return False"),
        ("naive", "step", "path.append(cell) # mark"),
        ("naive", "find", "if rest == tile: return True"),
        ("naive", "back", "path.pop() # unmark"),
        ("trie", "blocked", "if cell in used: return"),
        ("trie", "ask", "node = parent.follow(board.tile(cell))"),
        ("naive", "ask", "tile = board.tile(cell)"),
        ("trie", "prune", "# no child: prune return"),
        ("trie", "step", "used.add(cell) # mark"),
        ("trie", "find", "found.add(node.word)"),
        ("trimmed", "back", "used.remove(cell) # unmark"),
        ("trimmed", "trim", "parent.trim(board.tile(cell))"),
    ],
)
def test_each_event_lights_the_statement_that_it_reports(solver, kind, statement):
    source, lines = listing(solver)
    so_far = " ".join(source.splitlines()[: lines[kind]])
    assert " ".join(so_far.split()).endswith(statement)


@pytest.mark.parametrize("solver", ["trie", "trimmed"])
def test_the_code_on_show_runs(solver):
    names = {"Trie": wg.Trie}
    exec(listing(solver)[0], names)
    assert list(names.values())[-1](TREASURE_GRID, TREASURES) == ["oath", "eat"]


def test_a_small_player_is_small_and_has_a_poster():
    for player in every_player(TREASURE_GRID, TREASURES):
        assert len(json.dumps(player.html.splitlines())) < 52_000
        assert '<img src="data:image/svg+xml;base64,' in player.html


def test_a_dictionary_is_not_stored_whole():
    board, words = random_board(4), english_words()
    for player in [
        show.play(wg.trace(wg.find_words, board, words)),
        show.play(wg.trace(wg.find_words_naive, board, words)),
        show.walk(board, words),
    ]:
        assert len(player.html) < 120_000


def test_players_are_the_same_in_every_process():
    program = (
        "import test_player as t, hashlib;"
        "players = t.every_player(t.TREASURE_GRID, t.english_words()[::200]);"
        "print(hashlib.sha256(ascii([(p.html, p.text) for p in players]).encode()).hexdigest())"
    )
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=os.path.dirname(__file__),
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    }
    assert len(digests) == 1


def test_the_naive_player_never_mentions_a_trie():
    player = show.play(wg.trace(wg.find_words_naive, TREASURE_GRID, TREASURES), predict=True)
    assert not re.search(r"\btrie\b", player.html + player.text, re.IGNORECASE)


def test_hostile_text_stays_in_the_data():
    tiles = ["</script>", "'><b>", "&amp;", "$", "\ud800"]
    for player in every_player([tiles], tiles):
        assert data_of(player)["board"]["tiles"] == tiles
        assert player.html.count("</script") == 1
        assert "<b>" not in player.html
        (player.html + player.text).encode()


def test_a_changed_script_gets_a_new_tag(monkeypatch):
    tag, _ = embedding._script.__wrapped__("walk")
    read = embedding._read
    monkeypatch.setattr(embedding, "_read", lambda name: read(name).replace("Back", "Undo"))
    assert embedding._script.__wrapped__("walk")[0] != tag


def test_a_predict_poster_gives_nothing_away():
    assert "Here the search prunes " not in show.play(TRACE, predict=True).html
    assert "Step or prune?</div>" in show.play(TRACE, predict=True).html
    assert "Here the search prunes “oathi”" in show.play(TRACE).html


def test_a_long_word_is_cut_inside_its_quotation_marks():
    for player in every_player(["a"], ["a" * 50]):
        assert player.html.count("“a") == len(re.findall("“a+…?”", player.html)), player.text


def test_plain_text_says_what_the_player_holds():
    cut = wg.trace(wg.find_words, TREASURE_GRID, TREASURES, limit=10)
    assert repr(show.play(cut)) == "A player for the trie solver: 10 events, cut short."
    assert repr(show.race(["aaaaaa"] * 6, ["a" * 8])) == (
        "A race: naive, 8 visits; trie, 74,780 visits."
    )


def test_a_race_stops_counting_at_its_budget(monkeypatch):
    monkeypatch.setattr(modes, "RACE_BUDGET", 5000)
    assert "trie, over 5,000 visits" in show.race(["aaaaaa"] * 6, ["a" * 30]).text


def test_a_replay_wraps_negative_indices_as_python_does():
    moment = Moment(((0, 0), (0, -1)), (-1, 0), None, "Hello.", {(1, 1), (0, 0)})
    assert data_of(play_walk(["ab", "cd"], ["ab"], [moment]))["moments"] == [
        [[0, 1], 2, None, 0, [0, 3]]
    ]


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: show.play(TRACE.counts), TypeError, "watch.. or trace.. returns"),
        (lambda: show.play(TRACE, start=len(TRACE.events)), ValueError, "the trace has"),
        (lambda: show.play(TRACE, start=-1), ValueError, "start is -1"),
        (lambda: show.play(TRACE, start="oath"), TypeError, "index of an event"),
        (lambda: show.walk(["ab"], "ab"), TypeError, "not a single string"),
        (lambda: show.walk(["a" * 21], ["a"]), ValueError, "too large to walk"),
        (lambda: show.race(["a"], ["a"], solvers=wg.find_words), ValueError, "two or three"),
        (lambda: show.race(["a"], [], solvers=[wg.find_words] * 2), ValueError, "two or three"),
        (lambda: show.race(["a"], [], solvers=[wg.find_words, len]), ValueError, "two or three"),
    ],
)
def test_bad_input_is_explained(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()
