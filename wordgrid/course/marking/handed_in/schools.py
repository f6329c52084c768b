"""The names that Canvas and Moodle give to the files in a download, and the way back from them."""

import re
from collections import defaultdict
from pathlib import PurePosixPath

from wordgrid.course.marking.handed_in.files import File, by_top, without
from wordgrid.course.marking.handed_in.submission import EARLIER, Submission
from wordgrid.course.marking.handed_in.text_boxes import from_a_text_box

CANVAS_NAME = re.compile(
    r"(?:(?P<name>[^/]*?)_)??(?P<late>(?:LATE|late)_)?(?P<id>anon_[^\W_]+|[1-9]\d*)_"
    r"(?:(?P<upload>[1-9]\d*)_(?P<file>[^/]+)|(?P<box>text|link)\.html)"
)
UPLOADED_AGAIN = re.compile(r"-[1-9]\d?(?=\.[^.]+$)")  # a second helper.py becomes helper-1.py
MOODLE_PREFIX = re.compile(
    r"(?P<name>[^/]*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z]+)(?:_?/|_)"
)

Found = tuple[list[Submission], list[File]]  # and the files that are no student's


def from_canvas(files: list[File]) -> Found:
    """It finds nobody where the names only look like Canvas's, as hw_1_2024_ada.py does."""
    uploads: dict[str, list[tuple[re.Match[str], File]]] = defaultdict(list)
    others = []
    for file in files:
        match = CANVAS_NAME.fullmatch(file.name)
        if match and (match["name"] is not None or match["id"].startswith("anon_")):
            uploads[match["id"]].append((match, file))
        else:
            others.append(file)
    numbers = [match["upload"] for each in uploads.values() for match, _ in each]
    is_shared = any(len({match["name"] for match, _ in each}) > 1 for each in uploads.values())
    if is_shared or (len(uploads) == 1 and len(set(numbers)) < len(numbers)):
        return [], files
    return [_canvas_submission(id, each) for id, each in uploads.items()], others


def _canvas_submission(id: str, uploads: list[tuple[re.Match[str], File]]) -> Submission:
    submission = Submission(uploads[0][0]["name"] or "anonymous", [], id)
    if any(match["late"] for match, _ in uploads):
        submission.notes.append("late, not penalised")
    versions = defaultdict(list)
    for match, file in sorted(uploads, key=lambda upload: int(upload[0]["upload"] or 0)):
        if match["file"]:
            versions[UPLOADED_AGAIN.sub("", match["file"])].append(
                file._replace(name=match["file"])
            )
        elif match["box"] == "text":
            submission.files.append(from_a_text_box(file, has_a_title=True))
        else:
            submission.notes.append("handed in a link, which was not followed")
    for name, files in versions.items():
        submission.files += (renamed := _under_its_own_name(name, files))
        if any(file.name.startswith(f"{EARLIER}/") for file in renamed):
            submission.notes.append(f"uploaded {name} again, and the latest counts")
    return submission


def _under_its_own_name(name: str, versions: list[File]) -> list[File]:
    """The latest takes the name. Files such as part-1.py and part-2.py keep theirs too."""
    *earlier, latest = versions
    suffix = PurePosixPath(name).suffix.lower()
    may_be_parts = earlier and all(file.name != name for file in versions)
    if may_be_parts and suffix in (".ipynb", ".zip"):
        return versions
    if may_be_parts or suffix not in (".py", ".ipynb", ".zip"):
        # The code may import helper, and may open words.txt or words-1.txt.
        return [*{file.name: file for file in [*versions, latest._replace(name=name)]}.values()]
    kept = [file._replace(name=f"{EARLIER}/{file.name}") for file in earlier]
    return [latest._replace(name=name), *kept]


def from_moodle(files: list[File]) -> Found:
    """The prefix is a folder, or the start of each file's name."""
    submissions: dict[str, Submission] = {}
    others = []
    for top, inside in by_top(files).items():
        if not (match := MOODLE_PREFIX.match(top)):
            others += inside
            continue
        new = Submission(match["name"], [], match["id"] or "")
        submission = submissions.setdefault(new.id or new.name, new)
        for file in without(match[0], inside):
            is_typed = match["plugin"] == "onlinetext" and file.name.endswith(".html")
            submission.files.append(from_a_text_box(file, has_a_title=False) if is_typed else file)
    return list(submissions.values()), others
