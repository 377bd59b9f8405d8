from tests.serving import serving
from tests.usage_corpus import ANIMALS, add, corpus, learn

CLUSTERS = """query($status: Status) { termClusters(contains: "Goat", status: $status) { nodes {
  id name terms hypernym { id } concept { trusted } links { terms preposition }
  members { nodes { term relation { evidence { nodes { sentence } } } } }
} } }"""
FIT = """query($noun: String!, $all: Boolean!) {
  fit(verb: "Washing", role: "object", noun: $noun, withCandidates: $all) { fits uses classes { id } }
}"""
ACCEPT = "mutation($id: ID!, $name: String) { acceptGroup(id: $id, name: $name) { concept { label trusted } } }"


def test_clusters_and_frames_are_learned_asked_about_and_accepted(store):
    add(store, corpus())
    learn(store, "frames")
    with serving(store) as service:
        curator, reader = service.client(), service.client("reader")
        assert reader(CLUSTERS)["nodes"] == []
        assert curator.error('mutation { learnTerms(method: "other") { id } }')[0] == "BAD_INPUT"
        assert curator.finished(curator("mutation { learnTerms { id } }")["id"])["state"] == "DONE"
        [cluster] = reader(CLUSTERS)["nodes"]
        assert (sorted(cluster["terms"]), cluster["hypernym"]) == (sorted(ANIMALS), {"id": "tiny-mammal-n"})
        assert (cluster["links"], cluster["concept"]) == (
            [{"terms": ["tail"], "preposition": "of"}],
            {"trusted": False},
        )
        for member in cluster["members"]["nodes"]:
            assert member["term"] in member["relation"]["evidence"]["nodes"][0]["sentence"]
        assert reader.error(ACCEPT, id=cluster["id"])[0] == "FORBIDDEN"
        assert curator.error(ACCEPT, id="tiny-dog-n")[0] == "NOT_FOUND"
        assert curator(ACCEPT, id=cluster["id"], name="livestock") == {
            "concept": {"label": "livestock", "trusted": True}
        }
        assert [one["name"] for one in reader(CLUSTERS, status="ACCEPTED")["nodes"]] == ["livestock"]

        def fits(noun, with_candidates=False):
            answer = reader(FIT, noun=noun, all=with_candidates)
            return answer["fits"], answer["uses"]

        assert [fits(noun) for noun in ("brown dogs", "rabbit", "poodle")] == [(True, 2), (False, 0), (False, 0)]
        [proposed] = reader(FIT, noun="rabbit", all=True)["classes"]
        slots = reader("query($id: ID!) { nounClass(id: $id) { slots { verb induced } } }", **proposed)["slots"]
        assert {"verb": "wash", "induced": ["rabbit"]} in slots
        curator(ACCEPT, **proposed)
        assert [fits(noun) for noun in ("rabbit", "poodle", "violin")] == [(True, 0), (True, 0), (False, 0)]
        frame = reader('{ frame(verb: "washed") { verb slots { role induced nouns(first: 1) { totalCount } } } }')
        assert frame["slots"][1] == {"role": "object", "induced": ["rabbit"], "nouns": {"totalCount": 4}}
        assert reader('{ frame(verb: "juggle") { verb } }') is None
        assert service.client("reader", "lexicon", vocabulary_only=True).error(CLUSTERS)[0] == "FORBIDDEN"
