import asyncio

from ktane_lab import ciphers, course, views
from ktane_lab.ui import panel as panel_module
from panels import click, entry, text


def test_tables_are_pandas_and_users_text_stays_text():
    view = views.show(ciphers.Playfair("PLAYFAIREXAMPLE"))
    assert "".join(view.frames[0].to_numpy().flat) == "PLAYFIREXMBCDGHKNOQSTUVWZ"
    html = views.table({"<i>": ["<b>"]}, "<u>").html
    assert [escaped in html for escaped in ("&lt;i&gt;", "&lt;b&gt;", "&lt;u&gt;")] == [True] * 3


def test_a_cipher_panel_says_what_it_drops_and_runs_both_ways():
    panel = views.cipher_lab(ciphers.Caesar, "Café 42!", direction="encrypt", shift=3)
    for said in ("Ciphertext: FDIH", "Accents are taken off", "left out: 4 2"):
        assert said in text(panel)
    click(panel, "Feed the result back")
    assert "Plaintext: CAFE" in text(panel)


def test_the_playground_stacks_ciphers_and_undoes_them_in_reverse():
    panel = views.playground("abcdef", "Caesar", "Scytale")
    assert "Ciphertext: DGEHFI" in text(panel)
    click(panel, "Feed the result back")
    assert "Plaintext: ABCDEF" in text(panel)


def test_a_date_in_the_month_box_gives_the_weekday_too():
    panel = views.live(
        lambda bomb: bomb.weekday, bomb=views.bomb_form(course.BOMB, "month", "weekday")
    )
    entry(panel, "month").value = "2024-05-24"
    assert text(panel.result) == "Fri"


def test_what_a_function_yields_later_does_not_hold_up_the_typing(monkeypatch):
    monkeypatch.setattr(panel_module, "PAUSE", 0)
    searched = []

    def slow(word):
        yield f"at once {word}"
        searched.append(word)
        yield f"later {word}"

    async def type_twice():
        panel = views.live(slow, word="A")
        entry(panel, "word").value = "AB"
        entry(panel, "word").value = "ABC"
        assert "at once ABC" in text(panel)
        assert "later" not in text(panel)
        await panel.job.task
        return text(panel)

    assert "later ABC" in asyncio.run(type_twice())
    assert searched == ["A", "ABC"]
