import json

from hypothesis import given
from hypothesis import strategies as st

from companion.web.patches import SHORTEST_WORTH_SPLITTING, patch

LONG = "x" * SHORTEST_WORTH_SPLITTING
values = st.recursive(
    st.sampled_from([0, 1, True, None, "[", LONG]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=10,
)


def changes(before, after):
    return json.loads(patch(json.dumps(before).encode(), json.dumps(after).encode()))


def patched(before, changes):
    whole = [json.loads(json.dumps(before))]
    for path, value, *ends in changes:
        *outer, key = 0, *path, *(slice(*each) for each in ends)
        parent = whole
        for step in outer:
            parent = parent[step]
        parent[key] = value
    return whole[0]


@given(st.lists(values, max_size=2), values, values)
def test_a_patch_makes_the_one_of_the_other_to_the_order_of_its_keys(shared, old, new):
    for before, after in (
        (old, new),
        ([*shared, old, *shared], [*shared, new, old, *shared]),
        ([old, LONG], [new, LONG]),
    ):
        for start, end in ((before, after), (after, before)):
            assert json.dumps(patched(start, changes(start, end))) == json.dumps(end)


def test_it_holds_only_what_differs():
    before = {"same": LONG, "count": 1, "commands": [LONG, "a", "c", LONG]}
    after = {"same": LONG, "count": 2, "commands": [LONG, "a", "b", "c", LONG]}
    assert changes(before, after) == [[["count"], 2], [["commands"], ["b"], [2, 2]]]
    assert changes(after, after) == []
