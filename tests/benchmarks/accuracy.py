"""How well the generators, the playable module, repair and the mistake finder do."""

import os
import random
from collections import defaultdict
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import product
from statistics import mean, median, quantiles
from time import process_time

from calls import Call, unheard
from cases import DATA, FAC, FAULTS, UCR, load, puzzle
from ktane_lab import InputError, ciphers, fac, practice, ucr
from ktane_lab.catalogue.steps import lesson_on
from ktane_lab.ucr.ring import BUTTONS
from slipping import KEYS, STEPS, Learner, fac_learners, ucr_learners, ucr_sheet


def timed(times, function, *arguments):
    start = process_time()
    result = function(*arguments)
    times.append(process_time() - start)
    return result


def spread(times):
    return f"95th percentile {quantiles(times, n=20)[-1]:.2f} s, slowest {max(times):.2f} s"


def puzzles():
    solved = sum(
        (s := ucr.solve(p.bomb, p.reading)).instructions == p.instructions and bool(s.presses)
        for p in map(practice.ucr_puzzle, range(10_000))
    )
    print(f"UCR: {solved} of 10000 seeds solve to what was hidden")
    solved = sum(
        tuple(s.figure for s in fac.solve(p.bomb, p.stages)) == p.figures
        for p in map(practice.fac_puzzle, range(10_000))
    )
    print(f"FAC: {solved} of 10000")


def play():
    judged = wrongly = 0
    for case in UCR:
        game = practice.UcrGame(*puzzle(case))
        for due in case["expected"]["presses"]:
            right = due["button"], (due["seconds"] or [0])[0], due["page"] or 1
            tries = [((button, *right[1:]), button == right[0]) for button in BUTTONS]
            tries += [((right[0], s, right[2]), s in (due["seconds"] or [s])) for s in range(60)]
            tries += [((*right[:2], page), due["page"] in (None, page)) for page in (1, 2, 3, 4)]
            judged += len(tries)
            wrongly += sum(copy(game).press(*press).right != accepted for press, accepted in tries)
            game.press(*right)
        wrongly += not game.solved
    print(f"{judged} presses on {len(UCR)} cases, {wrongly} judged wrongly")


def repair():
    chance, times, among, first = random.Random(1), [], [], []
    for case in UCR:
        text, at = case["module"]["ciphertext"], chance.randrange(18)
        wrong = chance.choice(ciphers.ALPHABET.replace(text[at], ""))
        misread = puzzle(case, ciphertext=text[:at] + wrong + text[at + 1 :])
        if ucr.solve(*misread).presses is None:
            true = [
                c.solution.to_dict()["presses"] == case["expected"]["presses"]
                for c in timed(times, ucr.repair, *misread)
            ]
            among.append(any(true))
            first.append(any(true[:1]))
    print(f"{len(times)} invalid readings; {spread(times)}")
    print(f"true presses among the candidates {mean(among):.1%}, first {mean(first):.1%}")


def asking():
    cases = UCR + FAULTS
    calls = [Call(case).finish() for case in cases]
    right = sum(call.presses() == call.case["expected"]["presses"] for call in calls)
    print(f"{right} of {len(cases)} calls end with the game's presses")
    print(f"questions: {questions([len(call.asked) for call in calls])}")
    print(f"page 4's glyphs: {questions([len(call.page_4_glyphs()) for call in calls])}")
    for page_4 in ("read", "asked for"):
        filled = wrongly = 0
        for case, place in product(cases, range(1, 19)):
            text = case["module"]["ciphertext"]
            call = Call(case).knowing_all(ciphertext=unheard(text, place))
            if page_4 == "asked for":
                del call.module["substitutions"]
                while (due := call.questions()) and due[0].field == "substitutions":
                    call.answer(due[0])
            with suppress(InputError):
                wrongly += ucr.solve(*call.known()).steps[0].text != text
                filled += 1
        tried = 18 * len(cases)
        print(f"one glyph unheard, page 4 {page_4}: {filled / tried:.1%} of {tried} filled in")
        print(f"filled in wrongly: {wrongly}")


def blind_slips():
    """Slips that were written with no sight of the finder's tables, each with the whole working."""
    return load(os.path.abspath(os.environ.get("KTANE_SLIPS", DATA / "blind-slips.jsonl.xz")))


def right_lesson(row, case):
    """A misreading has the lesson of the first step that it spoils, which may be the cipher list."""
    done, due = row["work"]["steps"], case["expected"]["steps"]
    lines = [row["work"]["ciphertext"], *(step["output"] for step in done)]
    listed_rightly = [s["cipher"] for s in done] == [s["cipher"] for s in due] and len(
        set(lines)
    ) == 6
    misread = row["topic"] == "edgework" or (row["topic"] == "screen" and listed_rightly)
    topic = row["first_wrong"] if misread else row["topic"]
    of_steps = {f"steps[{at}]": step["cipher"] for at, step in enumerate(case["expected"]["steps"])}
    return lesson_on(of_steps.get(topic, topic)).path


def blind_learner(row, case, times):
    """The rows count a misread top screen or list as part of the first cipher that it spoils."""
    steps, right = row["work"]["steps"], ucr_sheet(case)
    sheet = row["work"] | {name: step["output"] for name, step in zip(STEPS, steps, strict=True)}
    sheet["ciphers"] = [step["cipher"] for step in steps]
    misread = [name for name in ("ciphertext", "ciphers") if sheet[name] != right[name]]
    diagnose = partial(timed, times, practice.diagnose, *puzzle(case))
    return Learner(diagnose, sheet, right, next(iter(misread), row["first_wrong"]))


def questions(counts):
    return f"median {median(counts):g}, mean {mean(counts):.2f}, worst {max(counts)}"


def slips():
    rows, cases, times = blind_slips(), {case["id"]: case for case in UCR}, []
    named = pinned = another_key = taught = 0
    asked = []
    for row in rows:
        learner = blind_learner(row, cases[row["case"]], times)
        found = list(learner.interview(STEPS[-1:]))
        step = found[-1].step
        named += bool(found[0].slips)
        pinned += learner.is_the_slip(step)
        # One misreading can spoil two keys, and neither is made from the other.
        another_key += step in KEYS and not learner.is_the_slip(step)
        taught += found[-1].lesson == right_lesson(row, cases[row["case"]])
        asked.append(len(found) - 1)
    print(f"{len(rows)} slips of {len({row['kind'] for row in rows})} kinds")
    print(f"given a cause from the final text alone: {named / len(rows):.1%}")
    print(f"pinned at the first wrong item: {pinned}; at another wrong key: {another_key}")
    print(f"wrong endings: {len(rows) - pinned - another_key}")
    print(f"ending with the right lesson: {taught / len(rows):.1%}")
    print(f"questions: {questions(asked)}; at most four: {mean(n <= 4 for n in asked):.1%}")
    chance, tried = random.Random(1), UCR[: min(len(rows), 200)]
    texts = ("".join(chance.choices(ciphers.ALPHABET, k=18)) for _ in tried)
    invented = sum(
        bool(timed(times, practice.diagnose, *puzzle(case), text).slips)
        for case, text in zip(tried, texts, strict=True)
    )
    print(f"random texts given a slip: {invented} of {len(tried)}")
    print(f"a diagnosis's time: {spread(times)}")


def pinning():
    for module, cases, learners in (("UCR", UCR[:200], ucr_learners), ("FAC", FAC, fac_learners)):
        chance, asked, wrong = random.Random(1), defaultdict(list), defaultdict(int)
        for kind, learner in (each for case in cases for each in learners(case, chance)):
            for start, names in learner.starts(chance).items():
                *before, last = learner.interview(names)
                for group in ("all", f"from {start}", f"with {kind}"):
                    asked[group].append(len(before))
                    wrong[group] += not learner.is_the_slip(last.step)
        for group, counts in sorted(asked.items()):
            endings = f"{wrong[group]} wrong endings of {len(counts)}"
            print(f"{module}, {group}: {endings}; questions: {questions(counts)}")
