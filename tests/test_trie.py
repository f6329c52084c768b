import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordgrid as wg

words = st.text("ab", max_size=4)


def shape(node):
    return node.word, {letter: shape(child) for letter, child in node.children.items()}


@given(st.lists(words), words, st.text("ab.", max_size=4))
def test_a_trie_answers_as_a_set_would(stored, text, pattern):
    trie = wg.Trie(stored)
    assert list(trie) == sorted(set(stored))
    assert len(trie) == len(set(stored))
    assert (text in trie) == (text in stored)
    assert trie.starts_with(text) == any(word.startswith(text) for word in stored)
    assert trie.matches(pattern) == any(re.fullmatch(pattern, word) for word in stored)


@given(st.sets(words), words)
def test_removing_a_word_leaves_the_trie_that_never_had_it(others, word):
    trie = wg.Trie([*others, word])
    trie.remove(word)
    assert shape(trie.root) == shape(wg.Trie(others - {word}).root)
    with pytest.raises(KeyError):
        trie.remove(word)


def test_a_trie_has_no_recursion_limit():
    word = "a" * 20_000
    trie = wg.Trie([word])
    assert trie.matches("." * len(word))
    trie.remove(word)
    assert list(trie) == []


def test_a_single_string_is_not_a_list_of_letters():
    with pytest.raises(TypeError, match="single string"):
        wg.Trie("oath")
