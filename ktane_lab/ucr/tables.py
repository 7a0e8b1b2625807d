"""The look-up tables of Unfair's Cruel Revenge, by VFlyer and Tachatat18.

The word pairs are those of the Word Search module. The passage is the Alberti cipher's running
key, kept word for word because the module encrypts with it.
"""

# Key B: a row for each weekday from Monday, a word for each month from January.
KEY_B = tuple(
    row.split()
    for row in (
        "ALPH ONE ABCD AEI PLAY JAKK FRLA ZEKN FIZZ HEND CLUT SCG",
        "BETA TWO EFGH OUY HIDE MCDU VIRE ELIA TIMW ACRY MAGE BASH",
        "CHAR THRE IJKL WBC SECR EOTA IONL REXK MOON ONYX SPAR MOCK",
        "DELT FOUR MNOP DFG CIPH CAIT LEGN RIVE TAOO SAMD KONQ BRIN",
        "ECHO FIVE QRST HJK FAIL MARA WILL TRAI LUPO ELUM FLAM KANE",
        "FOXT SIX UVWX LMN PART WARI SKIP NANT LUMB FLUS MOMO HEXI",
        "GOLF SEVN YZAB PQR BECO PIGD ETRS GRYB CATN ASIM MITT PERK",
    )
)

MYSZKOWSKI_WORDS = (
    "ARCHER ATTACK BANANA BLASTS BURSTS BUTTON CANNON "
    "CALLER CELLAR DAMAGE DEFUSE DEVICE KABOOM LETTER "
    "LOOPED MORTAR NAPALM OTTAWA PAPERS POODLE POOLED "
    "RASHES RECALL ROBOTS SAPPER SHARES SHEARS WIRING "
).split()

ANAGRAMS = (
    ("TAMERS", "STREAM", "MASTER", "ARM SET", "MRS TEA", "MR SEAT"),
    ("BARELY", "BARLEY", "BLEARY", "LAB RYE", "A BERYL", "ALB RYE"),
    ("RUDEST", "DUSTER", "RUSTED", "ED RUST", "EDS RUT", "DUST RE"),
    ("IDEALS", "SAILED", "LADIES", "A SLIDE", "DEAL IS", "SEA LID"),
)

_WORD_PAIRS = (
    "HOTEL/DONE SEARCH/QUEBEC ADD/CHECK SIERRA/FIND FINISH/EAST PORT/COLOR BOOM/SUBMIT "
    "LINE/BLUE KABOOM/ECHO PANIC/FALSE MANUAL/ALARM DECOY/CALL SEE/TWENTY INDIA/NORTH "
    "NUMBER/LOOK ZULU/GREEN VICTOR/XRAY DELTA/YES HELP/LOCATE ROMEO/BEEP TRUE/EXPERT "
    "MIKE/EDGE FOUND/RED BOMBS/WORD WORK/UNIQUE TEST/JINX GOLF/LETTER TALK/SIX BRAVO/SERIAL "
    "SEVEN/TIMER MODULE/SPELL LIST/TANGO YANKEE/SOLVE CHART/OSCAR MATH/NEXT READ/LISTEN "
    "LIMA/FOUR COUNT/OFFICE "
).split()
WORD_PARTNERS = {
    word: partner
    for pair in _WORD_PAIRS
    for word, partner in (pair.split("/"), pair.split("/")[::-1])
}

# Each row of the module's Tabula Recta is a rotation of its first; these are their first letters.
_FIRST_ROW = "TJONXAKIPCZDWUSRQMYEBHFVGL"
TABULA_RECTA = tuple(
    (_FIRST_ROW * 2)[_FIRST_ROW.index(start) :][:26] for start in "TNVKBJLWFPYOECXMQUGRASZDHI"
)

# The passage as printed: 13 paragraphs of 26 words, a paragraph to every two lines.
PASSAGE = tuple(
    """
    this cipher may be complicated to master the first time around you will
    need to use these paragraphs to obtain the key that encrypted your message
    the alberti wheel which you will create consists of two parts the stationary
    wheel or stabilis and the moving wheel or mobilis to create the wheel
    make the stabilis with the english alphabet in order then to make the
    mobilis separate the modified alphabet by every other letter to obtain two halves
    if red is diametrically opposite to cyan reverse the first half and swap
    those halves otherwise reverse the second half and then concatenate the halves together
    mark your anchor letter in your mobilis the first letter in the serial
    number if there are any otherwise mark a as your anchor letter instead
    now take the first two letters in the twelve letter pigpen text and
    convert them into their english letters using step two from this manual provided
    convert these into their positions in the modified alphabet start on the paragraph
    from the first number obtained where one or fourteen is the top paragraph
    using the second number count that many words from the paragraph you obtained
    earlier to obtain the start of your running key add the starting word
    ignore punctuation and font styles for each word you append onto your key
    repeat until the key is as long or longer than your encrypted message
    each relevant paragraph in this page is exactly twenty six words long continue
    to the first word of the next paragraph if you reach the end
    to decrypt your message rotate the mobilis so that the anchor letter is
    directly below the letter in the stabilis for each letter in the key
    examine the encrypted letter in your mobilis to get your decrypted letter in
    your stabilis in the same position repeat until you have your decrypted string
    when obtaining your key if you reach the end of the last paragraph
    wrap around to the first word of the first paragraph upon reaching this
    """.upper().split()
)
