from ktane_lab import ciphers, views
from ktane_lab.my_work.record import learners_record
from panels import click, entry, text


def exercise():
    return views.ask_to_undo("Undo CHEUD.", ciphers.Caesar(3), "CHEUD")


def test_each_reply_is_recorded_once_with_its_slip_and_the_help_used():
    panel = exercise()
    entry(panel, "answer").value = "fkhxg"  # Three places the wrong way.
    click(panel, "Check")
    click(panel, "Hint")
    entry(panel, "answer").value = "???"
    entry(panel, "answer").value = "zebra"
    wrong, right = learners_record().answers()
    assert (wrong.asked, wrong.reply, wrong.right, wrong.help) == (
        "Undo CHEUD.",
        "fkhxg",
        False,
        [],
    )
    assert wrong.slip == "caesar-wrong-way"
    assert (right.right, right.slip, right.help) == (True, "", ["hint"])


def test_an_exercise_comes_back_answered_and_is_not_recorded_again():
    entry(exercise(), "answer").value = "zebra"
    again = exercise()
    assert (entry(again, "answer").value, text(again.result)) == ("zebra", "✓ Right.")
    assert len(learners_record().answers()) == 1


def test_a_drill_comes_back_at_its_question():
    panel = views.drills("Key B")
    click(panel, "Next question")
    entry(panel, "answer").value = "four"
    again = views.drills("Key B")
    assert (entry(again, "seed").value, entry(again, "answer").value) == ("2", "four")
    assert [answer.step for answer in learners_record().answers()] == ["Key B"]


def test_a_folder_that_cannot_be_written_gives_one_notice_on_a_page(my_work):
    my_work.write_text("a file in the way")
    panels = [exercise(), views.ask("One and one?", 2)]
    for panel, reply in zip(panels, ("zebra", "2"), strict=True):
        entry(panel, "answer").value = reply
        assert text(panel.result) == "✓ Right."
    assert ["not being saved" in text(panel) for panel in panels] == [True, False]
