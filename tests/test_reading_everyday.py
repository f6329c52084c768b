"""More of each kind of file that is easily misread: what is read, dropped, or asked about."""

import subprocess
import sys
from pathlib import Path

import pytest

import wordgrid as wg
from wordgrid.reading import ReadError, parse_puzzle
from wordgrid.samples import english_words

GRID = "C A T\nD O G\nE M U"
PETS = wg.Board(["CAT", "DOG", "EMU"])


@pytest.mark.parametrize(
    "text",
    [
        "1) oath   3) eat\n2) pea    4) rain",
        "1. oath 3. eat\n2. pea 4. rain",
        "1.oath\t3.eat\n2.pea\t4.rain",
        "1 oath   3 eat\n2 pea    4 rain",
        "1,oath,3,eat\n2,pea,4,rain",
        "☐ oath  ☐ eat\n☐ pea   ☐ rain",
        "• oath • eat\n• pea • rain",
        "- oath   - eat\n- pea    - rain",
        "1 - oath\n2 - eat\n3 - pea\n4 - rain",
        "1: oath\n2: eat\n3: pea\n4: rain",
        "a) oath   c) eat\nb) pea    d) rain",
        "oath eat\npea rain",
        "oath    eat    pea\nrain",
        "Word Bank\n\noath    eat\npea     rain",
        "Nouns:\noath, eat\nOthers:\npea, rain",
        "oath | eat\npea | rain",
        "|  |  |\n|--|--|\n| oath | eat |\n|  |  |\n| pea | rain |",
        ",\noath,eat\n,\npea,rain\n,\n,\n,",
        "oath;eat\n;\npea;rain",
        "word,count\noath,9\neat,8\n,\npea,7\nrain,6",
        "oath\neat, pea\nrain",
        "oath - a promise\neat - dine\npea - a seed, green\nrain - water",
        "oath – promise\neat – dine\npea – seed\nrain – water",
        "oath—promise\neat—dine\npea—seed\nrain—water",
        "oath = promise\neat = dine\npea = seed\nrain",
        "oath (n.) a promise\neat (v.) to dine\npea (n.)\nrain (n., v.)",
        "1. oath: a vow; a curse\n2. eat: to dine, to feed\n3. pea: a seed\n4. rain: water",
        "- **oath**: a promise\n- **eat**: to dine\n- **pea**: a seed\n- **rain**: water",
        "oath,a promise\neat,to dine\npea,a seed\nrain,water",
        "oath    a promise\neat     to dine\npea     a seed\nrain    water",
        "Word,Kind\noath,noun\neat,verb\npea,noun\nrain,noun",
        "Word,Spanish\noath,juramento\neat,comer\npea,guisante\nrain,lluvia",
        "English,Uses\noath,9\neat,8\npea,7\nrain,6",
        "49569\noath/SM\neat/ZGRSN\npea\nrain/M po:noun",
        "4\noath\neat\npea\nrain",
        "oath/SM\neat/ZGRSN\npea/M\nrain",
        "oath\nna\ufffdve\neat\nfl\x81te\npea\nb\x07ll\nrain",
        '["oath", "na\ufffdve", "eat", "pea", "rain"]',
    ],
)
def test_word_lists(text):
    assert wg.parse_words(text) == ["oath", "eat", "pea", "rain"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word, oath\npea, rain", ["word", "oath", "pea", "rain"]),
        ("Oath\tTerm\nPea\tRain", ["Oath", "Term", "Pea", "Rain"]),
        ("CAT   POLAR BEAR\nSEA LION   OX", ["CAT", "POLAR BEAR", "SEA LION", "OX"]),
        (
            "cat\tbird of prey\nox\temu\nelk\teel",
            ["cat", "bird of prey", "ox", "emu", "elk", "eel"],
        ),
        ("word,oath\nthe end,pea", ["word", "oath", "the end", "pea"]),
        ('word,count\n"sea\nlion",9\nox,8', ["sea lion", "ox"]),
        ("New York\nparis\nrome", ["New York", "paris", "rome"]),
        ("cat\npolar bear", ["cat", "polar bear"]),
        ("[sea lion, x-ray, bird of prey]", ["sea lion", "x-ray", "bird of prey"]),
        ("[cat ox emu]", ["cat", "ox", "emu"]),
        ('cat\nelk\n"ox", "emu"', ["cat", "elk", "ox", "emu"]),
        ("cat\nand/or\nox", ["cat", "and/or", "ox"]),
        ("cat\n,\nox", ["cat", ",", "ox"]),
        ('cat\n"ox\nemu\nelk"\n["eel\nyak', ["cat", '"ox', "emu", 'elk"', '["eel', "yak"]),
        (
            "AA rough lava [n -S]\nAB a muscle, in the belly [n -S]\nAD an advert",
            ["AA", "AB", "AD"],
        ),
    ],
)
def test_nothing_that_could_be_a_word_is_dropped(text, words):
    assert wg.parse_words(text) == words


def test_a_ruled_line_is_quoted_when_it_is_dropped(caplog):
    assert wg.parse_words("cat\n--\nox") == ["cat", "ox"]
    assert "'--'" in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        f"{GRID}\nWord list\nCAT\nDOG",
        f"{GRID}\n\nWORDS\nCAT  DOG",
        f"{GRID}\n\n**Words to find**\n- CAT\n- DOG",
        f"{GRID}\n\nCan you find these words?\nCAT, DOG",
        f"{GRID}\n\nHidden words (2): CAT, DOG",
        f"{GRID}\n\nFind: CAT DOG",
        f"{GRID}\n\nCAT\nDOG",
        f"{GRID}\nWORDS\nCAT\nDOG",
        f"{GRID}\n\nWord Bank - CAT, DOG",
        "CAT\nDOG\nEMU\n\nSearch for these: CAT, DOG",
        f"{GRID}\n\nCAT    DOG",
        f"Find the hidden words\n\n{GRID}\n\nWord Bank\n----\nCAT\nDOG",
        f"Name: ______\nANIMALS\n\n{GRID}\n\nWord bank:\n1. CAT   2. DOG",
        f"ANIMALS\nWord bank\nCAT\nDOG\n\n{GRID}",
        f"Find these words:\nCAT\nDOG\n{GRID}",
        "ANIMALS\nWords: CAT, DOG\n\nCAT\nDOG\nEMU",
        "Word bank:\nCAT\nDOG\n\nCAT\nDOG\nEMU",
        "Animals\n\nCAT\nDOG\nEMU\n\nWORD BANK\n\nCAT\nDOG",
        "Animals,,\n,,\nC,A,T\nD,O,G\nE,M,U\n,,\nWords,,\nCAT,DOG,",
    ],
)
def test_puzzle_sheets(text):
    puzzle = parse_puzzle(text, case="match")
    assert (puzzle.board, puzzle.words) == (PETS, ["CAT", "DOG"])


@pytest.mark.parametrize(
    ("text", "dropped"),
    [
        ("  A B C\n1 C A T\n2 D O G\n3 E M U", "A B C"),
        (",a,b,c\n1,C,A,T\n2,D,O,G\n3,E,M,U", "a b c"),
        ("row,1,2,3\na,C,A,T\nb,D,O,G\nc,E,M,U", "row 1 2 3"),
        ("a C A T\nb D O G\nc E M U", "a b c"),
        ("1 C A T\n2 D O G\n3 E M U", "1 2 3"),
        (f"{GRID}\n\nwww.example.com", "www.example.com"),
        ("A: CAT\nB: DOG\nC: EMU", "A:"),
        ("V1\tV2\tV3\nC\tA\tT\nD\tO\tG\nE\tM\tU", "V1 V2 V3"),
        (f"Find the words below:\n\n{GRID}", "Find the words below:"),
        (f"Animals\n=======\n{GRID}\n\nGood luck!", "Good luck!"),
    ],
)
def test_what_is_dropped_from_a_board_is_quoted(text, dropped):
    puzzle = parse_puzzle(text, "CAT")
    assert puzzle.board_as_written == PETS
    assert repr(dropped) in " ".join(puzzle.notes)


@pytest.mark.parametrize("rows", [["abc", "def", "ghi"], ["ABCD", "EFGH"], ["ABC", "XYZ"]])
def test_the_alphabet_can_be_tiles(rows):
    assert wg.parse_board("\n".join(map(" ".join, rows))) == wg.Board(rows)


@pytest.mark.parametrize(
    ("read", "text", "first", "second"),
    [
        (wg.parse_board, "A,B,C,D\nO,A,A,N\nE,T,A,E", "3 rows of 4", "2 rows of 4"),
        (wg.parse_board, "A C A T\nB D O G\nC E M U", "3 rows of 4", "3 rows of 3"),
        (wg.parse_board, "  1 2 3\nA C A T\nB D O G", "names of the rows", "column of tiles"),
        (wg.parse_board, "#,1,2\nA,C,A\nB,D,O", "names of the rows", "column of tiles"),
        (wg.parse_words, "cat\tsea lion\nox\tpolar bear", "'sea lion'", "with meanings"),
        (wg.parse_words, "oath a promise\neat to dine", "'promise'", "with meanings"),
        (wg.parse_words, "OATH A VOW\nEAT TO DINE", "'VOW'", "with meanings"),
        (wg.parse_words, "pets: cat, dog\nfarm: ox, hen", "'dog'", "with meanings"),
        (wg.parse_words, "sea lion\ncat\npolar bear", "'lion'", "'sea lion'"),
    ],
)
def test_two_readings_are_a_question(read, text, first, second):
    with pytest.raises(ReadError, match=f"{first}.* or .*{second}.*for the first.*for the second"):
        read(text)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("catsxx\noxen\nrued", "catsxx"),
        ("Catsx\noxen\nrued", "Catsx"),
        ("ca ts\noxen\nrued", "ca ts"),
        ("cats oxen\nrued\nabcd", "cats oxen"),
        ("cat\nd o g\ne m u", "cat"),
        ("c a\n\nd o g s\ne m u s", "c a"),
        (f"CAT, DOG\n\n{GRID}", "CAT, DOG"),
        (f"TIGER\nZEBRA\n\n{GRID}", "TIGER"),
        ("cats\noxen\n\nPets: cat, ox", "Pets: cat, ox"),
        ("cats\noxen\n\nZebras", "Zebras"),
    ],
)
def test_a_line_that_could_be_a_row_or_words_is_asked_about(text, line):
    with pytest.raises(ReadError, match=repr(line)):
        wg.parse_board(text)


def test_the_ways_to_choose_work():
    assert wg.parse_words("pets - cat, dog\nfarm - ox, hen") == ["pets", "farm"]
    assert wg.parse_words("sea lion,\ncat,\npolar bear,") == ["sea lion", "cat", "polar bear"]
    assert wg.parse_board("1 2 3 4\nA C A T\nB D O G") == wg.Board(["ACAT", "BDOG"])
    assert wg.parse_board(str([list("ABCD"), list("OAAN")])) == wg.Board(["ABCD", "OAAN"])


def test_a_damaged_line_costs_that_line_and_a_note(caplog):
    assert wg.parse_words("cat\nfl\x81te\nox") == ["cat", "ox"]
    assert "'fl\ufffdte'" in caplog.text and "line 2" in caplog.text
    with pytest.raises(ReadError, match="line 1 holds"):
        wg.parse_words("\x01\x02\n\x03a\nox")


@pytest.mark.parametrize(
    ("board", "words", "found"),
    [
        ("KIZ/LON", "kız lok kin zil", ["kız"]),
        ("KIZ/ATE", "kız kit", ["kız", "kit"]),
        ("KIR/ABC", "kir kır", ["kır"]),
        ("KİR/ABC", "kır kir", ["kir"]),
        ("KIR/İBC", "kir kır", ["kır"]),
        ("kız/abc", "KİZ KIZ", ["KIZ"]),
        ("kiz/abc", "kız", []),
    ],
)
def test_the_turkish_i(board, words, found):
    puzzle = parse_puzzle(board, words)
    assert list(map(puzzle.as_written, wg.find_words(puzzle.board, puzzle.words))) == found


def test_pasted_text_needs_only_the_standard_library():
    program = "import wordgrid.reading as r; print(r.parse_puzzle('ab/cd', 'ab, ox').words)"
    root = str(Path(wg.__file__).parents[1])
    done = subprocess.run([sys.executable, "-S", "-c", program], cwd=root, capture_output=True)
    assert done.stdout.strip() == b"['ab', 'ox']"


def test_two_damaged_lines_do_not_cost_a_long_list(tmp_path):
    words = english_words()
    lines = [word.encode() for word in words]
    (tmp_path / "words").write_bytes(b"\n".join([b"fl\x81te", *lines, b"b\x07ll"]))
    assert wg.read_words(tmp_path / "words") == words
