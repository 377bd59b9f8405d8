"""Other names that need no wording: acronyms, redirects, and the title as its definition spells it."""

from collections.abc import Iterator

from graph.records.models import Pattern
from graph.records.names import lemma_key, split_title
from graph.records.relations import OTHER_NAME
from learner.language.parser import Parse
from learner.language.sentences import Sentence
from learner.statements.acronyms import acronyms
from learner.statements.compounds import long_form
from learner.statements.entry import WORD, is_respelling
from learner.statements.occurrences import Analysed
from learner.statements.records import Phrase, Statement, Term
from learner.statements.tree import Tree

SPELLING = "spelling"
# A base has too few such names to judge these by, so their precisions are assumed and not estimated.
ACRONYM = Pattern(relation=OTHER_NAME, kind=SPELLING, text="<long form> ( <acronym> )", precision=0.95)
REDIRECT = Pattern(relation=OTHER_NAME, kind=SPELLING, text="<name> redirects to <entry>", precision=0.6)
VARIANT = Pattern(relation=OTHER_NAME, kind=SPELLING, text="<entry> is defined as <variant>", precision=0.85)
NAME_PATTERNS = (ACRONYM, REDIRECT, VARIANT)


def _statement(
    pattern: Pattern, sentence: Sentence, parse: Parse, subject: Phrase, name: str, start: int | None
) -> Statement:
    end = None if start is None else start + len(name)
    term = Term(" ".join(name.split()), start or 0, end or 0)
    return Statement(
        sentence=sentence,
        parse=parse,
        subject=subject,
        relation=OTHER_NAME,
        object=Phrase(start=start, end=end, terms=(term,), name=term, proper=True),
        pattern=pattern.id,
        probability=pattern.precision or 0,
    )


def _redirect(analysed: Analysed) -> Iterator[Statement]:
    document = analysed.document
    if document.kind == "redirect" and document.redirect and document.title:
        name, target = split_title(document.title)[0], Term(split_title(document.redirect)[0], 0, 0)
        if lemma_key(name) != lemma_key(target.lemma):
            subject = Phrase(terms=(target,), link=document.redirect)
            yield _statement(
                REDIRECT, Sentence(document.id, 0, ""), Parse([], [], [], [], [], [], []), subject, name, None
            )


def _acronyms(analysed: Analysed, tree: Tree) -> Iterator[Statement]:
    sentence = tree.sentence
    for acronym in acronyms(sentence.text):
        node = long_form(tree, acronym)
        if node and (subject := analysed.phrases.phrase(node, exact=True)):
            short = sentence.text[slice(*acronym.short)]
            yield _statement(ACRONYM, sentence, tree.parse, subject, short, sentence.start + acronym.short[0])


def _variant(analysed: Analysed, tree: Tree) -> Iterator[Statement]:
    node = next((node for node in tree.nodes if node.entry), None)
    subject = analysed.phrases.phrase(node, exact=True) if node else None
    if node is None or subject is None:
        return
    written = tree.sentence.text[slice(*node.span)]
    title, key = lemma_key(subject.terms[0].lemma), lemma_key(written)
    title_words, words = WORD.findall(title), WORD.findall(key)
    if key.rstrip("es") == title.rstrip("es") or not words or any(mark in written for mark in '"“()'):
        return
    # "Adrien Louis Demont" for "Adrien Demont", but not "The 2017 Cup Season" for "2017 Cup".
    fuller = len(words) > len(title_words) > 1 and words[-1] == title_words[-1] and words[0] == title_words[0]
    if fuller or (len(words) == len(title_words) and is_respelling(key, title)):
        yield _statement(VARIANT, tree.sentence, tree.parse, subject, written, subject.start)


def other_names(analysed: Analysed) -> Iterator[Statement]:
    yield from _redirect(analysed)
    for tree in analysed.trees:
        yield from _acronyms(analysed, tree)
        if analysed.defines(tree.sentence):
            yield from _variant(analysed, tree)
