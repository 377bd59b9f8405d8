"""Cutting a parsed sentence into the phrases that can be arguments."""

from dataclasses import dataclass, field

from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.language.words import WordLists

# Dependency labels of the schemes that spaCy's models use: ClearNLP, Universal Dependencies and TIGER.
SUBJECTS = frozenset({"nsubj", "nsubjpass", "nsubj:pass", "csubj", "sb", "expl"})
CONJUNCTS = frozenset({"conj", "cj"})
APPOSITIONS = frozenset({"appos", "app"})
_MODIFIERS = frozenset({"compound", "amod", "nmod", "nummod", "npadvmod", "poss", "pnc"})
_NOMINAL_ROLES = frozenset({"attr", "pobj", "dobj", "nsubj", "appos", "conj"})
_NOUNS = frozenset({"NOUN", "PROPN"})
_INSIDE_PHRASE = frozenset({"NOUN", "PROPN", "ADJ", "VERB", "NUM", "X"})
_HYPHENS = frozenset("-–/")
POSSESSIVES = frozenset({"'s", "’s"})


class Tokens:
    """A parse, with what is looked up again and again."""

    def __init__(self, sentence: Sentence, parse: Parse, words: WordLists) -> None:
        self.sentence, self.parse, self.words = sentence, parse, words
        self.lower = [word.lower() for word in parse.words]
        self.children: list[list[int]] = [[] for _ in parse.words]
        self.lineage: list[list[int]] = []  # Each token, its head, and so on up to the root.
        heads = parse.heads
        for token, head in enumerate(heads):
            if head != token:
                self.children[head].append(token)
            line = [token]
            while heads[line[-1]] != line[-1]:
                line.append(heads[line[-1]])
            self.lineage.append(line)

    def end_of(self, token: int) -> int:
        return self.parse.offsets[token] + len(self.parse.words[token])

    def starts_word(self, token: int) -> bool:
        return token == 0 or self.parse.offsets[token] > self.end_of(token - 1)

    def lemma(self, token: int) -> str:
        return self.parse.lemmas[token].lower()

    def subject_of(self, token: int) -> int | None:
        return next((child for child in self.children[token] if self.parse.deps[child] in SUBJECTS), None)

    def topmost(self, start: int, end: int) -> int:
        return min(range(start, end), key=lambda token: (len(self.lineage[token]), -token))


@dataclass(eq=False, slots=True)
class Node:
    """A phrase. `start` and `end` count tokens, and leave out the determiner."""

    tokens: Tokens
    start: int
    end: int
    head: int  # The noun that is inflected.
    top: int  # The token by which it hangs in the tree. Parsers do not always choose the head.
    anchor: int  # The token whose place it takes: the first conjunct, or "kind" in "a kind of dog".
    left: int  # Where it begins for a reader: at its determiner, or at "a kind of".
    determiner: str = ""
    pos: str = "n"
    proper: bool = False
    plural: bool = False
    pronoun: bool = False
    entry: bool = False
    fixed: bool = False  # It is a term as it stands, and is neither cut nor extended.
    through: str = ""  # The noun that leads to it: "kind" in "a kind of dog", "family" in "the family Rosaceae".
    group: list["Node"] = field(default_factory=list)  # It and its conjuncts, in order.

    @classmethod
    def over(cls, tokens: Tokens, start: int, end: int, head: int) -> "Node":
        top = tokens.topmost(start, end) if start < end else head
        node = cls(tokens, start, end, head, top, top, start)
        node.group.append(node)
        return node

    @property
    def span(self) -> tuple[int, int]:
        """Its characters in the sentence."""
        return self.tokens.parse.offsets[self.start], self.tokens.end_of(self.end - 1)

    @property
    def modifies(self) -> bool:
        """Whether it only describes a later noun, as does "lung" in "lung or skin cancer"."""
        parse = self.tokens.parse
        return parse.deps[self.anchor] in _MODIFIERS and parse.heads[self.anchor] > self.anchor


def _is_capitalised(tokens: Tokens, token: int) -> bool:
    word = tokens.parse.words[token]
    if token == 0 or tokens.words.capitalises_nouns or " " in word:
        return tokens.parse.pos[token] == "PROPN" and not word.islower()
    return word[:1].isupper()


def _is_noun(tokens: Tokens, token: int) -> bool:
    parse, words = tokens.parse, tokens.words
    after_noun = 0 < token < len(parse.pos) - 1 and parse.pos[token - 1] in ("NOUN", "ADJ", "PUNCT", "ADV")
    if after_noun and parse.words[token] in words.postmodifiers and parse.pos[token + 1] == "ADP":
        return False
    if parse.pos[token] in _NOUNS:
        return parse.pos[token] == "PROPN" or any(map(str.isalpha, parse.words[token]))
    if parse.pos[token] not in ("ADJ", "VERB", "X") or parse.deps[token] not in _NOMINAL_ROLES:
        return False
    if token + 1 < len(parse.pos) and parse.pos[token + 1] in ("CCONJ", "NOUN", "ADJ", "PROPN"):
        return False
    # Taggers take "a solid" and "a relative" for adjectives.
    classes = (words.determiner_classes.get(tokens.lower[child]) for child in tokens.children[token])
    return bool(words.indefinite) and words.indefinite in classes


def _hyphenated(tokens: Tokens, token: int) -> bool:
    """Whether a hyphen without spaces joins the token to the next one, or is the token."""
    touching = tokens.end_of(token) == tokens.parse.offsets[token + 1]
    if tokens.lower[token] in _HYPHENS:
        return touching and token > 0 and tokens.end_of(token - 1) == tokens.parse.offsets[token]
    return touching and tokens.lower[token + 1] in _HYPHENS


def _extends_name(tokens: Tokens, token: int) -> bool:
    word = tokens.lower[token]
    if _hyphenated(tokens, token):
        return True
    if word in tokens.words.name_links:
        return token > 0 and tokens.parse.words[token - 1][:1].isupper()
    return word not in tokens.words.determiner_classes and _is_capitalised(tokens, token)


def _extends_noun(tokens: Tokens, token: int, end: int) -> bool:
    parse, word = tokens.parse, tokens.lower[token]
    if _hyphenated(tokens, token):
        return True
    if word in tokens.words.determiner_classes or word == "%":
        return False
    if word in POSSESSIVES:  # "Crohn's disease", but not "the city's mayor".
        return token > 0 and parse.pos[token - 1] == "PROPN"
    if parse.pos[token] == "NUM":  # "Type 2 diabetes", but not "seven units".
        return token > 0 and parse.pos[token - 1] in _NOUNS and token < parse.heads[token - 1] < end
    if parse.tags[token] == "NNS" and parse.pos[token + 1] == "VERB":
        return False
    if parse.pos[token] == "PROPN" == parse.pos[token + 1] and _is_capitalised(tokens, token):
        return True  # A name is not cut in two.
    if any(token < above < end for above in tokens.lineage[token]):
        return parse.pos[token] in _INSIDE_PHRASE
    if parse.pos[token] == "PROPN" and parse.deps[token] in CONJUNCTS and parse.pos[token + 1] == "NOUN":
        return True  # "A Blues and Roots band"
    # Parsers break long compounds, such as "software stream cipher", apart.
    return parse.tags[token] == "NN" and parse.pos[token + 1] == "NOUN" and token in tokens.lineage[end - 1]


def _set_determiner(node: Node, start: int) -> None:
    tokens = node.tokens
    classes, telling = tokens.words.determiner_classes, tokens.words.telling_determiners
    own = {child for token in {node.top, node.head} for child in tokens.children[token] if child < start}
    found = sorted(token for token in own if tokens.lower[token] in classes)
    if not found and start and tokens.lower[start - 1] in classes and tokens.parse.pos[start - 1] == "DET":
        found = [start - 1]
    if found:
        names = [classes[tokens.lower[token]] for token in found]
        node.determiner = next((name for name in names if name in telling), names[0])
    # Everything before the noun that hangs on it belongs to it: "a large, heavily armed ship".
    describing = [token for token in own if tokens.parse.deps[token] in _MODIFIERS]
    node.left = min([start, *found, *describing])
    while node.left and node.top in tokens.lineage[node.left - 1][2:] and describing:
        node.left -= 1


def _links_names(tokens: Tokens, token: int) -> bool:
    """As in "the Bay of Bengal" and "Frederick the Great"."""
    word, words = tokens.lower[token], tokens.words
    return word in words.of or (word == words.definite and tokens.parse.deps[token + 1] in APPOSITIONS)


def _noun_phrase(tokens: Tokens, last: int, following: list[Node]) -> Node:
    parse, words = tokens.parse, tokens.words
    # A letter is no name by itself: "hepatitis B".
    labelled = last > 0 and len(parse.words[last]) <= 2 and not parse.words[last].islower()
    head = last - 1 if labelled and parse.pos[last - 1] in _NOUNS else last
    proper = _is_capitalised(tokens, head)
    start, end = head, last + 1
    while proper and start and _extends_name(tokens, start - 1):
        start -= 1
    limit = following[-1].start if following else len(parse.words)
    trailing = ("flat", "nummod", "amod") if words.adjectives_follow else ("flat", "nummod")
    while end < limit and parse.heads[end] == head and parse.deps[end] in trailing:
        end += 1
    if proper:
        name = Node.over(tokens, start, end, head)
        _set_determiner(name, start)
        name.proper = not name.determiner or name.determiner != words.indefinite  # "A Member of Parliament"
        name.plural = parse.tags[head] in ("NNS", "NNPS")
        if end + 1 == limit and following and following[-1].proper and _links_names(tokens, end):
            name.end = following.pop().end
        if name.proper or name.end > end:
            return name
    while start and _extends_noun(tokens, start - 1, end):
        start -= 1
    node = Node.over(tokens, start, end, head)
    _set_determiner(node, start)
    node.plural = parse.tags[head] in ("NNS", "NNPS") or tokens.lemma(head) != tokens.lower[head]
    return node


def chunks(tokens: Tokens) -> list[Node]:
    parse, words = tokens.parse, tokens.words
    nodes: list[Node] = []
    token = len(parse.words) - 1
    while token >= 0:
        node = None
        if _is_noun(tokens, token):
            node = _noun_phrase(tokens, token, nodes)
        elif tokens.lower[token] in words.entry_pronouns and parse.deps[token] in SUBJECTS:
            node = Node.over(tokens, token, token + 1, token)
            node.pronoun = True
        elif parse.pos[token] == "VERB" and token and tokens.lower[token - 1] in words.infinitive_markers:
            node = Node.over(tokens, token, token + 1, token)
            node.pos = "v"
        if node:
            nodes.append(node)
        token = (node.start if node else token) - 1
    return nodes[::-1]
