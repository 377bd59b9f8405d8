"""`show`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from api.cli.common import Home, project

if TYPE_CHECKING:
    from graph.queries.reader import Reader
    from graph.records.vocabulary import Concept

MOST_SHOWN = 8  # Of one type of relation, and of candidates.


def _label(reader: "Reader", concept_id: str) -> str:
    from graph.queries.concepts import proposed_concepts
    from graph.records.names import name_in_id

    concept = reader.lexicon.concept(concept_id) or proposed_concepts(reader, [concept_id]).get(concept_id)
    return concept.label if concept else name_in_id(concept_id)


def _trusted_lines(reader: "Reader", concept: "Concept") -> Iterator[str]:
    from graph.records.relations import Claim

    by_type = defaultdict(list)
    for relation_type, other in reader.lexicon.edges(concept.id):
        by_type[relation_type].append(Claim(concept.id, relation_type, other))
    for relation_type, claims in by_type.items():
        accepted = {claim for claim in claims if reader.lexicon.status(claim.stored()) == "accepted"}
        shown = sorted(claims, key=lambda claim: claim not in accepted)[:MOST_SHOWN]
        names = [_label(reader, claim.object) + " (accepted)" * (claim in accepted) for claim in shown]
        more = f" and {len(claims) - MOST_SHOWN:,} more" if len(claims) > MOST_SHOWN else ""
        yield f"  {relation_type}: {', '.join(names)}{more}"


def _candidate_lines(reader: "Reader", concept: "Concept") -> Iterator[str]:
    from graph.queries.documents import EVIDENCE_OF_RELATION
    from graph.queries.queue import candidates_around, count_around
    from graph.queries.reader import pages
    from graph.records.relations import Claim

    scores = candidates_around(reader, [concept.id], None, 0, "", MOST_SHOWN).get(concept.id, [])
    evidence = pages(reader, [score.relation for score in scores], EVIDENCE_OF_RELATION, 0, 1)
    for score in scores:
        claim = Claim.parse(score.relation)
        claim = claim if claim.subject == concept.id else claim.reversed()
        yield f"  candidate {score.confidence:.2f}  {claim.type}: {_label(reader, claim.object)}"
        for found in evidence[score.relation]:
            yield f'      "{" ".join(found["sentence"].split())}" ({found["document"]})'
    if (more := count_around(reader, [concept.id], None, 0).get(concept.id, 0) - len(scores)) > 0:
        yield f"  and {more:,} more candidates"


def _lines(reader: "Reader", concept: "Concept") -> Iterator[str]:
    from graph.queries.concepts import proposed_concepts

    marks = [concept.pos, *["instance"] * concept.instance, *["proposed"] * (not reader.lexicon.is_trusted(concept.id))]
    yield f"{', '.join(concept.lemmas)} ({', '.join(marks)})  {concept.id}"
    if definition := concept.definition or proposed_concepts(reader, [concept.id]).get(concept.id, concept).definition:
        yield f"  {definition}"
    yield from _trusted_lines(reader, concept)
    yield from _candidate_lines(reader, concept)


def show(
    word: Annotated[str, typer.Argument(metavar="WORD", help="A lemma, an inflected form, an id or an ILI.")],
    home: Home = None,
) -> None:
    """A word's concepts, with their relations and candidates."""
    from graph.errors import NotFound
    from graph.lexicon.spelling import near_duplicates
    from graph.queries.concepts import proposed_concepts, proposed_named
    from graph.queries.reader import Reader
    from graph.records.vocabulary import Concept

    with project(home) as store:
        state = store.state()
        lexicon = store.refresh(state)
        reader = Reader(store.database, state, lexicon)
        proposed = [*proposed_concepts(reader, [word]).values(), *proposed_named(reader, [word]).get(word, ())]
        ids = [*(one.id for one in lexicon.lookup(word)), word, *lexicon.base.by_ili.get(word, ())]
        found = [*filter(None, map(lexicon.concept, ids)), *(lexicon.concept(one.id) or one for one in proposed)]
        if not found:
            near = dict.fromkeys(one.label for one in near_duplicates(lexicon, Concept(id="", lemmas=(word,)), [], 5))
            raise NotFound(f"no concept has the word {word!r}" + (f"; did you mean {', '.join(near)}?" if near else ""))
        blocks = ["\n".join(_lines(reader, concept)) for concept in {one.id: one for one in found}.values()]
    # A document's text must not be able to command the terminal.
    typer.echo("".join(filter(lambda character: character.isprintable() or character == "\n", "\n\n".join(blocks))))
