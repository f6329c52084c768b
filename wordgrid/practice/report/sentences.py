"""What to say of each finding that has no details."""

from wordgrid.practice.findings import NoMark, Notice, Unjudged

FOR_NOTICES = {
    Notice.NO_ATTEMPT: "No attempt at this exercise was found.",
    Notice.UNEDITED: "First break this code, in the next cell. Then come back, edit it and run it "
    "again.",
    Notice.UNSTEADY: "This case goes wrong only sometimes: it depends on chance, or on earlier "
    "calls.",
    Notice.UNEXAMINED: "The search for the faulty line has not been made yet.",
    Notice.CHANGES_ITS_INPUT: "Note: your code leaves the board changed. That is allowed here, "
    "but whoever called it may want to use the board again.",
    Notice.NOTHING_TO_REPLAY: "There is no replay: this code was not seen to look at any tile. "
    "Either it never does, or it reads them where the recorder cannot follow, as in a joined "
    "string or a library.",
    Notice.TOO_LONG_TO_REPLAY: "There is no replay: the recording ran out before the walk began. "
    "Try fewer words.",
    Notice.DISTURBED_BY_RECORDING: "There is no replay: this code behaves differently while it is "
    "being recorded.",
}
FOR_NO_VERDICT = {
    Unjudged.IDLE: "The check waited a long time with almost no work being done, so it stopped. "
    "The computer may be very busy, or a call such as `time.sleep` may be waiting. "
    "This says nothing about whether the answer is right. Please run it again.",
    Unjudged.CLOCK: "The check ran out of time. A page cannot tell slow code from a busy device, "
    "so this says nothing about whether the answer is right. Please run it again. If it stops "
    "every time, look for one line that does a huge amount of work.",
    Unjudged.NO_WORKER: "This computer could not start the process in which answers are checked. "
    "It may be short of memory. Please run the check again.",
    Unjudged.STOPPED: "The process that was judging this stopped.",
}
FOR_NO_MARK = {  # why, and what to do about it
    NoMark.FETCHED: ("it runs the model answer", "Write your own."),
    NoMark.REFERENCE: ("it runs the teacher's own answer", "Write your own."),
    NoMark.OUR_SOLVER: ("it uses wordgrid's own answer to this problem", "Can you write yours?"),
    NoMark.OUR_CODE: (
        "it uses wordgrid, which LeetCode will not have",
        "Can you do without it?",
    ),
    NoMark.WORD_BY_WORD: (
        "it pays again for each word, though the words begin alike",
        "How could one walk serve them all?",
    ),
}
FOR_ACCIDENTS = {
    "hang": "Your code did not finish, so it was stopped. Look for a loop that never ends, "
    "or a search that never gives up on a path.",
    "too slow": "Your code is too slow: it used up the check's budget of work on small cases.",
    "crash": "Your code ended the process that it ran in, as endless recursion can once "
    "Python's limit is raised. Your notebook is unharmed.",
    "RecursionError": "Your code called itself until Python gave up (RecursionError). "
    "What should stop it, and does each call come nearer to that?",
    "SystemExit": "Your code called `exit()`. To hand back an answer, use `return`.",
    "EOFError": "Your code called `input()`. All that it needs arrives in its parameters.",
    "Debugger": "Your code started the debugger, which cannot be used during a check.",
    "MemoryError": "Your code ran out of memory. Look for something that grows without end.",
}
FOR_STATEMENTS = {  # accidents at the top level of a file
    "hang": "This statement did not finish, so it was stopped.",
    "crash": "This statement ended the process that it ran in.",
    "EOFError": "This statement calls `input()`, and during a check nobody is there to type.",
    "SystemExit": "This statement calls `exit()`.",
}
FOR_TYPES = {
    "bool": "`True` or `False`",
    "int": "a number",
    "str": "a string",
    "list": "a list",
    "tuple": "a tuple",
    "dict": "a dictionary",
    "set": "a set",
}
