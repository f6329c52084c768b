"""Small recursive programs, for the tests of the tree player to watch."""

from functools import cache


def subsets(items, restores=True):
    found, chosen = [], []

    def explore(start):
        found.append(chosen[:])
        for index in range(start, len(items)):
            chosen.append(items[index])
            explore(index + 1)
            if restores:
                chosen.pop()

    explore(0)
    return found


def queens(n):
    found, placed = [], []

    def place(row):
        if row == n:
            found.append(placed[:])
        for column in range(n):
            if all(abs(column - c) not in (0, row - r) for r, c in enumerate(placed)):
                placed.append(column)
                place(row + 1)
                placed.pop()

    place(0)
    return found


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def cached_fibonacci(n):
    @cache
    def fib(n):
        return n if n < 2 else fib(n - 1) + fib(n - 2)

    return fib(n)


def orders(items):
    if not items:
        yield []
    for index, item in enumerate(items):
        for rest in orders(items[:index] + items[index + 1 :]):
            yield [item, *rest]


def is_even(n):
    return n == 0 or is_odd(n - 1)


def is_odd(n):
    return n != 0 and is_even(n - 1)


def many_starts(starts):
    def descend(start, left):
        return left and descend(start, left - 1)

    return [descend(start, 1) for start in range(starts)]


def runaway(n):
    return runaway(n + 1)
