"""A variation's model answer: one search, with only the lines that its twists need.

A line that ends in `#? wrap -walls` is kept if the variation has wrap, and has no walls.
"""

from wordgrid.practice.variations.recipes import Recipe

OPENING = """\
def solve(board, {parameter}):
    height, width = len(board), len(board[0])
    cells = [(row, column) for row in range(height) for column in range(width)]
    moves = {moves}
    uses = dict.fromkeys(cells, 0)  #? marks

    def onward(row, column):
        for down, right in moves:
            r, c = row + down, column + right  #? -wrap
            if 0 <= r < height and 0 <= c < width and board[r][c] == "#":  #? walls -wrap
                r, c = r + down, c + right  # hop  #? walls -wrap
            if 0 <= r < height and 0 <= c < width:  #? -wrap
                yield r, c{direction}  #? -wrap
            r, c = (row + down) % height, (column + right) % width  #? wrap
            if board[r][c] == "#":  #? walls wrap
                r, c = (r + down) % height, (c + right) % width  # hop  #? walls wrap
            yield r, c{direction}  #? wrap

"""
ONE_WORD = """\
    def explore(row, column, index{received}):
        tile = board[row][column]
        if tile == "#":  #? walls
            return {nothing}  #? walls
        if uses[row, column] == {most_uses}:  #? marks
            return {nothing}  #? marks
        if tile != word[index]:  #? -blanks
        if tile != word[index] and tile != "?":  #? blanks
            return {nothing}  #? -wrong
            if was_wrong:  #? wrong
                return {nothing}  #? wrong
            is_wrong = True  #? wrong
        else:  #? wrong
            is_wrong = was_wrong  #? wrong
        if index == len(word) - 1:
            return True  #? one
            return 1  #? count
        uses[row, column] += 1  # mark  #? marks
        result = {nothing}
        for r, c{move} in onward(row, column):
            turned = turns + (last is not None and move != last)  #? turns
            if turned > 2:  #? turns
                continue  #? turns
            result = result or explore(r, c, index + 1{handed_on})  #? one
            result += explore(r, c, index + 1{handed_on})  #? count
        uses[row, column] -= 1  # unmark  #? marks
        return result

    return any(explore(row, column, 0) for row, column in cells)  #? one
    return sum(explore(row, column, 0) for row, column in cells)  #? count
"""
MANY_WORDS = """\
    root = {{}}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {{}})
        node["$"] = word
    found = set()  #? -score
    scores = set()  #? score

    def explore(row, column, parent{received}):
        tile = board[row][column]
        if tile == "#":  #? walls
            return  #? walls
        if uses[row, column] == {most_uses}:  #? marks
            return  #? marks
        letters = [tile] if tile in parent else []
        if tile == "?":  #? blanks -wrong
        if tile == "?" or not was_wrong:  #? blanks wrong
        if not was_wrong:  #? -blanks wrong
            letters = [letter for letter in parent if letter != "$"]  #? branches
        score += row + 1  #? score
        uses[row, column] += 1  # mark  #? marks
        for letter in letters:
            node = parent[letter]
            is_wrong = was_wrong or tile != letter  #? wrong -blanks
            is_wrong = was_wrong or tile not in (letter, "?")  #? wrong blanks
            if "$" in node:
                found.add(node["$"])  #? -score
                scores.add(score)  #? score
            for r, c{move} in onward(row, column):
                turned = turns + (last is not None and move != last)  #? turns
                if turned > 2:  #? turns
                    continue  #? turns
                explore(r, c, node{handed_on})
        uses[row, column] -= 1  # unmark  #? marks

    for row, column in cells:
        explore(row, column, root)
    return list(found)  #? all
    return max(sorted(found), key=len, default="")  #? longest
    return max(scores, default=0)  #? score
"""
# What a call must know of the path so far: its parameters, and what is given for them.
STATE = {
    "score": (", score=0", ", score"),
    "turns": (", last=None, turns=0", ", move, turned"),
    "wrong": (", was_wrong=False", ", is_wrong"),
}


def model_answer(recipe: Recipe) -> str:
    rules, question = recipe.rules, recipe.question
    has = {question.key, *(twist.key for twist in recipe.twists)}
    has |= {"marks"} if rules.needs_marks else set()
    has |= {"branches"} if rules.has_blanks or rules.most_wrong else set()
    template = OPENING + (MANY_WORDS if question.has_many_words else ONE_WORD)
    source = template.format(
        parameter=question.parameter,
        moves=rules.moves,
        most_uses=rules.most_uses,
        nothing=question.answer({}),
        direction=", (down, right)" if "turns" in has else "",
        move=", move" if "turns" in has else "",
        received="".join(STATE[key][0] for key in STATE if key in has),
        handed_on="".join(STATE[key][1] for key in STATE if key in has),
    )
    lines = (line.partition("  #?") for line in source.splitlines())
    return "".join(f"{code}\n" for code, _, needs in lines if _are_met(needs.split(), has))


def _are_met(needs: list[str], has: set[str]) -> bool:
    return all(need[1:] not in has if need[0] == "-" else need in has for need in needs)
