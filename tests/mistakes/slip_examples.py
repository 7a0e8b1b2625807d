"""The wrong result that each slip's sentence describes, beside a fragment of that sentence.

Work a new result out from the sentence and the manual, never by running the slip.
"""

from ktane_lab.ciphers import (
    ROT13,
    Affine,
    Alberti,
    AnagramShuffler,
    Atbash,
    Autokey,
    Caesar,
    Columnar,
    FourSquare,
    Monoalphabetic,
    Myszkowski,
    Playfair,
    RailFence,
    Redefence,
    Scytale,
    Vigenere,
)
from ktane_lab.ucr.tables import TABULA_RECTA

# Rows made by a loop need one example between them.
FAMILIES = [
    r"You judged condition \d+ the wrong way",
    r"You took Key B for ",
    r"You scored IND as ",
    r"You used column \d of the cipher table",
    r"You missed or added a dot ",
    r"You took (the base key|the encryption key|both keys) one word too ",
    r"You counted .+; this gear asks for ",
    r"You confused \w+ with \w+ in the gear table",
    r"You took the whole row of the \w+ cylinder's colour",
]

QWERTY = "QWERTYUIOPASDFGHJKLZXCVBNM"  # Stands for the modified alphabet; its 10th letter is P.

# fmt: off
# Meets conditions 7 and 8, and has Value X 9 and Value A -5. A row gives what it changes of this.
BOMB = {"serial": "AB3KE4", "batteries": 2, "holders": 2, "plates": [["DVI-D"]], "month": "Dec", "weekday": "Fri"}

ALPHABETS = [
    ("shifted the alphabet left", {}, "QPONMLKJIHGFESTUVWXYZBDRCA"),
    ("forgot the +1", {}, "IHGFDBZYXWEJKLMNOPQSTUVRCA"),
    ("serial's first letter", {}, "HGFEDBZYXWVIJKLMNOPQSTURCA"),
    ("did not move the serial's", {}, "HGFEDBZYXWVIJKLMNOPQSTURCA"),
    ("judged condition 7 ", {}, "EVWXYZABCDFGHIJKLMNOPQRSTU"),
    ("unlit BOB", {"unlit": ["BOB"]}, "IJKLMNOPQRSTUHGFDCBAZYXWVE"),
    ("batteries in condition 3", {"holders": 1}, "HGFDBZYXWVEIJKLMNOPQSTURCA"),
    ("AEIOU order", {"batteries": 1, "holders": 1}, "KJHGFDCBZYXWVLMNPQRSTAEIOU"),
    ("left W behind", {"serial": "AW3KE4", "batteries": 1, "holders": 1}, "KJHGFDCBZYXWVLMNPQRSTEAIOU"),
    ("W after the vowels", {"serial": "AW3KE4", "batteries": 1, "holders": 1}, "LKJHGFDCBZYXVMNPQRSTEAIOUW"),
    ("did not reverse", {"batteries": 3}, "ONMLKHGFAYWVERSXZBCDIJPQTU"),
    ("after LAZYDOG", {"modules": ["The Sphere"]}, "HGFDCBAZYXWVEIJKLMNOPQRSTU"),
    ("after THEQUICK", {"modules": ["Unfair's Revenge"]}, "HGFDCBAZYXWVEUTSRQPONMLKJI"),
    ("after RCA", {}, "HGFDCBAZYXWVEIJKLMNOPQRSTU"),
    ("own duplicate", {"lit": ["BOB"]}, "BZYXWVERCAIJKLMNOPQSTUHGFD"),
    ("U and H as well", {"modules": ["Who's on First"]}, "HGFDBZYXWVEIJKLMNOPQSTURCA"),
    ("an earlier action", {"modules": ["Who's on First", "Blue Arrows"]}, "HGFDCBAZYXWVEIJKLMNOPQRSTU"),
    ("undid the undo", {"lit": ["BOB"], "modules": ["Blue Arrows"]}, "IJKLMNOPQSTUHGFDBZYXWVERCA"),
]

# The base-24 digits and the module ID. In hexadecimal, 1F65C27 is 12A20937, 1F60GCN is 12A10537
# and 1F65C21 is 12A20931. BOMB ends the key with 2 and 4, so the first is rightly LATICG BG B D.
KEYS_A = [
    ("from the modified alphabet", "1F65C27", 27, "SAZOEUWUWR"),
    ("more than 26", "1F65C27", 27, "LATOGABD"),
    ("never paired digits", "1F65C27", 12, "ABABICGABBD"),
    ("never paired the hexadecimal", "1F65C27", 12, "ABABICGLBD"),
    ("10 and 20 are", "1F65C27", 27, "LABICGBGBD"),
    ("struck out every zero", "1F60GCN", 27, "LAOCGBGBD"),
    ("+1 on port plates", "1F65C27", 27, "LATICGBGAD"),
    ("+2 on battery holders", "1F65C27", 27, "LATICGBGBB"),
    ("left out both", "1F65C27", 27, "LATICGBGAB"),
    ("joined all", "1F65C21", 5, "LATICOX"),
    ("last three numbers", "1F65C21", 5, "LATICAEX"),
    ("wrapped a module ID", "1F65C27", 27, "LATICGABD"),
    ("decimal value", "1F65C27", 27, "CLFIGIBGBD"),
]

KEYS_AND_VALUES = [
    ("key_b", "Thu in Dec", {}, "BRIN"),
    ("key_c", "true rules", {"batteries": 3, "plates": [[], []]}, "GWYUSDNZQFVALREPKMTOHXBCIJ"),  # 36 / 4
    ("key_c", "rounded", {"batteries": 3}, "KHLCISQNPOMBGJZWRAYVXTFDEU"),  # 92 / 12
    ("key_c", "dropped the fraction", {"batteries": 3}, "ESFKUYZOPAWVRJBMIXGDQNTHCL"),
    ("key_c", "present strikes", {"strikes": 1}, "XSCOVHZQPYFABIETGKDJURMLWN"),  # 100 / 13
    ("value_x", "paired plate twice", {"plates": [["Parallel", "Serial"]]}, 3),
    ("value_x", "across plates", {"plates": [["Parallel"], ["Serial"]]}, 8),
    ("value_x", "no score", {"batteries": 0, "holders": 0}, 5),
    ("value_x", "as odd", {"batteries": 0, "holders": 0}, 1),
    ("value_x", "IND as 2", {"lit": ["IND"]}, 7),
    ("value_x", "minus sign", {}, -9),
    ("value_a", "positive", {}, 5),
    ("value_a", "counted ports", {"plates": [["Serial"], ["Serial"]]}, -6),
    ("value_a", "left an empty plate", {"plates": [["DVI-D"], []]}, -5),
    ("value_a", "+10", {"batteries": 0, "holders": 0}, -3),
    ("value_a", "doubling", {"plates": [[]]}, -3),
    ("value_a", "negative half", {"module_count": 31}, -3),
    ("value_a", "halving", {"module_count": 31}, -5),
]

# The cipher code, with no Arabic page, and the ciphers in the order in which they are undone.
ORDERS = [
    ("left to right", "573A1", ["Affine", "Columnar", "Caesar", "Scytale", "Playfair B"]),
    ("column 1", "573A1", ["ROT13", "Playfair B", "Atbash", "Four Square", "Myszkowski"]),
]

GLYPHS = [
    ("took < for >", "AUVWXSIIIIIIIIIIII", "AWXUVSIIIIIIIIIIII"),
    ("left and right exchanged", "ABCHKQUSIIIIIIIIII", "EFCLGMWSIIIIIIIIII"),
    ("top and bottom exchanged", "ABCHRTUIIIIIIIIIII", "MNOHFZUIIIIIIIIIII"),
    ("dotted and plain", "ABCZIIIIIIIIIIIIII", "BADYJJJJJJJJJJJJJJ"),
    ("all the dots", "ABCZJJJJJJJIIIIIII", "AACYIIIIIIIIIIIIII"),
    ("textbook", "ABCDEFGHQRSTUVWXYZ", "AJBKCLDMIRSWTXUYVZ"),
    ("glyph 3.", "ABCDEFGHQRSTUVWXYZ", "ABDDEFGHQRSTUVWXYZ"),
]

# A cipher, a text to undo, and what each slip makes of it.
UNDOINGS = [
    (Vigenere("BC"), "EQHU", {
        "added the key": "FSIW",
        "shift of 1": "CNFR",
        "first key letter": "DPGT",
        "text from the key": "XMUI",
        "as Autokey does": "DOEG",
    }),
    (RailFence(3), "AEBDFCG", {
        "along the zig-zag": "AFEDCBG",
        "jumped back": "ADCEFGB",
        "began the zig-zag": "CBADGFE",
    }),
    (Caesar(3, QWERTY), "THEQUICKBROWNFOXES", {
        "wrong way": "ILYRPANXQUSTWJSBYG",
        "plain A-Z where": "QEBNRFZHYOLTKCLUBP",
    }),
    (ROT13(QWERTY), "THEQUICKBROWNFOXES", {
        "plain A-Z where": "GURDHVPXOEBJASBKRF",
    }),
    (Atbash(QWERTY), "THEQUICKBROWNFOXES", {
        "plain A-Z where": "GSVJFRXPYILDMULCVH",
        "subtracted from 26": "XPVNLKRIWCJBQSJTVF",
    }),
    (Affine(5, 4, QWERTY), "THEQUICKBROWNFOXES", {
        "top row, which encrypts": "NWGTOFYSHZLPXKLQGI",
        "row above": "LFQOAZHYIPEKJCEUQR",
        "counted from 0": "URJQVKMZHSDCAFDTJB",
        "plain A-Z where": "DLASYGKWPNCOHVCJAI",
    }),
    (Monoalphabetic("EMBLEM", QWERTY), "THEQUICKBROWNFOXES", {
        "exchanged": "JTQFKYBIMGSXAWSCQH",
        "wrong end": "DOWAFGTQYCHBVMHSWK",
        "plain row": "ILQTPABXEUSYMJSVQG",
        "filled up": "TJAQUKFMCROWNHOXAS",
    }),
    (Columnar("3142"), "ABCDEFGHIJKLMNOPQR", {
        "forwards": "BFJNRDHLPAEIMQCGKO",
        "which comes next": "ENAJFOBKGPCLHQDMIR",
        "lowest-numbered": "KAOFLBPGMCQHNDRIEJ",
    }),
    (Myszkowski("BANANA", QWERTY), "ABCDEFGHIJKLMNOPQR", {
        "forwards": "BDFHJLNPRAGMCEIKOQ",
        "tied columns": "JAMDPGKBNEQHLCOFRI",
    }),
    (Scytale(4), "ABCDEFGHIJKLMNOPQR", {
        "forwards": "AEIMQBFJNRCGKODHLP",
        "zig-zagged": "ADJPKEBFLQMGCHNROI",
    }),
    (Redefence("1423"), "ABCDEFGHIJKLMNOPQR", {
        "forwards": "AGMCEIKOQDJPBFHLNR",
        "which comes next": "AGMDNHBIOEPJCKQFRL",
        "top to bottom": "ADJPKEBFLQMGCHNROI",
        "jumped back": "ANFJBOGKCPHLDQIMER",
        "bottom row": "JDMANEKFOBPGLHQCRI",
    }),
    (AnagramShuffler("STREAM", "MASTER"), "ABCDEFGHIJKLMNOPQR", {
        "exchanged": "FEABDCLKGHJIRQMNPO",
    }),
    (Playfair("KANE", QWERTY), "KNTHLLQUICKBROWNFX", {
        "right and down": "AERJLLUFOXEXOHTKIM",
        "rectangle": "QAJRLLMQXOXEARKTMI",
        "doubled": "QARJJJMQOXEXARTKIM",
        "filled up": "BAUGLLUTCKBEUJXANS",
    }),
    (FourSquare("KANE", "CIPHER", QWERTY, top_left="ALPHA", bottom_right="DELTA"), "THEQUICKBROWNFOXES", {
        "plaintext squares": "WKWQWFVGVTOWBDFJTO",
        "exchanged": "RKWTEGADVRIQMFICHF",
        "reversed each": "LTYAARJBTMWOSWVIFH",
        "filled up": "STLSRAEICAKZBFMZHS",
    }),
    (Autokey("DONE", QWERTY, TABULA_RECTA), "THEQUICKBROWNFOXES", {
        "which encrypts": "WNLUSLLZTNOCGDZTLJ",
        "repeated": "HZYTULOJBTHPKAHHAS",
        "with the ciphertext": "HZYTTQMGVDOZSQGBYF",
        "numbered": "URKWIURWYKPCIELHXU",
        "header as the modified": "IMNZWQGKKHNMJYIBRF",
    }),
    (Alberti("THISCIPHERMAYBECOM", QWERTY, "K"), "THEQUICKBROWNFOXES", {
        "which encrypts": "KKFHPKTXGKZFUCWDIB",
        "used A as": "NMAIYFAORKKRMECMGN",
    }),
]

# Rightly: Myszkowski's keyword is CALLER, Scytale's height 5, the anagram keys SETARM and TEAMRS,
# and Alberti starts at word 5 of paragraph 3. Each cipher stands second in the code.
SETUP_BOMB = {"serial": "CB3KD4", "batteries": 1, "holders": 1, "plates": [["Serial"], ["Serial"], ["Parallel"], []]}
SETUP_KEYS = {"alphabet": QWERTY, "key_a": "ALPHA", "key_b": "KANE", "key_c": "CIPHER", "value_x": 15}
SETUP_READING = {
    "buttons": "Red Cyan Yellow Green Magenta Blue", "word_search": "HOTEL",
    "pigpen12": "ETABCDFGHIKL", "pigpen_on_top": False, "digits_left_of_word": True,
    "substitutions": ["ABCDEFGHIJKLMNOQRS", "DEFGHIJKLMNOQRSTUV", "GHIJKLMNOQRSTUVWXY", "JKLMNOQRSTUVWXYZAB", "MNOQRSTUVWXYZABCDE"],
}
SETUPS = [
    ("Playfair B", "THEPUJCKBROWNFPXES", {
        "left J out": "NPNSWJXACYIRKHIVBY",
        "plain A-Z without J": "UGBOQJKVAULYXNMZNT",
        "10th letter back": "RJKLTZXACYIRQSIVND",
        "letter alone": "RJEPTZXACYIRQSPXND",
        "from the right": "RJQPTZXACYIRQSPBND",
        "a second off": "RJNPTZXACYIRQSPMND",
        "first substitution letter": "RJBPTZXACYIRQSPBND",
        "all 18": "YBIPGOGNZBASAUPNTM",
    }),
    ("Four Square", "THEPUJCKBROWNFPXES", {
        "left J out": "TAPBEJBUCHOFAOUVHW",
        "plain A-Z without J": "TBPBRJDKAIKYBGMZPS",
        "10th letter back": "TAASRJBUMBOFWQIVHW",
        "letter alone": "TAEPRJBUMBOFWQPXHW",
        "from the right": "TAWPRJBUMBOFWQPNHW",
        "a second off": "TALPRJBUMBOFWQPVHW",
        "first substitution letter": "TAQPRJBUMBOFWQPNHW",
        "all 18": "DBIPJTKOXNAQWCPGRM",
    }),
    ("Affine", "THEQUICKBROWNFOXES", {
        "last row": "XPVNLKRIWCJBQSJTVF",
    }),
    ("Myszkowski", "ABCDEFGHIJKLMNOPQR", {
        "too far": "PAJKGDQBLMHERCNOIF",
        "keyword short": "GDJKALHEMNBOIFPQCR",
        "ranked": "DAJKGPEBLMHQFCNOIR",
    }),
    ("Scytale", "ABCDEFGHIJKLMNOPQR", {
        "forgot the +2": "AGMBHNCIODJPEKQFLR",
        "port types": "AFKOBGLPCHMQDINREJ",
        "plates": "AJBKCLDMENFOGPHQIR",
    }),
    ("Anagram Shuffler", "ABCDEFGHIJKLMNOPQR", {
        "letters on top": "CDBEFAIJHKLGOPNQRM",
        "digits on the left": "ABFCDEGHLIJKMNROPQ",
        "both clues": "BFACDEHLGIJKNRMOPQ",
        "base key's two": "CEDFBAIKJLHGOQPRNM",
        "encryption key's two": "CEDFBAIKJLHGOQPRNM",
        "both anagram keys": "FBACEDLHGIKJRNMOQP",
        "encryption key one word too far": "ABDCFEGHJILKMNPORQ",
    }),
    ("Autokey", "THEQUICKBROWNFOXES", {
        "word shown": "JZZTPRURAHWNXELBYJ",
    }),
    ("Alberti", "THEQUICKBROWNFOXES", {
        "word late": "RQSWWZHCKYWKYIIDZT",
        "word early": "JLFSHOEGMPASPLPGBM",
        "paragraph late": "BSBZGPTGSXRIXRGZHJ",
        "paragraph early": "LRGHWSLEQNPDBGDIEN",
        "bullets": "GZAWSATGQBXXQLTOIJ",
        "paragraph and word by": "ZDDVOHSANDGKKGWJDQ",
        "other Red and Cyan": "GESTZZLGTYLBSDLGSO",
        "Mobilis from plain": "ICFLWJLMQXGVHDGOFB",
        "last letter": "PTZYKWUTAZYEVUYFZH",
        "as the Stabilis": "KLGFDCLPANMEUZMLGP",
    }),
]

# With 7 modules unsolved. "Inner@7" is a press on a last digit of 7, and "Inner#4" one on page 4.
PRESS_BOMB = {"serial": "AB3KE4", "module_count": 11, "solved": 4}
PRESS_READING = {"buttons": "Red Green Yellow Blue Cyan Magenta", "module_id": 21, "strike_counter": 1}
PRESSES = [
    ("did not invert", "INV PCR PCG PCB SCC FIN", "Inner Red Green Blue Cyan Inner@7"),
    ("did not swap the centres", "SWP PRN PCG PCB SCC FIN", "Red Outer Green Blue Cyan Inner@7"),
    ("inverted one instruction", "INV PCR PCG PCB SCC FIN", "Inner Cyan Green Blue Cyan Inner@7"),
    ("swapped one instruction", "SWP PRN CHK PCB SCC FIN", "Red Inner Inner Blue Cyan Inner@7"),
    ("the last instruction", "SWP PCG PCB SCC SCM FIN", "Red Green Blue Cyan Magenta Outer@7"),
    ("kept a modifier on", "INV PCR ERT PCG PCB FIN", "Inner Cyan Inner Magenta Yellow Inner@7"),
    ("before the modifier", "INV PCR STR PCG PCB FIN", "Inner Cyan Green Magenta Yellow Inner@7"),
    ("modify REP", "INV PCR REP PCG PCB FIN", "Inner Cyan Cyan Magenta Yellow Inner@7"),
    ("modify OPP", "INV PCR OPP PCG PCB FIN", "Inner Cyan Green Magenta Yellow Inner@7"),
    ("modify the press of", "SWP INV PCR PCG PCB FIN", "Red Outer Cyan Magenta Yellow Inner@7"),
    ("skipped slot's Outer", "SWP SKP PCR PCG PCB FIN", "Red Outer Outer Green Blue Inner@7"),
    ("take effect", "SKP INV PCR PCG PCB FIN", "Inner Outer Cyan Magenta Yellow Inner@7"),
    ("that SKP skips", "SKP PCR PCG PCB SCC FIN", "Inner Red Green Blue Cyan Inner@7"),
    ("left out the Outer", "SKP PCR PCG PCB SCC FIN", "Inner Green Blue Cyan Inner@7"),
    ("only the press with AGN", "INV AGN PCR PCG PCB FIN", "Inner Outer Cyan Magenta Yellow Inner@7"),
    ("repeated SKP", "SKP PCR AGN PCG PCB FIN", "Inner Outer Inner Outer Blue Inner@7"),
    ("skipped nothing", "AGN SKP PCR PCG PCB FIN", "Inner Inner Outer Green Blue Inner@7"),
    ("reused MOT's time", "MOT AGN PCR PCG PCB FIN", "Outer@5 Outer@5 Red Green Blue Inner@7"),
    ("out of MOT's stage", "SKP PCR MOT PCG PCB FIN", "Inner Outer Outer@4 Green Blue Inner@7"),
    ("stage from 0", "MOT PCR PCG PCB SCC FIN", "Outer@6 Red Green Blue Cyan Inner@7"),
    ("centre presses in MOT", "PRN MOT PCR PCG PCB FIN", "Outer Outer@5 Red Green Blue Inner@7"),
    ("for STR or IKE", "PCG STR PCR PCB SCC FIN", "Green Yellow Red Blue Cyan Inner@7"),
    ("for ISH", "PRN PCR PCB SCC PCG ISH", "Outer Red Blue Cyan Green Red@7"),
    ("for PVP or PVS", "PCG PVP PVS PCR SCM FIN", "Green Blue Cyan Red Magenta Inner@7"),
    ("for NXP or NXS", "PCG NXP NXS PCB SCC FIN", "Green Red Magenta Blue Cyan Inner@7"),
    ("as primary", "PCG NXP NXS PCR SCM FIN", "Green Yellow Cyan Red Magenta Inner@7"),
    ("colour for OPP", "PCR OPP PCG PCB SCM FIN", "Red Cyan Green Blue Magenta Inner@7"),
    ("in ALE", "PCR PCG PCB SCC SCY ALE", "Red Green Blue Cyan Yellow Magenta@4"),
    ("1 as prime", "PRN CHK PCR PCG PCB FIN", "Inner Outer Red Green Blue Inner@7"),
    ("solved and unsolved", "PCR PCG PCB SCC SCY FIN", "Red Green Blue Cyan Yellow Outer@4"),
    ("left this module out", "PCR PCG PCB SCC SCY FIN", "Red Green Blue Cyan Yellow Inner@6"),
    ("for SCN", "SCN PCR PCG PCB SCC FIN", "Inner#4 Red Green Blue Cyan Inner@7"),
]

# The manual's first example, 482650 with Orange, Green and Cyan, after Left. A count of 3 leaves
# 48650, for which figures A to F rightly give 694, 014, 023, 023, 403 and 494.
STAGE_BOMB = {
    "serial": "AB3KE4", "batteries": 3, "holders": 2, "unlit": ["CAR", "SIG", "FRK", "NSA"],
    "plates": [["Serial"], ["Parallel"], []],
}
# What a row changes of the stage, the item that goes wrong, and its wrong value.
STAGES = [
    ("digit from the right", {"count": 2}, "five_digits", "48260"),
    ("digit from 0", {"count": 2}, "five_digits", "48650"),
    ("count of 0", {"count": 0}, "five_digits", "482650"),
    ("position 6", {"count": 6}, "five_digits", "482650"),
    ("7, 8 or 9", {"count": 8}, "five_digits", "48265"),
    ("digit on the gear", {}, "five_digits", "48250"),
    ("counted battery holders", {}, "five_digits", "42650"),
    ("empty plates", {"gear": "Yellow"}, "five_digits", "42650"),
    ("Cyan with Blue", {"gear": "Cyan", "count": 2}, "five_digits", "48250"),
    ("L column", {}, "modifiers", "652"),
    ("row of the left", {}, "modifiers", "628"),
    ("right to left", {}, "modifiers", "248"),
    ("digit first", {"target": "497"}, "target", "749"),
    ("between the nixies", {"target": "497"}, "target", "479"),
    ("exchanged the two nixies", {"target": "497"}, "target", "947"),
    ("once for the group", {}, "results[F]", "854"),
    ("a digital root", {}, "results[F]", "614"),
    ("root of the shifted", {}, "results[D]", "024"),
    ("mirrored", {}, "results[A]", "023"),
    ("two digits matched", {}, "figure", {"A", "F"}),
    ("one matching digit", {}, "figure", {"A", "B", "E", "F"}),
    ("modifiers to the target", {"target": "016"}, "figure", {"A"}),
    ("dropped the sign", {"target": "074"}, "figure", {"F"}),
    ("parity alone", {}, "figure", {"A", "B", "F"}),
    ("repeated the last press", {"target": "014"}, "press", "Left"),
    ("first stage's table", {"target": "014", "last_press": "Right"}, "press", "Right"),
    ("nixie that struck", {"target": "403"}, "press", "Left"),
    ("other table's pair", {}, "press", "Left"),
]
# fmt: on
