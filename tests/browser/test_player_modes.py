"""Each mode of the player in detail, on a plain page, which is quicker than JupyterLab."""

import pytest

import wordgrid as wg
from browser.test_player import SOLVERS, click, counters, said
from wordgrid import show
from wordgrid.samples import TREASURE_GRID, TREASURES, random_board, sample_words
from wordgrid.show.player import Moment, modes, play_walk
from wordgrid.show.player.recording import paths

QU_BOARD = wg.Board([["qu", "i", "🙂"], ["t", "e", "q"]], diagonals=True)
PUZZLES = {
    "treasures": (TREASURE_GRID, [*TREASURES, "oat"]),
    "long tiles": (QU_BOARD, ["quit", "quite", "q", "qa", "ti🙂", "tie"]),
    "dictionary": (random_board(3), sample_words(400)),
    "no words": (wg.Board(["a"]), []),
}
EVERY_FRAME = """player => {
    const all = (selector) => [...player.querySelectorAll(selector)];
    const next = all("button").find((button) => button.textContent === "Next");
    const frames = [];
    while (next.ariaDisabled === "false") {
        next.click();
        const marked = all(".tile").filter((tile) => tile.querySelector(".corner"));
        marked.sort((a, b) => a.children[2].textContent - b.children[2].textContent);
        frames.push({
            path: marked.map((tile) => Number(tile.dataset.cell)),
            room: all(".here")[0]?.dataset.room,
            standing: all(".room:not(.gone)").map((room) => room.dataset.room),
            counts: all(".count b").map((count) => Number(count.textContent.replace(",", ""))),
            text: all(".say, .stack, .guide").map((part) => part.textContent).join(),
            top: next.offsetTop,
        });
    }
    return frames;
}"""


@pytest.fixture
def mount(page):
    def mounted(picture):
        page.set_content(f"<!doctype html>{picture.html}")
        return page.locator(".player")

    return mounted


def treasure_trace(solver=wg.find_words, **options):
    return wg.trace(solver, TREASURE_GRID, TREASURES, **options)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_every_frame_matches_the_trace(mount, solver, puzzle):
    board, words = PUZZLES[puzzle]
    trace = wg.trace(solver, board, words, limit=300)
    *frames, last = mount(show.play(trace)).evaluate(EVERY_FRAME)
    for frame, path in zip(frames, paths(trace), strict=True):
        assert [board.cells[number] for number in frame["path"]] == list(path)
        assert solver is wg.find_words_naive or frame["room"] == "".join(map(board.tile, path))
        assert "undefined" not in frame["text"] and "NaN" not in frame["text"]
    counts = trace.counts if trace.cut else wg.count(solver, board, words)
    assert last["counts"] == [counts.visits, counts.steps, counts.prunes]
    assert ("was cut" in last["text"]) == trace.cut


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("width", [600, 860])
def test_next_stays_under_the_pointer(page, mount, solver, width):
    page.set_viewport_size({"width": width, "height": 720})
    frames = mount(show.play(treasure_trace(solver))).evaluate(EVERY_FRAME)
    assert len({frame["top"] for frame in frames}) == 1


def test_board_trie_code_and_stack_move_together(mount):
    trace = treasure_trace()
    assert trace.events[3][:2] == ("prune", (0, 2))
    player = mount(show.play(trace, start=3))
    assert "Node “oa” has no child “a”. This prune rules that tile out for 1 unfound word." in said(
        player
    )
    assert player.locator(".tile.prune").get_attribute("data-cell") == "2"
    assert player.locator(".door.prune").text_content() == "a"
    assert player.locator("[aria-current]").inner_text() == "return"
    calls = ["explore((0, 0), root)", "explore((0, 1), node “o”)", "explore((0, 2), node “oa”)"]
    assert player.locator(".stack code").all_inner_texts() == calls


def test_a_deep_stack_shows_fewer_calls_rather_than_clipping_them(page, mount):
    page.set_viewport_size({"width": 840, "height": 720})
    player = mount(show.play(treasure_trace()))
    click(player, "Next find")
    calls = player.locator(".stack code")
    assert calls.last.inner_text() == "explore((2, 1), node “oat”)"
    assert calls.evaluate_all("calls => calls.every(call => call.scrollWidth <= call.clientWidth)")
    assert f"top {calls.count()} of " in player.locator(".stack h4").inner_text()


def test_trimmed_rooms_fade_and_come_back(mount):
    player = mount(show.play(wg.trace(wg.find_words_trimmed, QU_BOARD, ["quit", "qa"])))
    click(player, "End")
    gone = player.locator(".room.gone")
    assert gone.evaluate_all("all => all.map(room => room.dataset.room)") == ["quit", "qui", "qu"]
    click(player, "Restart")
    assert gone.count() == 0


@pytest.mark.parametrize("puzzle", ["treasures", "long tiles"])
def test_the_rooms_left_standing_are_those_of_a_real_trie_at_every_frame(mount, puzzle):
    trace = wg.trace(wg.find_words_trimmed, *PUZZLES[puzzle])
    *frames, _ = mount(show.play(trace)).evaluate(EVERY_FRAME)
    root = wg.Trie(trace.words).root
    prefixes = {word[:end] for word in trace.words for end in range(len(word) + 1)}
    for frame, event, path in zip(frames, trace.events, paths(trace), strict=True):
        node = root.follow("".join(map(trace.board.tile, path)))
        if event.kind == "find":
            node.word = None
        elif event.kind == "trim":
            node.trim(trace.board.tile(event.cell))
        assert set(frame["standing"]) == set(filter(root.follow, prefixes))
    assert set(frames[-1]["standing"]) < prefixes


def test_play_runs_on_a_timer_and_space_pauses_it(page, mount):
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    player = mount(show.play(treasure_trace()))
    position = player.get_by_role("slider")
    click(player, "Play")
    page.clock.run_for(1700)
    position.press(" ")
    page.clock.run_for(5000)
    assert position.input_value() == "3"
    player.get_by_label("Speed").select_option("100")
    click(player, "Play")
    page.clock.run_for(5000)
    assert "41 visits found 2 words" in said(player)
    position.fill("1")
    assert counters(player) == [1, 1, 0]
    assert player.locator(".scrubber i").count() == 2


@pytest.mark.parametrize("solver", [wg.find_words_naive, wg.find_words])
def test_predict_asks_before_each_visit_and_keeps_the_score(page, mount, solver):
    trace = wg.trace(solver, ["zoo", "elk"], ["ooze"])
    player = mount(show.play(trace, predict=True))
    backtracks = []
    while "Done" not in (sentence := said(player)):
        if "Step or prune?" in sentence:
            assert player.locator(".tile.prune, .door.prune").count() == 0
            click(player, "Step")
        elif "Dead end" in sentence:
            page.keyboard.press("2")
            backtracks.append("Right" in said(player))
        else:
            player.get_by_role("slider").press("ArrowRight")
    # After the first “oo” fails, the “l” is still to try; after the first “o”, another start.
    assert backtracks == ([False, False] if solver is wg.find_words_naive else [])
    asked = trace.counts.visits + len(backtracks)
    assert player.locator(".score b").inner_text() == f"{trace.counts.steps} of {asked}"


def test_a_backtrack_may_leave_nothing_to_try(mount):
    trace = wg.trace(wg.exists, ["ab"], "abc")
    first = [event.kind for event in trace.events].index("back")
    player = mount(show.play(trace, predict=True, start=first))
    assert "Is there then another tile to try after “a”?" in said(player)
    click(player, "No")
    assert "Right. None is left." in said(player)


@pytest.mark.parametrize(
    ("tile", "reason"),
    [
        ("t at (1, 1)", "diagonal"),
        ("o at (0, 0)", "may not use a tile twice"),
        ("v at (3, 3)", "(3, 3) is not beside (0, 0)"),
        ("e at (1, 0)", "no child “e” of node “o”"),
    ],
)
def test_a_walk_refuses_a_move_with_the_reason(mount, tile, reason):
    player = mount(show.walk(TREASURE_GRID, TREASURES))
    click(player, "o at (0, 0)")
    click(player, tile)
    assert reason in said(player)
    assert player.locator(".here").get_attribute("data-room") == "o"


def test_a_walk_without_the_trie_works_by_keyboard(page, mount):
    player = mount(show.walk(QU_BOARD, ["quite", "tie"], trie=False))
    click(player, "qu at (0, 0)")
    for key in ["ArrowDown", "Enter"]:
        page.keyboard.press(key)
    assert "“qut”. No treasure begins that way." in said(player)
    to_i, to_t = ["ArrowUp", "ArrowRight"], ["ArrowDown", "ArrowLeft"]
    for key in ["Backspace", *to_i, "Enter", *to_t, "Space", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    assert player.locator(".chip.find").all_inner_texts() == ["✓ quite"]
    assert player.locator(".room").count() == 0


def test_a_walk_finds_every_word_of_a_dictionary(mount):
    board, words = random_board(4), sample_words(3000)
    player = mount(show.walk(board, words))
    found = wg.find_words(board, words)
    for word in found:
        for cell in wg.find_path(board, word):
            click(player, f"{board.tile(cell)} at {cell}")
        click(player, "New word")
    assert len(found) > 1
    assert f"found {len(found)} of 3,000" in player.inner_text()


def test_a_race_keeps_one_clock_and_says_when_it_is_cut(mount):
    player = mount(show.race(["aaaaaa"] * 6, ["a" * 8], solvers=SOLVERS))
    player.get_by_role("slider").fill("100")
    assert counters(player)[::3] == [8, 100, 8]
    assert "The naive solver finished in 8 visits." in said(player)
    click(player, "End")
    assert counters(player)[::3] == [8, 74_780, 8]
    assert "was cut" in said(player)


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        (["a" * 8], "The naive solver wins: naive, 8 visits; trie, over 5,000 visits."),
        (["a" * 8, *(f"z{n}" for n in range(200))], "too soon to name a winner: trie, over 5,000"),
        (["a" * 8 + "z"], "Nobody has finished: "),
    ],
)
def test_a_solver_stopped_at_the_budget_never_wins_a_race(mount, monkeypatch, words, verdict):
    monkeypatch.setattr(modes, "RACE_BUDGET", 5000)
    player = mount(show.race(["aaaaaa"] * 6, words))
    click(player, "End")
    assert verdict in said(player)


def test_a_replay_shows_the_learners_line_and_marks(mount):
    moments = [
        Moment((), (0, 0), 1, "First.", ()),
        Moment(((0, 0), (1, 1)), None, 2, "Second.", ((0, 0),)),
    ]
    player = mount(play_walk(["ab", "cd"], ["ad"], moments, source="one\n  two", cut=True))
    click(player, "Next")
    assert "Second. The recording was cut here" in said(player)
    assert player.locator("[aria-current]").inner_text() == "two"
    assert player.locator(".marked").get_attribute("data-cell") == "0"
    assert player.locator(".arrow.illegal").count() == 1


def test_letters_and_words_stay_text(mount):
    tiles = ["</script>", "<img>", "$&$", "__proto__"]
    word = "".join(tiles)
    for solver in SOLVERS:
        player = mount(show.play(wg.trace(solver, [tiles], [word, "__proto__"])))
        click(player, "Next find")
        assert word in said(player)
        assert player.locator("img").count() == 0


def test_reduced_motion_stops_the_animation(page, mount):
    tile = mount(show.play(treasure_trace(), start=1)).locator(".now rect")
    animation = "tile => getComputedStyle(tile).animationName"
    assert tile.evaluate(animation) != "none"
    page.emulate_media(reduced_motion="reduce")
    assert tile.evaluate(animation) == "none"


def test_without_code_the_trie_is_larger(mount):
    def trie_width(code):
        player = mount(show.play(wg.trace(wg.find_words, TREASURE_GRID, TREASURES), code=code))
        click(player, "Next")
        assert player.locator(".code, .stack").count() == (2 if code else 0)
        return player.locator(".guide").bounding_box()["width"]

    assert trie_width(code=False) > 1.3 * trie_width(code=True)


@pytest.mark.parametrize("start", [0, 3])
def test_restart_begins_the_vote_again(page, mount, start):
    player = mount(show.play(treasure_trace(), predict=True, start=start))
    opening = player.inner_text()
    for name in ["Step", "Next", "Prune", "Restart"]:
        click(player, name)
    assert player.inner_text() == opening
    for name in ["Step", "End", "Play"]:
        click(player, name)
    assert player.inner_text() == opening


def test_restart_forgets_a_walks_finds(mount):
    player = mount(show.walk(["ab"], ["a"]))
    opening = player.inner_text()
    click(player, "a at (0, 0)")
    assert "found 1 of 1" in player.inner_text()
    click(player, "Restart")
    assert player.inner_text() == opening


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_focus_follows_the_question(page, mount, solver):
    first_visit = int(solver is wg.find_words_naive)
    player = mount(show.play(treasure_trace(solver), predict=True, start=first_visit))
    assert player.locator(".say kbd").all_inner_texts() == ["1", "2"]
    assert "prune" not in player.locator("[aria-current]").inner_text()
    player.get_by_role("button", name="Step").focus()
    for key, focused in [
        ("ArrowRight", "Step1"),
        ("ArrowLeft", "Next"),
        ("ArrowRight", "Step1"),
        ("Tab", "Prune2"),
        ("Enter", "Next"),
        ("Enter", "Step1"),
    ]:
        page.keyboard.press(key)
        assert player.locator(":focus").text_content() == focused


def replay():
    moments = [Moment(((0, 0),), None, 1, "Far too many words. " * n, ()) for n in (1, 20, 2)]
    return play_walk(TREASURE_GRID, TREASURES, moments, source="x = " + "y" * 200)


PLAYERS = {
    "naive vote": lambda: show.play(treasure_trace(wg.find_words_naive), predict=True),
    "trie vote": lambda: show.play(treasure_trace(), predict=True, code=False),
    "trimmed": lambda: show.play(treasure_trace(wg.find_words_trimmed)),
    "large": lambda: show.play(wg.trace(wg.find_words, random_board(12), sample_words(900))),
    "long word": lambda: show.play(wg.trace(wg.exists, ["aaaaaa"] * 6, "a" * 30)),
    "race": lambda: show.race(["aaaaaa"] * 6, ["a" * 8], solvers=SOLVERS),
    "replay": replay,
    "walk": lambda: show.walk(TREASURE_GRID, TREASURES),
}
TAPS = """player => {
    const all = (selector) => [...player.querySelectorAll(selector)];
    const named = (name) => all("button").find((button) => button.textContent === name);
    const next = named("Next") ?? named("Back");
    return Array.from({ length: 50 }, (_, tap) => {
        const event = new Event("click");
        if (!named("Next")) all(".tile")[tap % 16].dispatchEvent(event);
        else (tap === 49 ? named("End") : all(".say button")[0] ?? next).click();
        const boxes = all("button, select, input").map((each) => each.getBoundingClientRect());
        const { x, y } = next.getBoundingClientRect();
        const say = all(".say")[0];
        return {
            next: `${x} ${y}`,
            target: Math.min(...boxes.flatMap((box) => [box.width, box.height])),
            sentence: all(".say p")[0].clientWidth / say.clientWidth,
            hidden: say.scrollHeight > say.clientHeight,
            sideways: [document.documentElement, player, ...all(".code, .guide, .say, .tally")]
                .some((each) => each.scrollWidth > each.clientWidth),
        };
    });
}"""


@pytest.mark.parametrize("name", PLAYERS)
def test_a_player_suits_a_phone(page, mount, name):
    page.set_viewport_size({"width": 390, "height": 844})
    player = mount(PLAYERS[name]())
    page.add_style_tag(content="body { margin: 0 20px }")
    taps = player.evaluate(TAPS)
    assert len({tap["next"] for tap in taps}) == 1
    assert min(tap["target"] for tap in taps) >= 44
    assert min(tap["sentence"] for tap in taps) > 0.9
    assert not any(tap["sideways"] for tap in taps)
    assert any(tap["hidden"] for tap in taps) == (name == "replay")  # its essay has to scroll


@pytest.mark.parametrize("width", [390, 860, 1280])
def test_a_races_counts_are_nearest_to_their_own_board(page, mount, width):
    page.set_viewport_size({"width": width, "height": 720})
    lanes = mount(show.race(TREASURE_GRID, TREASURES)).locator(".lane").all()
    boards = [lane.locator("svg").bounding_box() for lane in lanes]
    for own, lane in enumerate(lanes):
        for count in lane.locator(".count b").all():
            x = count.bounding_box()["x"]
            gaps = [max(box["x"] - x, x - box["x"] - box["width"]) for box in boards]
            assert gaps.index(min(gaps)) == own


@pytest.mark.parametrize(("scheme", "light_text"), [("light", False), ("dark", True)])
def test_a_player_takes_the_pages_colour_scheme(page, mount, scheme, light_text):
    player = mount(show.play(treasure_trace()))
    page.add_style_tag(content=f":root {{ color-scheme: {scheme} }}")
    ink, paper = player.evaluate("""player => ["color", "backgroundColor"].map((name) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.fillStyle = getComputedStyle(player)[name];
        pen.fillRect(0, 0, 1, 1);
        return pen.getImageData(0, 0, 1, 1).data[1];
    })""")
    assert (ink - paper if light_text else paper - ink) > 200
