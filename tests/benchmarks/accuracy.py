"""How well the generators, the playable module, repair and the mistake finder do."""

import os
import random
from copy import copy
from statistics import mean, quantiles
from time import perf_counter

from cases import DATA, UCR, load, puzzle
from ktane_lab import ciphers, fac, practice, ucr
from ktane_lab.catalogue.steps import lesson_on
from ktane_lab.ucr.ring import BUTTONS


def timed(times, function, *arguments):
    start = perf_counter()
    result = function(*arguments)
    times.append(perf_counter() - start)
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


def interview(module, written, times):
    """Give each diagnosis, from the final text on, of a learner who answers with what they had."""
    work = {"steps": [None] * 4 + [{"output": written["steps"][4]["output"]}]}
    while True:
        yield (found := timed(times, practice.diagnose, *module, work))
        if not found.ask_next:
            return
        if found.wanted.kind == "steps":
            work["steps"][found.wanted.at] = {"output": written["steps"][found.wanted.at]["output"]}
        else:
            work[found.ask_next] = written[found.ask_next]


def slips():
    rows, cases, times = blind_slips(), {case["id"]: case for case in UCR}, []
    named = misled = pinned = soon = most = 0
    for row in rows:
        case = cases[row["case"]]
        found = list(interview(puzzle(case), row["work"], times))
        taught = found[0].lesson == right_lesson(row, case)
        named += bool(found[0].slips) and taught
        misled += bool(found[0].slips) and not taught
        # The rows count a misread top screen as part of the first cipher.
        misread = row["work"]["ciphertext"] != case["module"]["ciphertext"]
        true = found[-1].step == ("ciphertext" if misread else row["first_wrong"])
        pinned += true
        soon += true and len(found) - 1 <= 4
        most = max(most, len(found) - 1)
    print(f"{len(rows)} slips of {len({row['kind'] for row in rows})} kinds")
    print(f"named from the final text alone, with the right lesson: {named / len(rows):.1%}")
    print(f"named, but sent to a wrong lesson: {misled / len(rows):.1%}")
    print(f"pinned at the true step within four questions: {soon / len(rows):.1%}")
    print(f"pinned there in the end: {pinned / len(rows):.1%}; most questions: {most}")
    chance, tried = random.Random(1), UCR[: min(len(rows), 200)]
    texts = ("".join(chance.choices(ciphers.ALPHABET, k=18)) for _ in tried)
    invented = sum(
        bool(timed(times, practice.diagnose, *puzzle(case), text).slips)
        for case, text in zip(tried, texts, strict=True)
    )
    print(f"random texts given a slip: {invented} of {len(tried)}")
    print(f"a diagnosis's time: {spread(times)}")
