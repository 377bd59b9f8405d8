"""One spelling for all the forms of a term."""

from collections import defaultdict
from collections.abc import Mapping

from graph.records.names import lemma_key
from learner.language.words import WordLists
from learner.usage.background import Background

_LONGEST_ABBREVIATION = 4  # "AIDS" is not a plural. "PATIENTS", in a heading, is.


def _key(phrase: str) -> str:
    return lemma_key(phrase).replace("-", " ")


def _singulars(noun: str, background: Background, words: WordLists) -> list[str]:
    """What it may be the plural of. The parser leaves some plurals, most of them Latin or capitalised."""
    if noun.isupper() and len(noun) <= _LONGEST_ABBREVIATION:
        return []
    lemmas = [_key(lemma) for lemma, _ in background.base.uninflected(noun, "n")]
    if noun.lower().endswith(words.invariant_endings):  # "Antibiotics" is a plural, and "genetics" is none.
        return [] if background.senses(noun) else [lemma for lemma in lemmas if background.senses(lemma)]
    return lemmas


def common_spellings(counts: Mapping[str, int], background: Background, words: WordLists) -> dict[str, str]:
    """Maps each phrase to the commonest of those that differ from it only in case, hyphens or number."""
    forms: dict[str, list[str]] = defaultdict(list)
    for phrase in counts:
        forms[_key(phrase)].append(phrase)
    singulars: dict[str, list[str]] = {}  # By head: there are far fewer heads than phrases.
    spelled = {key: min(alike, key=lambda one: (-counts[one], one)) for key, alike in forms.items()}
    result = {}
    for key, alike in forms.items():
        head = spelled[key].rpartition(" ")[2]
        if head not in singulars:
            singulars[head] = _singulars(head, background, words)
        stem = key[: len(key) - len(_key(head))]
        attested = (stem + singular for singular in singulars[head] if stem + singular != key)
        chosen = spelled[next((other for other in attested if other in forms), key)]
        result.update(dict.fromkeys(alike, chosen))
    return result
