"""The link to a homework: the address of the pupil's page on a website, with the code in it."""

import re
from urllib.parse import unquote

from ... import parsing
from ...catalogue.lessons import LESSONS, page_name
from ...errors import InputError, quoted

_PAGE_ENDS = "|".join(re.escape(page.path.removesuffix(".ipynb")) for page in LESSONS.values())
_ADDRESS = re.compile(
    r"(?P<scheme>https?://)?(?P<place>[\w\[][\w.:\[\]-]*(?<!:)(/[^\s?#]*?)??)"
    rf"(/({_PAGE_ENDS}|index)\.html|/*)([?#]\S*)?",
    re.IGNORECASE,
)


def read_site(field: str, address: object) -> str:
    """Read a website's address, or that of any of its pages.

    >>> read_site("site", "example.org/ciphers/classroom/04-set-and-mark.html?path=ciphers")
    'https://example.org/ciphers/'
    """
    found = _ADDRESS.fullmatch(parsing.text(field, address).strip())
    if not found or not (found["scheme"] or "." in found["place"].partition("/")[0]):
        example = "such as https://example.org/ciphers/"
        raise InputError(field, f"{quoted(address)} is not a website's address, {example}")
    return f"{(found['scheme'] or 'https://').lower()}{found['place']}/"


def link_to(site: str, code: str, textbook: bool) -> str:
    """The code comes last, where a full stop does no harm and a link that is cut short is noticed."""
    page = page_name(LESSONS["homework"])
    return f"{site}{page}?{'path=ciphers&' * textbook}code={code}"


def code_in(link: str) -> str | None:
    """Give what a link has for a code, without any punctuation that a message put after it.

    >>> code_in("03-homework.html?path=ciphers&code=qsn0-16cd).")
    'qsn0-16cd'
    """
    found = re.search(r"[?&;]code=([^&#?]*)", unquote(link), re.IGNORECASE)
    return re.sub(r"[\W_]+$", "", found[1]) if found else None
