"""Operating a solver or finder without a browser, by the messages that its script sends."""

import html
import itertools
import re
from unittest.mock import patch

import defuser
from ktane_lab import SavedBomb
from ktane_lab.solvers import drafts

_IDS = itertools.count()
TODAY = "2024-05-23"  # a Thursday


def state(desk):
    return desk.screen.state


def send(desk, action, value=None, text="", content=None, today=TODAY):
    topic = (state(desk)["question"] or {}).get("topic", "")
    message = {"action": action, "value": value, "topic": topic, "text": text, "today": today}
    buffers = [memoryview(content)] if content is not None else []
    message["id"] = str(next(_IDS))
    desk.screen._handle_custom_msg(message, buffers)
    # The script holds back every key until it is answered.
    assert action == "type" or state(desk)["answered"] == message["id"]
    return desk


def look_up(desk, tab="", today=TODAY):
    """Come to the page, as the script says when it starts or its window gets the focus."""
    return send(desk, "look up", tab or state(desk)["tab"], today=today)


def page(make, tab="1", today=TODAY):
    """Open a desk as a page does: in a new kernel, which the browser then tells its tab."""
    drafts._written_here.clear()
    return look_up(make(), tab * 8, today)


def asked(desk):
    """Give the label of the question, or None."""
    return (state(desk)["question"] or {}).get("label")


def line(desk):
    return state(desk)["question"]["text"]


def places(desk):
    """Give the places of the glyphs that are being asked for, if any are."""
    question = state(desk)["question"]
    return question["pad"]["places"] if question["kind"] == "glyphs" else ()


def half_type(desk, text):
    send(desk, "type", text=text)
    return [part["words"] for part in desk.screen.read_back]


def enter(desk, text):
    """Type on the line and press Enter. Give the refusal, if there is one."""
    half_type(desk, text)
    return state(send(desk, "answer", text=text))["refused"]


def parts(desk, *regions):
    def walk(part):
        return [part, *(x for each in part["inside"] if isinstance(each, dict) for x in walk(each))]

    now = state(desk)
    found = {**now, "dialog": [now["dialog"]] if now["dialog"] else []}
    regions = regions or ("dialog", "main", "side", "bar")
    return [part for region in regions for top in found[region] for part in walk(top)]


def words(part):
    if isinstance(part, str):
        return part
    markup = html.unescape(re.sub(r"<[^>]*>", "", part["markup"]))
    return " ".join(" ".join([markup, *map(words, part["inside"])]).split())


def text(desk, *regions):
    """Give all the words on the screen, or in some of "main", "side", "bar" and "dialog"."""
    now = state(desk)
    tops = {**now, "dialog": [now["dialog"]] if now["dialog"] else []}
    said = [
        words(top) for name in regions or ("bar", "main", "side", "dialog") for top in tops[name]
    ]
    question = {} if regions else now["question"] or {}
    said += [question.get(name, "") for name in ("say", "reason", "fault")] + [now["refused"]]
    return " ".join(filter(None, said))


def buttons(desk):
    """Give each button's words, action and value: those in view, and then those under Options."""
    question = state(desk)["question"] or {"choices": [], "way_out": ""}
    return [
        *((choice, "choice", choice) for choice in question["choices"]),
        *[(question["way_out"], "leave", None)] * bool(question["way_out"]),
        *[("Undo", "undo", None)] * state(desk)["can_undo"],
        ("New bomb", "new bomb", None),
        *((words(part), part["action"], part["value"]) for part in parts(desk) if part["action"]),
        *((b["label"], b["action"], b["value"]) for b in state(desk)["options"]["buttons"]),
    ]


def click(desk, label):
    """Click the first button whose words begin so."""
    found = [each for each in buttons(desk) if each[0].startswith(label)]
    assert found, f"no button begins {label!r}: {[each[0] for each in buttons(desk)]}"
    return send(desk, *found[0][1:])


def correct(desk, label, text):
    """Click what was heard, or a question that is still to ask, and answer it."""
    return enter(click(desk, label), text)


def answer_to(desk, label):
    """Give the text that the line holds when something that was heard is clicked, and go back."""
    found = line(click(desk, label))
    send(desk, "open", "")
    return found


def option(desk, label):
    return next(f["value"] for f in state(desk)["options"]["fields"] if f["label"] == label)


def choose(desk, **by_label):
    """Apply Options, with some fields changed: `rule_seed` is the one labelled "Rule seed"."""
    fields = {f["label"].lower().replace(" ", "_"): f for f in state(desk)["options"]["fields"]}
    values = {fields[name]["name"]: value for name, value in by_label.items()}
    return state(send(desk, "choose", values))["refused"]


def orders(desk, label):
    """Click, and give what the script is told to do, such as to download a file."""
    with patch.object(desk.screen, "send") as sent:
        click(desk, label)
    return [call.args[0] for call in sent.call_args_list]


def download(desk):
    return orders(desk, "Download this bomb")[0]["content"].encode()


def saved(desk):
    return SavedBomb.from_json(download(desk))


def open_saved(desk, content):
    return state(send(desk, "file", len(content), content=content))["refused"]


def open_log(desk, content, size=None):
    click(desk, "From the game's log")
    return state(send(desk, "log file", size or len(content), content=content))["refused"]


def presses(desk):
    """Give Unfair's Cruel Revenge's presses, or each stage's of Forget Any Color, in order."""
    six = [words(part) for part in parts(desk, "side") if part["look"].split()[:1] == ["press"]]
    return six or [words(part) for part in parts(desk, "main") if part["look"] == "answer"][::-1]


def call(desk, case, **misheard):
    """Play the defuser until nothing is asked, and give the labels of the questions.

    `misheard` changes the case's module, as in `ciphertext="..."`.
    """
    labels = []
    while (question := state(desk)["question"]) and question["label"] != "A repair":
        label = question["label"]
        if "stages" not in case:
            answer = defuser.ucr_answer(
                case | {"module": case["module"] | misheard}, label, places(desk)
            )
        elif label == f"Stage {len(case['stages']) + 1}":
            break
        else:
            answer = defuser.fac_answer(case, label, question["say"])
        assert (refused := enter(desk, answer)) == "", (label, answer, refused)
        labels.append(label)
        assert len(labels) < 400
    return labels


def whole_call(desk, case, **misheard):
    """Begin a new bomb, with the case's date or rule seed, and play its defuser."""
    click(desk, "New bomb")
    if "stages" in case:
        choose(desk, rule_seed=str(case["rule_seed"]))
    else:
        correct(desk, "Date", defuser.ucr_answer(case, "Date"))
    return call(desk, case, **misheard)
