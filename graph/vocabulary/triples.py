"""RDF triples as plain records, so that a thesaurus can be given back exactly as it came."""

import zlib

import msgspec
from msgspec import Struct

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
XSD = "http://www.w3.org/2001/XMLSchema#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
SKOSXL = "http://www.w3.org/2008/05/skos-xl#"
ISOTHES = "http://purl.org/iso25964/skos-thes#"
DCTERMS = "http://purl.org/dc/terms/"
PROV = "http://www.w3.org/ns/prov#"
OBO = "http://purl.obolibrary.org/obo/"
OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#"
WN = "https://globalwordnet.github.io/schemas/wn#"
WORDGRAFT = "urn:x-wordgraft:terms:"
PREFIXES = {"rdf": RDF, "rdfs": RDFS, "owl": OWL, "xsd": XSD, "skos": SKOS, "skosxl": SKOSXL, "isothes": ISOTHES,
            "dcterms": DCTERMS, "prov": PROV, "wn": WN, "wg": WORDGRAFT}  # fmt: skip
TYPE = RDF + "type"
BLANK = "_:"

# The relation type that each property states.
RELATION_OF_PROPERTY = {
    SKOS + "broader": "hypernym",
    SKOS + "narrower": "hyponym",
    SKOS + "related": "related",
    RDFS + "subClassOf": "hypernym",
    ISOTHES + "broaderGeneric": "hypernym",
    ISOTHES + "narrowerGeneric": "hyponym",
    ISOTHES + "broaderInstantial": "instance_hypernym",
    ISOTHES + "narrowerInstantial": "instance_hyponym",
    ISOTHES + "broaderPartitive": "holo_part",
    ISOTHES + "narrowerPartitive": "mero_part",
    DCTERMS + "isPartOf": "holo_part",
    DCTERMS + "hasPart": "mero_part",
    OBO + "BFO_0000050": "holo_part",
    OBO + "BFO_0000051": "mero_part",
    OBO + "RO_0002350": "holo_member",
    OBO + "RO_0002351": "mero_member",
    **{WN + f"{end}_{kind}": f"{end}_{kind}" for end in ("holo", "mero") for kind in ("part", "member", "substance")},
}


class Text(Struct, frozen=True, array_like=True, gc=False):
    """A literal, as it was written."""

    value: str
    language: str | None = None
    datatype: str | None = None


# A resource is its URI, or `_:` and a label. A description is all that is said of one: its properties and values.
Value = str | Text
Description = list[tuple[str, Value]]
Descriptions = dict[str, Description]


def pack(descriptions: Descriptions) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(descriptions), 1)


def unpack(packed: bytes) -> Descriptions:
    return msgspec.msgpack.decode(zlib.decompress(packed), type=Descriptions)
