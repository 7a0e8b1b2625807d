"""Made-up files of a class that has handed in, and the files that a panel offers."""

import base64
import html
import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from ktane_lab.classroom.homework.assignment import Assignment
from ktane_lab.classroom.homework.hand_in import HandIn, Reply
from panels import markup

SET = Assignment("Caesar", each=3)


def work(name, done="rrr", assignment=SET):
    """Make a file in which each question is right (r), wrong (w) or blank (-)."""
    replies = [
        {"r": [Reply(made.question.answer)], "w": [Reply("NO")], "-": []}[how]
        for made, how in zip(assignment.questions_for(name), done, strict=True)
    ]
    return HandIn(assignment, name, replies).to_file()


def zipped(files, packing=ZIP_DEFLATED):
    with ZipFile(packed := BytesIO(), "w", packing) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def downloads(panel):
    links = re.findall(r'href="data:[^,]*,([^"]*)" download="([^"]*)"', markup(panel))
    return {name: base64.b64decode(content).decode() for content, name in links}


def words_on(page):
    bare = re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", page)
    return " ".join(html.unescape(bare).split())
