import pytest
import yaml

from graph.errors import BadInput


def actions(script):
    *changes, last = yaml.safe_load(script)
    assert last == "validate"
    return [(name, fields) for change in changes for name, fields in change.items()]


def test_the_script_has_every_change_that_the_editor_can_take(curated, exported):
    script = exported("oewn")
    found = actions(script)
    new = {fields["lemmas"][0]: fields for name, fields in found if name == "add_synset"}
    assert [name for name, _ in found[:3]] == ["add_synset"] * 3
    assert new["Porto"] | {"id": None} == {
        "id": None,
        "definition": "Porto is a city.",
        "lexfile": "noun.location",
        "pos": "n",
        "lemmas": ["Porto", "Oporto"],
    }
    assert new["bass"]["definition"] == new["bass"]["lemmas"][1] == '=A1, "R&B" <b> \\ #é'
    for expected in [
        ("add_relation", {"source": new["beagle"]["id"], "relation": "hypernym", "target": "dog-n"}),
        ("add_relation", {"source": "knife-n", "relation": "hypernym", "target": "machine-n"}),
        ("delete_relation", {"source": "horse-n", "target": "domestic_animal-n"}),
        ("delete_synset", {"synset": "tool-n", "reason": "Duplicate", "superseded_by": "machine-n"}),
        ("add_entry", {"synset": "car-n", "lemma": "auto", "pos": "n"}),
        ("delete_entry", {"synset": "car-n", "lemma": "motorcar"}),
        ("change_definition", {"synset": "fox-n", "definition": "a red canine"}),
    ]:
        assert expected in found
    assert script.count("# COPIED DEFINITION") == script.count("# PLACEHOLDER DEFINITION") == 1
    assert '# LEFT OUT: "tiny-lisbon-n|capital_of|tiny-portugal-n"' in script
    assert "MACHINE PROPOSAL" not in script


def test_proposals_carry_their_confidence(curated, exported):
    script = exported("oewn", status="candidate")
    assert "MACHINE PROPOSAL" in script
    assert [fields["confidence"] for _, fields in actions(script) if fields.get("target") == "feline-n"] == [0.5]


def test_a_thesaurus_has_no_such_script(instruments, exported):
    with pytest.raises(BadInput, match="use skos or owl"):
        exported("oewn")
