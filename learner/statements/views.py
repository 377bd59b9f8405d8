"""A sentence as the parser should see it: without the asides and the odd names that derail it."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from graph.records.documents import GAP
from learner.language.parser import Parse, Parser
from learner.language.sentences import Sentence
from learner.language.words import WordLists
from learner.statements.entry import Span

# Any parser takes this for a name, which it may not do with "A Cup of Day".
_STAND_IN = "Anderson"
_BRACKET = re.compile(r"[()\[\]]")
_NOISE = re.compile(r'\[\[|\]\]|["“”„]')
_INSERTION = re.compile(r"\[(?![^\]]*needed\])[A-Za-z][a-z]+(?:[ -][A-Za-z]+)*\]")
_QUOTED_NAME = re.compile(r'["“]([A-Z][^"“”]{0,60}?)[,.]?["”]')
# An aside of words alone, such as "also called spandril". Dates, figures and pronunciations are not.
_WORDY = re.compile(r"\s*[a-z][a-z.]+,? (?:[^\W\d]|[ ,.'\"“”-]){3,120}")
_TOKEN = re.compile(r"\w+|,")
# In words: a longer stretch after a comma may be a clause of its own.
_SHORT_ASIDE = 8
_SPARE_SPACE = re.compile(r"(?<![^ ]) +| +(?=[,.;]|$)")


class View(Struct, frozen=True, gc=False):
    sentence: Sentence
    text: str
    origins: list[int]  # For each character, its place in the sentence.
    names: dict[int, int]  # The start and the end, in the sentence, of each name that has a stand-in.


def asides(text: str) -> list[Span]:
    """The outermost brackets with what they hold. An editor's words in square brackets belong to the sentence."""
    found: list[Span] = []
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text.replace("[[", "  ").replace("]]", "  ")):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            if _INSERTION.fullmatch(text, start, bracket.end()):
                found += [(start, start + 1), bracket.span()]
            else:
                found = [*(span for span in found if span[0] < start), (start, bracket.end())]
    return found


def _view(sentence: Sentence, dropped: Sequence[Span], name: Span | None) -> View:
    characters = list(sentence.text)
    spans = [found.span(1) for found in _QUOTED_NAME.finditer(sentence.text)]
    if name:
        spans = [name, *(span for span in spans if span[1] <= name[0] or span[0] >= name[1])]
    for start, end in (*dropped, *(found.span() for found in _NOISE.finditer(sentence.text))):
        characters[start:end] = " " * (end - start)
    names = {start: end for start, end in spans if characters[start] != " " and GAP not in sentence.text[start:end]}
    for start, end in names.items():
        if start < end:
            characters[start:end] = [_STAND_IN, *[""] * (end - start - 1)]
        else:
            characters[start] = f"{_STAND_IN} {characters[start]}"
    text = "".join(characters)
    origins = [place for place, written in enumerate(characters) for _ in written]
    for spare in reversed(list(_SPARE_SPACE.finditer(text))):
        del origins[spare.start() : spare.end()]
    return View(sentence, _SPARE_SPACE.sub("", text), origins, names)


def _stand_in_for(text: str, mention: Span) -> Span | None:
    """A short common noun needs none."""
    written = text[slice(*mention)]
    return (
        None
        if written.count(" ") < 2 and written[-1:].islower() and written.split()[-1].islower() and written[1:].islower()
        else mention
    )


def plain_view(sentence: Sentence, mention: Span | None) -> View:
    text = sentence.text
    dropped = [(start, end) for start, end in asides(text) if not _WORDY.fullmatch(text, start + 1, end - 1)]
    long_name = mention and " " in text[slice(*mention)]
    return _view(sentence, dropped, _stand_in_for(text, mention) if mention and long_name else None)


def _main_clause(text: str, mention: Span, words: WordLists) -> tuple[int, int] | None:
    """Where the subject and the verb of a definition start, if the title plainly is that subject, or a name for it."""
    before = _TOKEN.findall(text[: mention[0]].lower())
    if not (words.doubts | words.negations | words.relative_pronouns).union(words.copulas).isdisjoint(before):
        return None
    subject, mentioned = mention[0], bool(before) and before[-1] in words.mention_nouns
    if mentioned:
        before.pop()
    if before and before[-1] in words.determiner_classes:
        determiner = before.pop()
        subject = subject if mentioned else text.lower().rindex(determiner, 0, subject)
    if before and before[-1] not in (",", *words.name_introducers):
        return None
    after = list(_TOKEN.finditer(text.lower(), mention[1]))
    for place, token in enumerate(after):
        if token[0] in words.copulas or token[0] in words.defining_verbs:
            apart = not place or after[0][0] in (",", *words.name_introducers)
            closed_off = not place or after[0][0] != "," or after[place - 1][0] == "," or place < _SHORT_ASIDE
            between = {earlier[0] for earlier in after[:place]}
            if between & words.relative_pronouns and after[place - 1][0] != ",":
                continue
            return (subject, token.start()) if apart and closed_off and not between & words.doubts else None
    return None


def definition_views(sentence: Sentence, mention: Span, words: WordLists) -> Iterator[View]:
    """The bare definition; the title with the names beside it; and the title with each wordy part of its aside."""
    text, name = sentence.text, _stand_in_for(sentence.text, mention)
    brackets = [span for span in asides(text) if not mention[0] <= span[0] < mention[1]]
    around = [span for span in brackets if span[0] < mention[0] < span[1]]  # "Compact disc (CD) is"
    brackets = [span for span in brackets if span not in around]
    blanked = list(_NOISE.sub(lambda noise: " " * len(noise[0]), text))
    for start, end in brackets:
        blanked[start:end] = " " * (end - start)
    for start, end in around:
        blanked[start] = blanked[end - 1] = ","
    bare = "".join(blanked)
    clause = _main_clause(bare, mention, words) if len(bare.lower()) == len(bare) else None
    if clause is None:
        yield _view(sentence, brackets, name)
    else:
        subject, verb = clause
        ends = (bare.find(";", verb), len(text)) if ";" in bare[verb:] else (0, 0)
        yield _view(sentence, [*brackets, (0, subject), (mention[1], verb), ends], name)
        follows_a_name = not words.name_introducers.isdisjoint(bare[:subject].split()[-1:])
        if follows_a_name or bare[mention[1] : verb].strip(" ,"):
            yield _view(sentence, [*brackets, (0, 0 if follows_a_name else subject), (verb, len(text))], name)
    for start, end in brackets:
        if start >= mention[1] and not bare[mention[1] : start].strip():
            for part in re.finditer("[^;]+", text[start + 1 : end - 1]):
                if _WORDY.fullmatch(part[0]):
                    first, last = start + 1 + part.start(), start + 1 + part.end()
                    dropped = [(0, mention[0]), (start + 1, first), (last, end - 1), (end, len(text))]
                    yield _view(sentence, dropped, name)


def parse_views(parser: Parser, seen: Sequence[View]) -> list[Parse]:
    """Parses whose words and offsets are those of the sentences themselves."""
    parses = parser.parse([msgspec.structs.replace(view.sentence, text=view.text) for view in seen])
    for view, parse in zip(seen, parses, strict=True):
        parse.offsets[:] = [view.origins[offset] for offset in parse.offsets]
        for token, offset in enumerate(parse.offsets):
            if offset in view.names and parse.words[token] == _STAND_IN:
                parse.words[token] = parse.lemmas[token] = view.sentence.text[offset : view.names[offset]]
                parse.pos[token] = "PROPN"
    return parses
