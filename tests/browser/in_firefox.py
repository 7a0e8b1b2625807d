"""Firefox by way of Selenium, with as much of Playwright's page as the keyboard's drivers use."""

import shutil
import time
from contextlib import contextmanager
from types import SimpleNamespace

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

import lab
from websites import needs

_KEYS = {
    "Enter": webdriver.Keys.ENTER,
    "Space": " ",
    "Tab": webdriver.Keys.TAB,
    **{
        f"Arrow{way}": getattr(webdriver.Keys, way.upper())
        for way in ("Up", "Down", "Left", "Right")
    },
}
_EVALUATE = "const it = ({}); return typeof it == 'function' ? it(arguments[0]) : it"
_FIX_THE_CLOCK = """(time) => {
    window.Date = class extends Date { constructor(...given) { super(...(given.length ? given : [time])) } };
}"""


class Page:
    def __init__(self, driver):
        self._driver = driver
        self.goto = driver.get
        self.keyboard = SimpleNamespace(press=self._press, type=self._type)
        self.clock = SimpleNamespace(set_fixed_time=lambda at: self.evaluate(_FIX_THE_CLOCK, at))

    def evaluate(self, code, argument=None):
        return self._driver.execute_script(_EVALUATE.format(code), argument)

    def wait_for_function(self, code, **_):
        WebDriverWait(self._driver, lab.PATIENCE / 1000, 0.05).until(lambda _: self.evaluate(code))

    def reload(self):
        """Selenium's own reload is the forced kind, which passes the site's offline copy by."""
        self.evaluate("() => { window.isLeft = true; location.reload() }")
        self.wait_for_function("!window.isLeft")

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def locator(self, selector):
        texts = (
            "(selector) => [...document.querySelectorAll(selector)].map((each) => each.innerText)"
        )
        return SimpleNamespace(
            all_inner_texts=lambda: self.evaluate(texts, selector),
            click=lambda: self._driver.find_element("css selector", selector).click(),
        )

    def _type(self, text, **_):
        webdriver.ActionChains(self._driver).send_keys(text).perform()

    def _press(self, name, **_):
        if name == "Shift+Tab":
            shift, keys = webdriver.Keys.SHIFT, webdriver.ActionChains(self._driver)
            keys.key_down(shift).send_keys(_KEYS["Tab"]).key_up(shift).perform()
        else:
            self._type(_KEYS.get(name, name))


@contextmanager
def firefox():
    needs("firefox-esr", "geckodriver")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1366, 860)
        yield Page(driver)
