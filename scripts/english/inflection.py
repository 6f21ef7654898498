"""English's regular endings."""

import re

_SHORT_SYLLABLE = re.compile(r"(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")


def plural(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def with_ending(word: str, ending: str) -> set[str]:
    """The ways that a word may be spelled with -ed, -er, -est or -ing."""
    if word.endswith("e"):
        return {word[:-1] + ending} | ({word + ending} if ending == "ing" else set())
    if _CONSONANT_Y.search(word) and ending != "ing":
        return {word[:-1] + "i" + ending}
    if not _SHORT_SYLLABLE.search(word):
        return {word + ending}
    doubled = word + word[-1] + ending
    # In a longer word the stress decides (admitted, edited), and spelling does not show it.
    return {doubled} if len(re.findall("[aeiou]+", word)) == 1 else {doubled, word + ending}


def verb_forms(verb: str) -> set[str]:
    forms = {verb, plural(verb)}
    return forms.union(*(with_ending(verb, ending) for ending in ("ed", "ing", "er", "ers")))
