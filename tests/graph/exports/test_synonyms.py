def rules(text):
    return [line for line in text.split("\n") if line and not line.startswith("#")]


def test_the_additions(curated, exported):
    awkward = r'\=A1\, "R&B" <b> \\ \#é'
    assert rules(exported("synonyms", whole=False)) == [
        "car, automobile, auto",
        "machine, tool",
        f"bass, {awkward}",
        "Porto, Oporto",
        "city => city, Porto, Oporto",
        "dog, domestic dog => dog, domestic dog, beagle",
        f"musician => musician, bass, {awkward}",
    ]


def test_proposals_stand_under_a_heading_of_their_own(curated, exported):
    reviewed, _, proposed = exported("synonyms", status="all").partition("# Machine proposals")
    assert "truck, lorry" in rules(reviewed) and "tiger" not in reviewed
    assert rules(proposed)[1:] == ["feline, felid => feline, felid, tiger", "Madrid, Magerit"]
