"""What to say about each mistake that has a name. The advice stops short of the fix."""

from collections.abc import Callable

from wordgrid.practice.judging.mistakes import Mistake

FOR_MISTAKES = {
    "no unmark": "A tile stays marked after the search has left it, and blocks a later path. "
    "Follow every way out of your function: is the mark undone on each?",
    "collected twice": "Two paths can spell the same word. What happens the second time?",
    "node off by one": "Your place in the trie is out of step with your place on the board. "
    "Which node do you hand to the neighbours? "
    "Whose end-of-word mark do you read, on the start tile too?",
    "off by one": "The end of the word is noticed one step too early or too late. "
    "When the last letter has just matched, what else must happen before you say yes?",
    "diagonals": "Your code allows a diagonal step. Which moves do the rules allow?",
    "reuse": "Your code lets a path use a tile twice. How would it know where it has been?",
    "diagonals and reuse": "Your code allows diagonal steps, and lets a path use a tile twice. "
    "The rules allow neither.",
    "barring only the previous tile": "Your code never steps straight back, but a path can come "
    "round in a loop. Which tiles are in use?",
    "negative-index wrap": "Your code steps off one edge and comes back at the other. "
    "What does Python do with an index of -1?",
    "wrong bounds": "Something goes wrong at the edge of the board. "
    "What are the smallest and the largest row and column, and does your test agree?",
    "rows and columns confused": "Every square board comes out right, but others do not. "
    "Which length counts the rows, and which the columns?",
    "a missing direction": "There is a direction in which your code never steps. "
    "List the moves that it makes, and tick them off.",
    "returning at the first word": "Your search stops when it finds a word. "
    "Could there be more to find from there?",
    "returning at the first neighbour": "Your search tries one neighbour and takes its answer as "
    "final. If that one leads nowhere, who tries the others?",
    "only the last neighbour counts": "Your search tries every neighbour, but keeps only one of "
    "the answers. What becomes of a success when the loop goes round again?",
    "returning at the first start": "Your search tries one start tile and takes its answer as "
    "final. If that one leads nowhere, who tries the others?",
    "over-deleting": "Part of the trie is removed while a word still needs it. "
    "What must be true of a node before it can go?",
    "an unflagged prefix word": "A word is lost when it is also the beginning of a longer one. "
    "Does its last node get an end-of-word mark, and keep it, whichever is inserted first?",
    "an overwritten child": "Inserting a word wipes out earlier words that begin the same way. "
    "What should happen when the child is already there?",
    "not back to the root": "Each word is inserted where the one before it ended. "
    "Which node should every word start from?",
    "state shared between nodes": "All your nodes share one table of children. "
    "A default value or a class attribute is made once: where is each node's own made?",
    "one row shared by all": "Marking a tile marks its whole column. "
    "How many different lists does `[row] * height` hold?",
    "memoising on cell and index": "Your code remembers that a tile failed at this point of a "
    "word, and never tries it again. Did the failure depend on anything else?",
    "a prefix taken for a word": "Reaching a node is not the same as finding a word. "
    "What tells the two apart?",
    "a word required of a prefix": "Your `startsWith` says yes only to whole words. "
    "Does a prefix need an end-of-word mark?",
    "trying only the first door": "At a dot, your search tries one child and gives that answer. "
    "If it leads nowhere, who tries the others?",
    "a dot taken literally": "Your search looks for a child whose letter is a dot. "
    "Which children can a dot stand for?",
    "short words allowed": "Your code accepts words that are too short for the game.",
    "the qu tile": "One tile holds two letters. How far down the trie does it take you?",
    "no trimming": "Once every word below a node is found, your walk still goes in. "
    "Is each end-of-word mark cleared? Is a node with no mark and no children then removed?",
    "incomplete trimming": "Your walk does less work once a word is found, but still far too much "
    "for words that are all found. Is each end-of-word mark cleared? When a node goes, is its "
    "parent looked at next?",
    "no trie": "Each question seems to read through the stored words. A trie's work depends on the "
    "length of the question, and not on how many words there are.",
    "capitals": "Your code is right on small letters, but LeetCode 79 has capitals too, and “A” is "
    "not “a”. What does your code assume about the letters?",
    "no sharing": "Your search pays again for each word, though the words begin alike. "
    "How could one walk serve them all?",
}
# Python's own words for the slips that the lessons make likely, and what they mean here.
FOR_ERRORS_WITH_TRIES = {
    "'Trie' object has no attribute '(children|word|follow)'": "A trie is not a node. "
    "Its first node is its `.root`.",
    "type object '\\w+' has no attribute '(children|word)'": "A class is only the plan for a node. "
    "Make a new node with brackets, as in `Node()`.",
    "'dict' object has no attribute '(children|word)'": "A dictionary stands where a node should "
    "be. A new node is `Node()`, and its `.children` is the dictionary.",
}
FOR_ERRORS = FOR_ERRORS_WITH_TRIES | {
    r"(add|remove|append)\(\) takes exactly one argument \(2": "That method takes one thing. "
    "A cell needs brackets of its own: `used.add((row, column))`.",
    "'list' object has no attribute '(tile|cells|neighbours)'": "Here the board is a plain list "
    "of lists. Read a tile with `board[row][column]`.",
    r"KeyError: \(-?\d+, -?\d+\)": "If that line is the unmark, the cell was not marked. Is it "
    "marked first? And can a path step on a tile that is in use, and so unmark it twice?",
    "KeyError: 'qu'": "No child has the key `qu`: that tile takes two steps down the trie.",
    "'(\\w*Node|dict)' object has no attribute '(follow|is_spent|trim)'": "That method belongs to "
    "the course's nodes. With your own, use `.children` and `.word`.",
}


def mistake(name: str, *models: Callable[..., object], cured_by: str = "") -> Mistake:
    return Mistake(name, FOR_MISTAKES[name], models, cured_by)
