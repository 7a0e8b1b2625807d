"""How to do each step of Forget Any Color by hand."""

from ..both_modules import Recipe

STAGE = Recipe(
    (
        "Write down the six-digit display, the three cylinders' colours from left to right, the "
        "two nixies (the glowing digit tubes), and the gear's digit and colour.",
        "Find the gear's colour in the colour table, and count that thing on the bomb. While the "
        "count is over 6, subtract 6. If the count is 0, use 6. Cross out the display's digit at "
        "that position, counting from the left. Five digits remain.",
        "The target is three digits: the left nixie, the right nixie, and the gear's digit.",
        "Look up three modifiers in the colour table: the left cylinder's colour under Left, the "
        "middle one's under Middle, and the right one's under Right.",
        "A figure cuts the five digits into a left, a middle and a right group. Add up each "
        "group's digits, add its modifier once for every digit in it, and keep the total's last "
        "digit. The figure fits if these three digits are the target.",
        "Exactly one figure fits. Try A to F, dropping each as soon as one group fails, and read "
        "the press from the figure table. If none fits, check your readings and the crossed-out digit.",
    ),
    "The gear's colour picks the digit to cross out. The gear's digit is only part of the target.",
)

RUN = Recipe(
    (
        "Stage 1 shows at the start. Later stages come, with a sound, as other modules are solved. "
        "Write each one down before you press or solve anything, because it will not be shown again.",
        "Each stage needs one press of the left or right nixie, in the order of the stages. Press "
        "as you go, or save the presses up. When the face is blank, the nixies count those owed.",
        "A wrong press is a strike. The same stage is still due, so press the other nixie, "
        "and read the later presses from the figure table again.",
        "Turn the brass key when no press is owed and the last stage is over. It is sure to be over "
        "once you have solved every module that does not itself wait for the others.",
    ),
    "Turning the brass key before your first press makes the stages come more often.",
)

SEEDED_COUNTS = Recipe(
    (
        "Take each count at the moment when the stage appears.",
        "AA batteries are 2 × (batteries − holders), and D batteries are 2 × holders − batteries. "
        "Duplicate ports are ports − port types.",
        "Modules and unsolved modules include this one; only modules include needy ones. Ignored "
        "modules are those whose solves bring no stage, such as other Forget modules.",
    ),
    "A hidden digit cannot be read. Cross out each of the six digits in turn, and look for a fit.",
)
