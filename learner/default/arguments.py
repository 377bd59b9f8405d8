"""From the phrases of one document's statements to arguments: the senses that they may have, and their keys."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from graph.records.names import name_key, other_name_id
from graph.records.proposals import Argument
from graph.records.relations import HYPERNYM, OTHER_NAME
from learner.language.encoder import Vectors
from learner.senses.judges import Judges
from learner.senses.mentions import Mention, mentions
from learner.senses.pairs import Option
from learner.senses.taxonomy import Taxonomy
from learner.senses.words import stems
from learner.statements.records import Phrase, Statement


class End(NamedTuple):
    """An argument whose sense is still to be chosen."""

    phrase: Phrase
    mention: Mention | None
    options: list[Option]


def _first_mention(taxonomy: Taxonomy, statement: Statement, is_object: bool) -> Mention | None:
    phrase = statement.object if is_object else statement.subject
    is_redirect = not statement.sentence.text  # Its target is whatever the entry of that title is about.
    if phrase.entry or is_redirect or (is_object and statement.relation == OTHER_NAME):
        return None
    return next(iter(mentions(taxonomy, statement, is_object=is_object)), None)


def needs_vector(taxonomy: Taxonomy, statement: Statement) -> bool:
    """Whether its sentence has to be encoded, to tell the senses of a word apart."""
    found = (_first_mention(taxonomy, statement, is_object) for is_object in (False, True))
    return not statement.defining and any(mention and len(mention.senses) > 1 for mention in found)


def options_of(taxonomy: Taxonomy, senses: Mapping[str, float]) -> list[Option]:
    return [Option(sense, likelihood, taxonomy.base.concepts[sense].category) for sense, likelihood in senses.items()]


def _category_of_new(taxonomy: Taxonomy, phrase: Phrase) -> str | None:
    """That of its last word: the Adamawa Region is a region."""
    *before, last = phrase.terms[-1].lemma.lower().split()
    concepts = taxonomy.base.concepts
    kinds = [sense for sense in taxonomy.senses(last) if before and last in concepts[sense].lemmas]
    if phrase.proper:
        kinds.sort(key=lambda sense: not taxonomy.profile(sense).instance_share > 0)
    return concepts[kinds[0]].category if kinds else None


def end_of(judges: Judges, statement: Statement, vector: Vectors | None, *, is_object: bool) -> End:
    """For a phrase other than the entry. `vector` is its sentence's, if it `needs_vector`."""
    taxonomy, phrase = judges.taxonomy, statement.object if is_object else statement.subject
    mention = _first_mention(taxonomy, statement, is_object)
    if mention is None:
        return End(phrase, None, [Option(None, 1.0, _category_of_new(taxonomy, phrase))])
    if vector is None or len(mention.senses) == 1:
        return End(phrase, mention, options_of(taxonomy, {mention.senses[0]: 1.0}))
    senses = judges.senses(mention, vector, set(stems(statement.sentence.text)))
    return End(phrase, mention, options_of(taxonomy, senses))


def argument(end: End, option: Option, statement: Statement, entry_key: str | None) -> Argument:
    phrase, mention = end.phrase, end.mention
    if phrase.entry:
        return Argument(key=entry_key, start=phrase.start, end=phrase.end)
    term, is_object = mention.term if mention else phrase.name or phrase.terms[0], phrase is statement.object
    start, stop = (None, None) if phrase.start is None else (term.start, term.end)  # A heading is in no sentence.
    if is_object and statement.relation == OTHER_NAME:
        return Argument(concept=other_name_id(term.lemma), start=start, end=stop)
    is_kind = is_object and statement.relation == HYPERNYM
    if mention:
        # Links are not followed from common nouns: their targets are often a topic, and not this sense.
        link = phrase.link if phrase.proper and not is_kind and term == phrase.terms[0] else None
        return Argument(key=name_key(link) if link else None, concept=option.concept, start=start, end=stop)
    # An encyclopedia will have its own entry for most names. Until then, only definitions make concepts of them.
    warranted = phrase.name is not None and (entry_key is None or statement.defining)
    # The tagger takes many a drug, an acronym or a sentence's first word for a name.
    opens = term.start == statement.sentence.start and " " not in term.lemma
    is_name = phrase.proper and term.lemma[:1].isupper() and not term.lemma.isupper() and not opens
    return Argument(
        key=name_key(phrase.link or term.lemma),
        label=term.lemma if warranted else None,
        instance=is_name and not is_kind,
        start=start,
        end=stop,
    )


def end_cues(taxonomy: Taxonomy, side: str, end: End, option: Option, statement: Statement) -> dict[str, float]:
    phrase = end.phrase
    if phrase.entry:
        how = "unnamed" if phrase.start is None or phrase.end is None or phrase.end - phrase.start < 5 else "named"
        return {f"{side} is the entry, {'known' if option.concept else 'new'}": 1.0, f"{side} is {how}": 1.0}
    form = "name" if phrase.proper else "term"
    cues = {f"{side} is a {'known' if option.concept else 'linked' if phrase.link else 'new'} {form}": 1.0}
    # "Shaheed" of "Shaheed Bhagat Singh Nagar", or "box" of "box set".
    term, sentence, parse = end.mention.term if end.mention else phrase.terms[0], statement.sentence, statement.parse
    after = term.end - sentence.start + 1
    if after in parse.offsets and sentence.text[after - 1] == " ":
        cues[f"{side} runs on"] = parse.pos[parse.offsets.index(after)] in ("NOUN", "PROPN")
    if end.mention and option.concept:
        cues[f"{side} senses"] = math.log(len(end.options))
        cues[f"{side} likelihood"] = math.log(option.likelihood)
        cues[f"{side} is cut short"] = end.mention.term != phrase.terms[0]
        if phrase.proper:
            # A namesake's gloss names other places than the sentence does.
            names = sorted(taxonomy.profile(option.concept).gloss_names - set(stems(end.mention.term.lemma)))
            cues[f"{side} has its gloss's names"] = not set(stems(statement.sentence.text)).isdisjoint(names)
            cues[f"{side} is a class with a name"] = not taxonomy.base.concepts[option.concept].instance
            cues[f"{side} is a well-known name"] = math.log(1 + taxonomy.profile(option.concept).edges) / 2
    else:
        words = (phrase.name or phrase.terms[0]).lemma.split()
        cues[f"{side} is one new {form}"] = len(words) == 1
        cues[f"{side} is a long new {form}"] = len(words) > 3
        cues[f"{side} has a number"] = any(word[0].isdigit() for word in words)
    return cues
