"""Every lesson's exercises. answers/ has a line for each, worked out apart from the notebook."""

from pathlib import Path

import pytest

from ktane_lab.exercises.questions import written
from ktane_lab.exercises.ui.panels import DrillExercise, Exercise
from panels import NOTEBOOKS, click, entry, named, panels_of, text

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_each_exercise_takes_its_answer_names_its_trap_and_helps_in_three_steps(name):
    panels = panels_of(name)
    exercises = [p for p in panels if isinstance(p, Exercise) and not isinstance(p, DrillExercise)]
    file = (Path(__file__).parent / "answers" / name).with_suffix(".txt")
    answers = file.read_text("utf-8").splitlines() if file.exists() else []
    for exercise, answer in zip(exercises, answers, strict=True):
        question, [help_shown] = exercise.question, named(exercise, "help")
        assert text(exercise.result) == text(help_shown) == ""
        entry(exercise, "answer").value = answer
        assert text(exercise.result) == "✓ Right.", question.written_answer

        assert question.trap, question.prompt
        wrong, cause = question.trap
        entry(exercise, "answer").value = written(wrong)
        assert f"would get if y{cause[1:]}" in text(exercise.result), question.prompt

        for label in ("Hint", "Next step", "Show the working"):
            assert "The answer is" not in (before := text(help_shown))
            click(exercise, label)
            assert len(text(help_shown)) > len(before) + 20, (label, question.prompt)
        assert question.working is not None, question.prompt
        assert question.written_answer in text(help_shown)
