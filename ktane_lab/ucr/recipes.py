"""How to do each step of Unfair's Cruel Revenge by hand. A cipher's record points to its recipe."""

from ..both_modules import Recipe
from .alphabet import OPENING_MOVES

SCREENS = Recipe(
    (
        "The top screen shows the message as 18 Pigpen symbols. The extra screen, at the right, "
        "has four pages. Press its lower half to see the next page.",
        "Page 1 is the module ID and page 2 is the strike count. Each is in Arabic numerals (14) "
        "or Roman ones (XIV or XIIII). A blank page is a Roman zero.",
        "To read Roman numerals, add up the letters, but subtract one that stands just before a "
        "larger one: XIV is 10 − 1 + 5 = 14.",
        "Page 3 has three lines. The bottom one has a base-24 number of 7 characters at the left "
        "and a six-letter word at the right. Of the other two, one has 12 Pigpen symbols, and one "
        "has 2 to 7 digits and the Word Search word. Note which line is on top, and whether the "
        "digits are left or right of their word.",
        "Page 4 shows the code, five characters between equals signs, and five strings of 18 "
        "Pigpen symbols in turn, with none when the seconds mod 6 are 5. "
        "Only Playfair and Four Square use a string.",
    ),
    "The six-letter word and the Word Search word are different things. Tell them apart by place.",
)

PIGPEN = Recipe(
    ("Write each symbol's letter, from left to right, top row first.",),
    "This is not the usual Pigpen chart. It is the same on every bomb, whatever the alphabet.",
)

CIPHER_ORDER = Recipe(
    (
        "Count how many of pages 1 and 2 show Arabic numerals.",
        "Look up each character of page 4's code under that count.",
        "List the ciphers from right to left: you undo them in that order.",
    ),
    "A blank page is Roman, not Arabic.",
)

ALPHABET = Recipe(
    (
        *(" ".join(move.steps) for move in OPENING_MOVES),
        "Go down the table. For each condition that is met, do its action on a new line. The last "
        "line is the modified alphabet.",
    ),
    "Unfair's Revenge is another module than this one. A condition still counts as met after its action is undone.",
)

KEY_A = Recipe(
    (
        "Turn page 3's base-24 number into an ordinary one. Start at 0. For each character from "
        "the left, multiply your total by 24 and add the character's value (A is 10, N is 23).",
        "Turn that into hexadecimal. Divide by 16 again and again until 0 is left, and write the "
        "remainders from last to first, with A to F for 10 to 15. For example, 1B0 in base 24 is 840, which is 348 in hexadecimal.",
        "Write four parts: the hexadecimal, the module ID in ordinary digits, the number of port plates + 1, and the "
        "number of battery holders + 2.",
        "Turn each part into letters, from the left. Two digits that make 10 to 26 become one "
        "letter; any other digit is a letter alone; a 0 alone is dropped; letters stay. So "
        "E1270 is E, 12, 7, 0, which gives ELG.",
        "Join the four results. That is Key A.",
    ),
    "Use plain A = 1 to Z = 26 here, and never pair digits from two different parts.",
)

KEY_B = Recipe(
    ("Key B is the word in the table for the weekday and month in which the bomb was started.",),
    "If midnight passes during the bomb, keep the day on which it started.",
)

KEY_C = Recipe(
    (
        "Go through the Alphabetize table, and note the number of each rule that is false.",
        "Add those numbers, and divide by how many there are.",
        "If the result is whole, Key C is the string in the row with that number. If not, it is the last row's string.",
    ),
    "Count the false rules, not the true ones.",
)

VALUE_X = Recipe(
    ("Start at 0, and apply each row of the Value X table from top to bottom.",),
    "A plate with both ports of a pair scores once. If a label is both lit and unlit, count both as unlit.",
)

VALUE_A = Recipe(
    ("Start at 0, and apply each row of the Value A table from top to bottom.",),
    "Value A keeps its minus sign.",
)

CAESAR = Recipe(
    (
        "Work out Value A.",
        "Move each letter that many places left in the modified alphabet, wrapping round.",
    ),
    "If Value A is negative, move right.",
)

ROT13 = Recipe(
    ("Move each letter 13 places along the modified alphabet, wrapping round.",),
    "Count along the modified alphabet, whatever its order.",
)

ATBASH = Recipe(
    (
        "Find each letter's place in the modified alphabet.",
        "Take the letter at 27 minus that place.",
    ),
    "Count places from 1, not from 0.",
)

AFFINE = Recipe(
    (
        "Work out Value X, and take it mod 13.",
        "Find each letter's place in the modified alphabet, and look for that number in row X of "
        "the Affine table.",
        "The column's heading is the new letter's place in the modified alphabet.",
    ),
    "Go from row X up to the heading, not down.",
)

MONOALPHABETIC = Recipe(
    (
        "Write page 3's six-letter word (bottom right), leaving out any letter already written.",
        "Write the rest of the modified alphabet after it, or before it if the NE button is yellow.",
        "Line this keyed row up with plain A–Z. Find each letter in the keyed row, and read off A–Z.",
    ),
    "Only the keyed row uses the modified alphabet.",
)

COLUMNAR = Recipe(
    (
        "Write page 3's digits as column headings. Mark 18 cells below them, row by row.",
        "Write the text down the marked cells of the column headed 1, then 2, and so on.",
        "Read row by row.",
    ),
    "A short last row has its cells at the left.",
)

MYSZKOWSKI = Recipe(
    (
        "Add the serial's digits. Look up the keyword for that sum in the Myszkowski table.",
        "Rank its letters 1, 2, 3… by their order in the modified alphabet. Equal letters share "
        "a rank. Draw 3 rows of 6 cells below.",
        "Write the text down the column ranked 1, then 2, and so on. Read row by row.",
    ),
    "Fill columns of equal rank together: left to right in row 1, then in row 2, then in row 3.",
)

ANAGRAM_SHUFFLER = Recipe(
    (
        "Pick the row of the anagram table that describes page 3.",
        "In that row, the base key is in the column for the Green button's position. If it has two "
        "words and the serial has no vowel, put the second word first.",
        "The encryption key is in the Magenta button's column. If it has two words and the number "
        "of battery holders is odd, put the second first.",
        "Write the text row by row under the encryption key. Reorder the columns to spell the "
        "base key, and read row by row.",
    ),
    "Put a key's words in order before you drop its space.",
)

SCYTALE = Recipe(
    (
        "Draw a grid of 18 columns and (ports mod 4) + 2 rows.",
        "Mark one cell in each column, starting top left and going one row down each time. "
        "After the bottom row, jump to the top.",
        "Write the text in the marked cells, row by row. Read the columns from left to right.",
    ),
    "Count every port, even two of one type.",
)

REDEFENCE = Recipe(
    (
        "Draw a grid of 18 columns, with a row for each of page 3's digits. Label the rows with them, from the top.",
        "Mark one cell in each column, in a zig-zag from the top left: down, then up.",
        "Write the text along the marked cells of the row labelled 1, then 2, and so on. Read the "
        "columns from left to right.",
    ),
    "The zig-zag bounces: with 3 rows it goes top, middle, bottom, middle, top.",
)

SQUARE = Recipe(
    (
        "Write the key and then the modified alphabet. Cross out repeats, keeping the first, and "
        "cross out the modified alphabet's 10th letter.",
        "Write the 25 that remain row by row, in 5 rows of 5.",
    ),
    "Cross the 10th letter out of the key too.",
)

TENTH_LETTER = Recipe(
    (
        "Note each place where the text has the modified alphabet's 10th letter.",
        "Page 4 shows a new Pigpen string each second: string 1 when the seconds mod 6 are 0, string "
        "2 at 1, and so on. Read the one for this cipher's place in the code, from the left.",
        "In each noted place, use the letter at the same place of that string.",
        "After undoing the pairs, write the 10th letter over whatever came out in each noted place.",
    ),
    "The leftmost cipher has string 1, although it is undone last.",
)

PLAYFAIR = Recipe(
    (
        "Make a square from the key that the cipher names: A, B or C. Follow “To replace the "
        "10th letter”, and split the text into pairs.",
        "Same row: take the letter left of each, wrapping round.",
        "Same column: take the letter above each, wrapping round.",
        "Otherwise: each takes the letter in its own row and the other's column.",
        "Put the 10th letters back.",
    ),
    "A pair of equal letters stays as it is.",
)

FOUR_SQUARE = Recipe(
    (
        "Make four squares: Key A top left, Key B top right, Key C bottom left, and page 3's 12 "
        "Pigpen letters bottom right. Replace any 10th letter in the text, and split it into pairs.",
        "Find a pair's first letter in the top right square, and its second in the bottom left.",
        "Each takes the letter in its own row and the other's column: the first in the top left "
        "square, the second in the bottom right.",
        "Put the 10th letters back.",
    ),
    "Here a pair of equal letters changes too.",
)

AUTOKEY = Recipe(
    (
        "Look up the partner of page 3's Word Search word. Write it under the start of the text: "
        "these are the first key letters.",
        "A key letter's place in the modified alphabet is a row of the Tabula Recta. Find the "
        "text's letter in that row, and take the column's heading.",
        "Add each letter that you find to the end of the key letters, and go on.",
    ),
    "The headings stay plain A–Z.",
)

ALBERTI = Recipe(
    (
        "Split the modified alphabet into the letters at odd and at even places.",
        "If the Red button is across from Cyan, write the evens, then the odds backwards. If not, "
        "write the odds, then the evens backwards. This is the Mobilis.",
        "Find the places of page 3's first two Pigpen letters in the modified alphabet. The first "
        "place is a paragraph of the passage, and the second is a word in it. From that word on, "
        "copy 18 letters, without spaces, under the text: these are the key letters.",
        "The anchor is the serial's first letter. For each letter of the text, count the steps "
        "right from the anchor to it in the Mobilis.",
        "Go as many steps right from its key letter in plain A–Z. Both wrap round.",
    ),
    "The anchor itself is 0 steps away.",
)

PRESSES = Recipe(
    (
        "Split the final text into six instructions of three letters, in slots 1 to 6. Each gives "
        "one press.",
        "Inner is the white centre button, and Outer is the grey frame. The coloured "
        "buttons stand at NW, N, NE, SE, S and SW. “Across” is three buttons on.",
        "Swap and invert start off; SWP and INV or ERT turn them on or off after their own press. In "
        "slots 1 to 5, find the button first. If swap is on, exchange Inner and Outer. If invert is on, "
        "take a colour's complement. A skipped instruction switches nothing, but AGN can still do it.",
        "After a wrong press, start again at slot 1 as if you had pressed nothing. The text stays "
        "the same, but page 2 has a new strike count.",
    ),
    "Your last button or colour is the one that you really pressed, after any swap or invert. "
    "Unsolved modules include this one, but not needy ones.",
)

CHECK = Recipe(
    (
        "The final text must be six instructions, of which the last is FIN, ISH or ALE.",
        "If it is not, check the count of Arabic pages, the order of the ciphers, the modified "
        "alphabet, and the dots of the Pigpen symbols.",
    ),
    "About one puzzle in 3,000 has a fault in the game's Columnar. If all else is right, pick two "
    "columns and fill the right-hand one straight after the left-hand one. Try each pair.",
)
