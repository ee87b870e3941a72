"""The reverse parser: it takes faithful rewordings, and refuses a change or a word that it cannot account for."""

import json
import re
from pathlib import Path

import pytest
from graphgauge.builders.generation.instructions import write_instruction
from graphgauge.verifiers.readback.instructions.comparisons import with_placeholders
from hypothesis import given, settings
from hypothesis import strategies as st

from asking import json_lines
from graphgauge.building.proofs.proving import prove
from graphgauge.building.proofs.text import instruction_fault
from graphgauge.core.errors import ProofError
from graphgauge.core.item import Item
from graphgauge.core.requirements import OPERATORS
from graphgauge.core.rng import Rng
from graphgauge.loading.opening import open_catalog

CATALOG = open_catalog()
AS_WRITTEN = json_lines(Path(__file__).with_name("paraphrases.jsonl"))


def in_todays_types(case):
    """The case, with each type that its task has since replaced by one of the same words."""
    task = CATALOG.generation(case["task"])
    newer = {CATALOG.constraints[choice.type].replaces: choice.type for choice in (*task.always, *task.choices)}
    return case | {"constraints": [c | {"type": newer.get(c["type"], c["type"])} for c in case["constraints"]]}


PARAPHRASES = list(map(in_todays_types, AS_WRITTEN))


def fault(case, text=None, constraints=None):
    return instruction_fault(CATALOG, case["task"], text or case["text"], constraints or case["constraints"])


ACCEPTED = [case for case in PARAPHRASES if not fault(case)]
TEMPLATED = [
    case | {"text": write_instruction(CATALOG, CATALOG.generation(case["task"]), case["constraints"], Rng(at))}
    for at, case in enumerate(PARAPHRASES)
]
instructions = st.sampled_from(ACCEPTED + TEMPLATED)


def changed(constraint, others):
    """Each way to change one constraint: its number, its operator, its negation, and its subject."""
    value = constraint["value"]
    if isinstance(value, bool):
        yield from [constraint | {"value": not value}] if CATALOG.wording(constraint["type"]).denials else []
    else:
        low, high = value if isinstance(value, list) else (value, value)
        step = CATALOG.wording(constraint["type"]).step
        yield constraint | {
            "value": [low, round(high + step, 6)] if isinstance(value, list) else round(value + step, 6)
        }
        yield from (constraint | {"op": op, "value": [low, high + 2] if op == "between" else high} for op in OPERATORS)
    for other in others:
        if isinstance(other["value"], bool) or isinstance(value, bool):
            yield other
        elif CATALOG.wording(other["type"]).quantity == CATALOG.wording(constraint["type"]).quantity:
            yield other | {"op": constraint["op"], "value": value}


def plantings(constraints, others):
    """Every list of constraints that is one change away, and means something else."""
    lists = [[*constraints, other] for other in others]
    for at, constraint in enumerate(constraints):
        rest = constraints[:at] + constraints[at + 1 :]
        lists += [rest, *([*rest[:at], new, *rest[at:]] for new in changed(constraint, others))]
    meant = set(map(CATALOG.requirement, constraints))
    return [planted for planted in lists if len(planted) > 1 and set(map(CATALOG.requirement, planted)) != meant]


@pytest.mark.parametrize("task", CATALOG.suites["text2graph"].tasks)
def test_every_planted_change_in_an_instruction_is_caught(made_rows, task):
    stated = [[c for c in json.loads(row["constraints"]) if not c.get("hidden")] for row in made_rows(task)]
    for at, constraints in enumerate(stated[:20]):
        for number, planted in enumerate(plantings(constraints, stated[at + 20])):
            text = write_instruction(CATALOG, CATALOG.generation(task), planted, Rng(at, number))
            assert fault({"task": task}, text, constraints), text


def test_the_documented_share_of_paraphrases_is_accepted():
    """They are model-labelled as faithful. The connecting words were partly chosen from them."""
    assert (len(ACCEPTED), len(PARAPHRASES)) == (119, 200)


def test_version_1_accepts_what_release_1_0_0_did():
    released = open_catalog(release="1.0.0")
    faults = [instruction_fault(released, case["task"], case["text"], case["constraints"], 1) for case in AS_WRITTEN]
    assert faults.count(None) == 172


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("at least", "at most"),
        ("at most", "fewer than"),
        ("or more", "or fewer"),
        ("exactly", "about"),
        ("exactly", "at least"),
        (" should have", " should not have"),
        (" should be", " should never be"),
        (" directed", " undirected"),
        (" connected", " disconnected"),
        ("average degree", "maximum degree"),
        ("nitrogen", "sulfur"),
        ("diameter", "radius"),
        ("1", "7"),
    ],
)
def test_a_change_in_a_paraphrase_is_caught(old, new):
    cases = [case for case in PARAPHRASES if old in case["text"] and not fault(case)]
    assert cases
    assert not [case["text"] for case in cases if not fault(case, case["text"].replace(old, new, 1))]


def test_a_dropped_requirement_in_a_paraphrase_is_caught():
    for case in ACCEPTED:
        assert fault(case, constraints=[*case["constraints"], {"type": "diameter", "op": "==", "value": 99}])


# Everyday English, which was not taken from the parser's lists or checked against them.
NOUNS = """time year way day man world life hand part child eye woman place week case point government company problem
fact house water room mother area money story month book job word business side kind head friend father power hour
line end law car city name team minute idea body back parent face level office door health art war history party
result change morning reason girl moment air teacher force bridge matching opposite colour rest twin root""".split()
ADJECTIVES = """good new last long great little own old right big high large early young important few public bad same
able perfect red empty heavy-duty sparse balanced optional wrong strong weak open closed flat deep narrow wide equal
similar unique reverse fake hidden symmetric simple false""".split()
VERBS = """say know take see think look tell ask seem feel try leave call become mean begin talk turn start hear play
run move live believe happen lose pay learn lead watch stop speak read grow walk win remember forget ignore remove
delete swap flip cut merge copy skip""".split()
OTHERS = """if unless maybe perhaps ideally instead twice again always sometimes rarely mostly either until because
although outside inside across against except otherwise very quite barely hardly once away""".split()
nouns, adjectives, verbs = map(st.sampled_from, (NOUNS, ADJECTIVES, VERBS))
sentences = st.one_of(
    st.builds("It must have a {} {}.".format, adjectives, nouns),
    st.builds("Make it {}.".format, adjectives),
    st.builds("{} the {}.".format, verbs.map(str.title), nouns),
    st.builds("Every node should {} a {}.".format, verbs, nouns),
    st.builds("The {} is not {}.".format, nouns, adjectives),
)


def with_inserted(data, case, addition, between=" "):
    """The case's text, with the addition at its start, at its end, or at a match of `between`."""
    text = case["text"]
    at = data.draw(st.sampled_from([0, len(text), *(match.start() for match in re.finditer(between, text))]))
    return f"{text[:at]} {addition} {text[at:]}"


def test_the_instructions_to_add_to_are_accepted():
    assert not [case["text"] for case in TEMPLATED if fault(case)]


@settings(max_examples=1500)
@given(st.data(), instructions, st.sampled_from(NOUNS + ADJECTIVES + VERBS + OTHERS))
def test_an_added_english_word_is_refused(data, case, word):
    text = with_inserted(data, case, word)
    # "Equal 12" is a way to say 12, and "grow a network" a way to ask for one.
    says_a_number = word == "equal" and re.search(r"equal (somewhere |anywhere )?#", with_placeholders(text)[0])
    asks = word == "grow" and re.search(r"\bgrow +an? ", text)
    # The attachment parameter is phrased with "each new node", so its clause may hold that word.
    is_the_tasks_own = word == "new" and case["task"] == "ba"
    assert fault(case, text) or says_a_number or asks or is_the_tasks_own


@settings(max_examples=500)
@given(st.data(), instructions, sentences)
def test_an_added_english_sentence_is_refused(data, case, sentence):
    assert fault(case, with_inserted(data, case, sentence, between=r"(?<=[.?]) "))


@settings(max_examples=500)
@given(st.data(), instructions, st.characters(min_codepoint=0x370, categories=["L", "M", "N", "S", "Cf", "Co"]))
def test_an_added_sign_or_letter_of_another_script_is_refused(data, case, sign):
    text = with_inserted(data, case, sign)
    # "No greater than 4, ≤" is read as "no greater than 4, at most", which says nothing more.
    in_words = text.replace("≤", "at most").replace("≥", "at least")
    assert fault(case, text) or (in_words != text and not fault(case, in_words))


@settings(max_examples=500)
@given(st.data(), instructions, st.integers(2000, 9999))
def test_an_added_number_is_refused(data, case, number):
    assert fault(case, with_inserted(data, case, number))


@settings(max_examples=500)
@given(st.data(), instructions)
def test_a_sentence_of_the_instruction_s_own_words_is_refused(data, case):
    words = st.sampled_from(re.findall(r"[a-z]{2,}", case["text"]))
    sentence = " ".join(data.draw(st.lists(words, min_size=1, max_size=5)))
    assert fault(case, f"{case['text']} It must {sentence}.")


SOCIAL = {
    "task": "dblp",
    "text": "Generate a co-authorship network with 20 researchers, 3 communities and 4 triangles. "
    "It is not bipartite, its average degree is between 3 and 4, and its diameter is at most 4.",
    "constraints": [
        {"type": "node_count", "op": "==", "value": 20},
        {"type": "community_count", "op": "==", "value": 3},
        {"type": "triangle_count", "op": "==", "value": 4},
        {"type": "bipartite", "op": "==", "value": False},
        {"type": "average_degree", "op": "between", "value": [3, 4]},
        {"type": "diameter", "op": "<=", "value": 4},
    ],
}


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        # Unknown words, wherever they hide.
        ("most 4.", "most 4. It must have a perfect matching.", "'perfect', 'matching'"),
        ("most 4.", "most 4. Do the opposite.", "'opposite'"),
        ("average degree", "average in-degree", "'in'"),
        ("3 and 4,", "3 thousand and 4,", "'thousand'"),
        # A cue without a value, and a dangling word.
        ("most 4.", "most 4. Make it dense.", "'dense'"),
        ("most 4.", "most 4. Every vertex has a collaboration.", "'every', 'vertex', 'collaboration'"),
        ("most 4.", "most 4. Or not.", "'not'"),
        ("most 4.", "most 4, but larger.", "'larger'"),
        ("most 4.", "most 4. It has one.", "'one'"),
        # Known words in other places.
        ("most 4.", "most 4. Make it so that it is.", "'make it so that it is'"),
        ("most 4.", "most 4. Exactly.", "'exactly'"),
        ("most 4.", "most 4, and it contains a network.", "'contains a network'"),
        ("4 triangles", "4 social triangles", "'social'"),
        ("4 triangles", "4 return triangles", "'return'"),
        ("20 researchers", "the first 20 researchers", "'first'"),
        ("and 4 triangles", "or 4 triangles", "'or'"),
        ("and 4 triangles", "that have 4 triangles", "'3 communities that have 4 triangles'"),
        ("and 4 triangles", ", including 4 triangles", "'including'"),
        ("and 4 triangles", "and 4 non-bipartite triangles", "twice"),
        ("4 triangles. It is not bipartite,", "4 nonbipartite triangles;", "'4 nonbipartite triangles'"),
        ("between 3 and 4", "3 or 4", "3 or 4"),
        # Demands that are made optional.
        ("is not", "need not be", "'need'"),
        ("is not", "does not have to be", "'not have to'"),
        ("is not ", "could be non-", "'could'"),
        ("It is not bipartite,", "Is it not bipartite? Also,", "'is it not bipartite'"),
        # What the reduction to words would drop.
        ("4 triangles", "4 separate triangles", "'separate'"),
        ("between", "strictly between", "'strictly'"),
        ("at most 4", "just under 5", "'just'"),
        ("its diameter", "their diameter", "'their'"),
        ("at most 4", "at most 4 or more", "'or more'"),
        ("4 triangles", "4+ triangles", "'4+'"),
        ("4 triangles", "~4 triangles", "'~4'"),
        ("most 4", "most -4", "'-4.'"),
        ("20 res", "2⁰ res", "'2⁰'"),
        ("most 4.", "most 4. 不要", "'不要'"),
    ],
)
def test_a_refusal_names_the_words(old, new, named):
    assert not fault(SOCIAL)
    text = SOCIAL["text"].replace(old, new, 1)
    assert named in fault(SOCIAL, text)


def test_the_proof_refuses_an_added_demand(made_rows):
    row = made_rows("ws")[0]
    prove(CATALOG, Item(row), [])
    with pytest.raises(ProofError, match="'opposite'"):
        prove(CATALOG, Item(row | {"prompt": f"Do the opposite. {row['prompt']}"}), [])
