"""Whether this Python runs on the course's website, in a browser, where there are no folders."""

import os

SITE = "KTANE_LAB_SITE"
CIPHERS_ONLY = "KTANE_LAB_CIPHERS_ONLY"


def site_address() -> str:
    """Give the website's address, with a / at its end. It is empty in an installed kit."""
    return os.environ.get(SITE, "")


def on_the_site() -> bool:
    return bool(site_address())


def without_the_game() -> bool:
    """Say whether this is a school's website, which has none of the game's pages."""
    return bool(os.environ.get(CIPHERS_ONLY))
