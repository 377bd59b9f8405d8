"""The pairs of phrases in documents, with their wordings. Learning counts them, and finding matches them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from graph.lexicon.base import Base
from graph.records.documents import Document
from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.language.words import WordLists, word_lists
from learner.statements.entry import Entry, Span
from learner.statements.records import Phrase
from learner.statements.reference import References
from learner.statements.stance import is_asserted, is_in_past_tense
from learner.statements.terms import Phrases
from learner.statements.tree import Node, Tree
from learner.statements.views import View, parse_views, views
from learner.statements.wordings import Joint, Wordings, cues_of
from learner.toolkit import Toolkit

# A noun's rarer senses would put it in most classes.
_SENSES_FOR_CLASSES = 2


@dataclass(frozen=True, slots=True)
class Occurrence:
    tree: Tree
    joint: Joint
    phrases: Phrases
    defining: bool

    def phrase(self, node: Node, *, exact: bool) -> Phrase | None:
        return self.phrases.phrase(self.tree, node, exact=exact)

    def is_asserted(self) -> bool:
        return is_asserted(self.tree, self.joint.first, self.joint.second, self.joint.between)

    def cues(self) -> set[str]:
        tree, joint = self.tree, self.joint
        found = {*joint.doubts}
        for place, node in (("first", joint.first), ("second", joint.second)):
            found.update(f"{place} {cue}" for cue in cues_of(tree, node, joint.between))
        if is_in_past_tense(tree, joint.between) and not self.defining:
            found.add("past")
        return found


@dataclass(slots=True)
class Analysed:
    """One document, with the trees of the sentences that were worth parsing."""

    document: Document
    sentences: list[Sentence]
    entry: Entry | None
    phrases: Phrases
    trees: list[Tree] = field(default_factory=list)

    def defines(self, sentence: Sentence) -> bool:
        return self.entry is not None and sentence is self.entry.definition


Wanted = Callable[[Analysed, Sentence], bool]


class Analyser:
    def __init__(self, toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        self.base: Base = toolkit.base
        self.words: WordLists = word_lists(toolkit.paths.language)
        self.classes = lru_cache(maxsize=50_000)(self._classes_of)

    def _classes_of(self, noun: str) -> list[str]:
        senses = self.base.senses(noun, "n")[:_SENSES_FOR_CLASSES]
        return list(dict.fromkeys(filter(None, (self.base.concepts[sense].category for sense in senses))))

    def _opened(self, document: Document) -> Analysed:
        sentences = self._toolkit.sentences(document) if document.kind in ("entry", "text") else []
        entry = Entry(document, sentences, self.words) if document.kind == "entry" else None
        if entry and entry.lists_meanings:
            sentences, entry = [], None
        return Analysed(document, sentences, entry, Phrases(self.base, document.links, entry))

    def _body(self, sentences: Sequence[Sentence]) -> Iterator[Sentence]:
        heading = ""
        for sentence in sentences:
            if sentence.role == "heading":
                heading = sentence.text.lower()
            elif heading not in self.words.back_matter:
                yield sentence

    def analyse(self, documents: Sequence[Document], wanted: Wanted) -> list[Analysed]:
        analysed = [self._opened(document) for document in documents]
        chosen: list[tuple[Analysed, Span | None, View]] = []
        for one in analysed:
            for sentence in self._body(one.sentences):
                if wanted(one, sentence):
                    mention = one.entry.mention(sentence) if one.entry else None
                    seen = views(sentence, mention, defining=one.defines(sentence))
                    chosen += [(one, mention, view) for view in seen if view.text]
        parses: list[Parse] = parse_views(self._toolkit.parser, [view for _, _, view in chosen])
        references = {id(one): References(one.entry, one.sentences, self.classes) for one in analysed if one.entry}
        for (one, mention, view), parse in zip(chosen, parses, strict=True):
            tree = Tree(view.sentence, parse, self.words)
            if one.entry:
                references[id(one)].mark(tree, mention)
            one.trees.append(tree)
        return analysed

    def occurrences(self, analysed: Analysed) -> Iterator[Occurrence]:
        for tree in analysed.trees:
            defining = analysed.defines(tree.sentence)
            for joint in Wordings(tree, self.classes, defining=defining).joints():
                yield Occurrence(tree, joint, analysed.phrases, defining)
