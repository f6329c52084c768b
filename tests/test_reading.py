"""Forms that people paste, what the readers say about them, and the limits."""

import json

import pytest

import wordgrid as wg
from wordgrid.reading import ReadError, parse_puzzle
from wordgrid.reading.text import MOST_BYTES, MOST_TILES

CATS = wg.Board(["cats", "oxen"])


@pytest.mark.parametrize(
    "text",
    [
        'np.array([list("cats"), list("oxen")])',
        "[[c, a, t, s], [o, x, e, n]]",
        "['c', 'a', 't', 's']\n['o', 'x', 'e', 'n']",
        '["c a t s", "o x e n"]',
        '"cats",\n"oxen"',
        '{"board": "cats/oxen"}',
        'Board: "Friday" (hard)\n[["c","a","t","s"],["o","x","e","n"]]',
        "cats, oxen",
        r"cats\noxen",
        "1. cats\n2. oxen",
        "Size: 2x4\ncats\noxen",
        "4 2\ncats\noxen",
        "Puzzle\ncats\noxen",
        "A good one\n\ncats/oxen",
        "cats # first\noxen // second",
        "Here is my board:\n```\ncats\noxen\n```\nThanks!",
        "sep=;\n;c;a;t;s\n;o;x;e;n",
        ",0,1,2,3\n0,c,a,t,s\n1,o,x,e,n",
        "| | | | |\n|-|-|-|-|\n|**c**|a|t|s|\n|o|x|e|n|",
        "┌─┬─┬─┬─┐\n│c│a│t│s│\n├─┼─┼─┼─┤\n│o│x│e│n│\n└─┴─┴─┴─┘",
        "c\xa0a\xa0t\xa0s\u200b\u2028o x e n",
    ],
)
def test_forms_of_one_board(text):
    assert wg.parse_board(text) == CATS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("QuIT\nABC", [["Qu", "I", "T"], "ABC"]),
        ("quit\nabc", [["qu", "i", "t"], "abc"]),
        ("quit\nabcd", ["quit", "abcd"]),
        ("Th E\nA In", [["Th", "E"], ["A", "In"]]),
        ('[["qu"], ["a"]]', [["qu"], "a"]),
        ("# a b\nc # d", ["#ab", "c#d"]),
        ('"c","a"\n"o",","', ["ca", "o,"]),
        ("[a]\n{b}", ["[a]", "{b}"]),
        ("**ab/cd**", ["**ab", "cd**"]),
        (r'[["\u00e9", "\x41", "\/", "\\", "\ud83d\ude00"]]', ["éA/\\😀"]),
        ("123\n456", ["123", "456"]),
        ("1 3\nc a t", ["cat"]),
        ("```\ncat\ndog\n```", ["cat", "dog"]),
        ("किता\nबक", [["कि", "ता"], "बक"]),
    ],
)
def test_tiles_are_kept_whole(text, rows):
    assert wg.parse_board(text) == wg.Board(rows)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cats\noxen\nwords: cat, ox", ["cat", "ox"]),
        ("words: cat ox\ncats\noxen", ["cat", "ox"]),
        ("## Board\ncats\noxen\n\n## Words\n- cat\n- ox", ["cat", "ox"]),
        ('cats/oxen\n["cat", "ox"]', ["cat", "ox"]),
        ('["cats", "oxen"]\n["cat"]', ["cat"]),
        ('["cats", "oxen"]\n[]', []),
        ('Solution().exist([list("cats"), list("oxen")], "cat")', ["cat"]),
        ('String[] grid = {"cats", "oxen"};\nString[] words = {"cat"};', ["cat"]),
        ('board =\n["cats","oxen"]\nwords =\n["ox"]\nOutput\n[]\nExpected\n["cat"]', ["ox"]),
    ],
)
def test_words_that_come_with_the_board(text, words):
    puzzle = parse_puzzle(text)
    assert (puzzle.board, puzzle.words) == (CATS, words)


@pytest.mark.parametrize(
    "text",
    [
        "Word\ncat\nox",
        "My words\n\ncat\nox",
        "#spelling list\ncat\nox",
        "To find:\n1. cat\n2. ox",
        "cat 90\nox 80",
        "id;term;meaning\n1;cat;a pet\n2;ox;not a pet",
        "Details,Values\nword,count\ncat,9\nox,8\nTotal,17",
        'word,meaning\ncat,"a pet,\nor a tiger"\nox,cattle',
        "| word | count |\n|---|---|\n| cat | 9 |\n| ox | 8 |",
        '{"cat": 9, "ox": 8}',
        '[{"word": "cat", "kind": "pet"}, {"word": "ox", "kind": "farm"}]',
        'Input: board = [["a"]], words = ["cat","ox"]\nOutput: ["a"]',
    ],
)
def test_forms_of_one_word_list(text):
    assert wg.parse_words(text) == ["cat", "ox"]


def test_a_heading_in_small_letters_may_be_a_word(caplog):
    assert wg.parse_words("word\nworm") == ["word", "worm"]
    assert "Kept 'word' as a word" in caplog.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("catsx\noxen\nrued", r"row 1 \(line 1\) has 5 tiles, but row 2 has 4"),
        ("# my board\n\ncats\noxen\nru", r"row 3 \(line 5\) has 2 tiles"),
        ("c a t s\noxen\nr u e d", "row 2 .* is not a row of tiles"),
        ("c,a,t,Remarks\no,x,e,checked", "row 1 .* is not a row of tiles"),
        ("cats\noxen\n\ncat\nox", "'words:' before any words"),
        ('[["a", null], ["c", "d"]]', "line 1 has 'null'"),
        ("[['a' ... 'b']\n ['c' ... 'd']]", r"line 1 has '\.\.\.'"),
        ('[["a"]]\n["a"]\n[["b"]]\n["b"]', "line 3 starts a second board"),
        ('[["a", "b"],\n["c", "d]]', "line 2 opens a quotation"),
        (r'[["a", "\ud83d"]]', "broken escape"),
        (r'[["a", "\UFFFFFFFF"]]', "broken escape"),
        ('["QuA", ""]', "row 2 .* has 0 tiles"),
        ('"c"a","t","s"\n"o","x","e","n"\n"r","u","e","d"', "row 1 .* has 3 tiles"),
        ("board.txt", "name of a file"),
        ("ab\nc\x00", "line 2 holds"),
        ("[[]]", "empty"),
    ],
)
def test_errors_name_the_cause(text, cause):
    with pytest.raises(ReadError, match=cause):
        wg.parse_board(text)


def test_code_is_never_run(tmp_path):
    witness = tmp_path / "witness"
    with pytest.raises(ReadError):
        wg.parse_board(f"[[open({str(witness)!r}, 'w')]]")
    assert not witness.exists()


def test_text_must_be_a_string():
    with pytest.raises(TypeError, match="not list"):
        wg.parse_board(["cats"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_in_each_encoding(tmp_path, encoding):
    file = tmp_path / "saved.txt"
    file.write_bytes("été\r\nsûr\r\n".encode(encoding))
    assert wg.read_board(file, diagonals=True) == wg.Board(["été", "sûr"], diagonals=True)
    assert wg.read_words(file) == ["été", "sûr"]


@pytest.mark.parametrize(
    ("data", "cause"), [(b"PK\x03\x04sheet", "save it as text"), (b"\x7fELF\2\1\1\0", "line 1")]
)
def test_files_that_are_not_text(tmp_path, data, cause):
    (tmp_path / "saved").write_bytes(data)
    with pytest.raises(ReadError, match=cause):
        wg.read_words(tmp_path / "saved")


@pytest.mark.parametrize(
    ("board", "case", "found", "note"),
    [
        ("CATS/OXEN", "auto", ["cat", "OX"], "Ignored case"),
        ("cats/oxen", "auto", ["cat", "OX"], "Ignored case"),
        ("CATQu/OXEN", "auto", ["cat", "OX"], "Ignored case"),
        ("cats/OXEN", "auto", ["cat", "OX"], "matched exactly"),
        ("Cats/OXEN", "auto", ["OX"], "matched exactly"),
        ("CATS/OXEN", "match", ["OX"], "capitals are not small letters"),
        ("Cats/oXen", "ignore", ["cat", "OX"], None),
    ],
)
def test_the_case_rule(board, case, found, note):
    puzzle = parse_puzzle(board, "cat OX", case=case)
    assert list(map(puzzle.as_written, wg.find_words(puzzle.board, puzzle.words))) == found
    assert puzzle.board_as_written == wg.parse_board(board)
    assert note in " ".join(puzzle.notes) if note else puzzle.notes == []


def test_no_note_where_case_changes_nothing():
    assert parse_puzzle("CATS/OXEN", "CAT OX").notes == []


def test_a_fault_in_the_words_says_so():
    with pytest.raises(ReadError, match=r"in the word list, .* line 1"):
        parse_puzzle("cats/oxen", '["cat", ')


def test_the_largest_board_is_read():
    assert wg.parse_board("a" * MOST_TILES).height == 500


def test_the_names_of_rows_do_not_count_towards_the_limit():
    text = "\n".join(f"{number}" + ",a" * 500 for number in range(500))
    assert wg.parse_board(text) == wg.Board(["a" * 500] * 500)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: ("a" * 501 + "\n") * 500, "250,000 tiles"),
        (lambda: json.dumps([["a"] * 1000] * 1000), "250,000 tiles"),
        (lambda: "a" * (MOST_BYTES + 1), "50 MB"),
        (lambda: "[" * 100_000, "20 deep"),
        (lambda: "a" + "\u0301" * 100_000, "30 accents"),
    ],
)
def test_limits(make, limit):
    with pytest.raises(ReadError, match=limit):
        wg.parse_board(make())
