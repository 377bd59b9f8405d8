"""From documents to the joints in them. Learning counts the joints, and finding matches them."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from graph.lexicon.base import Base
from graph.records.documents import Document
from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.language.words import WordLists, word_lists
from learner.statements.chunks import SUBJECTS, Node
from learner.statements.compounds import compound_joints
from learner.statements.entry import Entry, Span
from learner.statements.lists import Bullets, bullet_lists, list_joints
from learner.statements.reference import References
from learner.statements.terms import Phrases
from learner.statements.tree import Tree
from learner.statements.views import View, definition_views, parse_views, plain_view
from learner.statements.wordings import Joint, Joints
from learner.toolkit import Toolkit

_PLACE = "noun.location"


@dataclass
class Analysed:
    """One document, with the trees of the sentences that were worth parsing. A definition may have several."""

    document: Document
    sentences: list[Sentence]
    entry: Entry | None
    phrases: Phrases
    trees: list[Tree] = field(default_factory=list)

    def defines(self, sentence: Sentence) -> bool:
        return self.entry is not None and sentence is self.entry.definition

    @cached_property
    def lists(self) -> list[Bullets]:
        return bullet_lists(self.sentences)

    @cached_property
    def list_leads(self) -> dict[int, Sentence]:
        """The lead of its list, for the start of each sentence of one."""
        return {sentence.start: lead for lead, items in self.lists for sentence in (lead, *items)}


Wanted = Callable[[Analysed, Sentence], bool]


class Analyser:
    """`senses` is how many of a noun's senses give it a class."""

    def __init__(self, toolkit: Toolkit, *, senses: int) -> None:
        self._toolkit, self._senses = toolkit, senses
        self.base: Base = toolkit.base
        self.words: WordLists = word_lists(toolkit.paths.language)
        self.classes = lru_cache(maxsize=50_000)(self._classes_of)

    def _classes_of(self, noun: str) -> list[str]:
        senses = self.base.senses(noun, "n")[: self._senses]
        return list(dict.fromkeys(filter(None, (self.base.concepts[sense].category for sense in senses))))

    def _body(self, document: Document) -> Iterator[Sentence]:
        heading = ""
        for sentence in self._toolkit.sentences(document) if document.kind in ("entry", "text") else ():
            if sentence.role == "heading":
                heading = sentence.text.lower()
            if heading not in self.words.back_matter:
                yield sentence

    def _opened(self, document: Document) -> Analysed:
        sentences = list(self._body(document))
        if sentences and any(notice in sentences[0].text.lower() for notice in self.words.ambiguity_notices):
            sentences = []
        entry = Entry(document, sentences, self.words) if document.kind == "entry" else None
        return Analysed(document, sentences, entry, Phrases(self.base, document, entry))

    def _views(self, analysed: Analysed, sentence: Sentence) -> tuple[Span | None, list[View]]:
        mention = analysed.entry.mention(sentence) if analysed.entry else None
        if mention and analysed.defines(sentence):
            return mention, list(definition_views(sentence, mention, self.words))
        return mention, [plain_view(sentence, mention)]

    def _tree(self, sentence: Sentence, parse: Parse) -> Tree:
        # Taggers take the first word of a heading, an item or a title for a name.
        alone = len(parse.words) < 2 or not parse.words[1][:1].isupper()
        if parse.pos[:1] == ["PROPN"] and alone and parse.words[0].istitle() and not self.words.capitalises_nouns:
            word = parse.words[0].lower()
            lemmas = [word, *(lemma for lemma, _ in self.base.uninflected(word, "n"))]
            known = [found.lemma for lemma in lemmas for found in self.base.words.get(lemma, ()) if found.pos == "n"]
            if known and all(map(str.islower, known)) and not (sentence.role == "prose" and parse.deps[0] in SUBJECTS):
                parse.pos[0], parse.lemmas[0] = "NOUN", known[-1] if word.endswith("s") else word
        tree = Tree(sentence, parse, self.words)
        for node in tree.nodes:
            node.proper = node.proper or self._names_a_place(tree, node)
        return tree

    def _names_a_place(self, tree: Tree, node: Node) -> bool:
        """As in "in the Calvados department"."""
        named = node.start < node.head and all(word[:1].isupper() for word in tree.parse.words[node.start : node.head])
        if not named or node.plural or node.determiner == self.words.indefinite:
            return False
        after_preposition = tree.parse.pos[tree.parse.heads[node.anchor]] == "ADP"
        is_name = tree.parse.pos[node.head - 1] == "PROPN"
        return after_preposition and is_name and _PLACE in self.classes(tree.lemma(node.head))

    def analyse(self, documents: Sequence[Document], wanted: Wanted) -> Iterator[Analysed]:
        analysed = [self._opened(document) for document in documents]
        chosen = [
            [self._views(one, sentence) for sentence in one.sentences if wanted(one, sentence)] for one in analysed
        ]
        parses = iter(parse_views(self._toolkit.parser, [view for own in chosen for _, seen in own for view in seen]))
        for one, own in zip(analysed, chosen, strict=True):
            references = References(one.entry, one.sentences, self.classes) if one.entry else None
            for mention, seen in own:
                for view in seen:
                    one.trees.append(self._tree(view.sentence, next(parses)))
                    if references:
                        references.mark(one.trees[-1], mention)
            yield one

    def joints(self, analysed: Analysed, vocabulary: Container[str] | None, *, compounds: bool) -> Iterator[Joint]:
        for tree in analysed.trees:
            if tree.sentence.role != "heading":
                yield from Joints(tree, self.classes, vocabulary, defining=analysed.defines(tree.sentence))
            if compounds:
                yield from compound_joints(tree, analysed.phrases)
        trees = {tree.sentence.start: tree for tree in analysed.trees}
        for bullets in analysed.lists:
            yield from list_joints(bullets, trees, analysed.entry.proper if analysed.entry else None)
