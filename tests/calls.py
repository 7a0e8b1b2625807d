"""A defuser who answers `ucr.questions` from a recorded case, and says no more than is asked."""

from ktane_lab import Bomb, ucr

EDGEWORK = ["serial", "batteries", "holders", "lit", "unlit", "plates"]
# The modules that the manual's alphabet table names.
THIS_MODULE = "Unfair's Cruel Revenge"
NAMED = {
    "Green Arrows", "Yellow Arrows", "Blue Arrows", "The Sphere", "Who's on First",
    "What's on Second", "Unfair's Revenge", "Unfair's Cruel Revenge",
}  # fmt: skip


def unheard(text, *places):
    return "".join("?" if place in places else letter for place, letter in enumerate(text, 1))


def _heard(so_far, true, places):
    pairs = zip(so_far or "?" * len(true), true, strict=True)
    return "".join(new if at in places else old for at, (old, new) in enumerate(pairs, 1))


class Call:
    def __init__(self, case, only_named=False):
        self.case, self.only_named = case, only_named
        self.bomb, self.module, self.asked = {}, {}, []

    def knowing_all(self, **changes):
        self.bomb = self.case["bomb"] | {"module_count": len(self.case["bomb"]["modules"])}
        self.module = self.case["module"] | changes
        return self

    def known(self):
        has_edgework = all(field in self.bomb for field in EDGEWORK)
        return Bomb(**self.bomb) if has_edgework else None, ucr.Reading(**self.module)

    def questions(self):
        """The edgework is no Bomb until it is whole, so the caller keeps count of its parts."""
        bomb, reading = self.known()
        return [q for q in ucr.questions(bomb, reading) if bomb or q.field not in self.bomb]

    def answer(self, question):
        self.asked.append(question)
        field, bomb, module = question.field, self.case["bomb"], self.case["module"]
        if field == "module_count":
            self.bomb |= {field: len(bomb["modules"]), "needy": bomb.get("needy", 0)}
        elif field == "modules" and self.only_named:
            self.bomb[field] = named = [name for name in bomb[field] if name in NAMED]
            if named.count(THIS_MODULE) == 1:
                named.remove(THIS_MODULE)
            else:  # A list with this module in it would be taken for the whole bomb.
                self.bomb |= {"module_count": len(bomb[field]), "needy": bomb.get("needy", 0)}
        elif field in bomb:
            self.bomb[field] = bomb[field]
        elif field == "substitutions":
            strings, at = list(self.module.get(field, [None] * 5)), question.position - 1
            strings[at] = _heard(strings[at], module[field][at], question.places)
            self.module[field] = strings
        elif question.places:
            self.module[field] = _heard(self.module.get(field), module[field], question.places)
        else:
            self.module[field] = module[field]

    def finish(self, pick=lambda questions: questions[:1]):
        """Answer those that `pick` takes of each list, until there is nothing more to ask."""
        while questions := self.questions():
            assert len(self.asked) < 40, f"it goes on asking: {questions}"
            for question in pick(questions):
                self.answer(question)
        return self

    def presses(self):
        return ucr.solve(*self.known()).to_dict()["presses"]

    def page_4_glyphs(self):
        return [(q.position, place) for q in self.asked if q.position for place in q.places]
