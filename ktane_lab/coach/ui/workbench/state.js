// The shape of what the kernel sends. It is made in panel.py, module_card.py, work_card.py and call_cards.py.

/**
 * @typedef {object} LineData
 * @property {string} name
 * @property {string} label
 * @property {"needed" | "optional" | "working" | "given"} role
 * @property {[number, number][]} cells each one's row and column, in the order of typing
 * @property {string[]} above
 * @property {string[]} glyphs markup, in place of `above`
 * @property {string[]} beside
 * @property {{task: string, groups: number[], notes: string[], ticks: string[], movable: boolean, example: string}} look
 * @property {number} most
 * @property {boolean} in_digits
 * @property {string} text
 * @property {string} state
 * @property {boolean} locked
 */

/** @typedef {import("../../../ui/options.js").ButtonData} ButtonData */
/** @typedef {{code: string, rule: string, standing: string, switches: string[], press: string}} CardData */
/** @typedef {{items: {key: string, id: string, label: string, say: string, cost: string}[], glyph_cost: string}} QuestionsData */
/** @typedef {{label: string, key: string, chosen: boolean | null, colour: string}} KeyData */
/** @typedef {{rows: [string, KeyData[]][], keys_told: string}} TellingData */
/** @typedef {{tone: string, title: string, text: string, line: string, cell: number | null}} Said */

/**
 * @typedef {object} Work
 * @property {string} key
 * @property {"lines" | "stage" | "presses" | "module" | "call" | "briefing" | "words" | "won" | "lost"} kind
 * @property {string} title
 * @property {string[]} [words]
 * @property {[string, string][]} [facts]
 * @property {boolean[]} [ladder] whether each mission of this path is done
 * @property {LineData[]} [lines]
 * @property {string[]} [pieces]
 * @property {[string, string][]} [glyphs] a label and its markup
 * @property {CardData[]} [cards]
 * @property {string} [table] markup
 * @property {string} [working] markup
 * @property {{title: string, html: string, lines: string[]}[]} [rules]
 * @property {ButtonData[]} [links]
 * @property {[string, number, string][]} [times]
 * @property {{step: string, times: number, cause: string}[] | null} [slips]
 * @property {QuestionsData} [questions]
 * @property {TellingData | null} [telling]
 * @property {string[]} [glyphs_heard] in threes
 */

/**
 * @typedef {object} ModuleData
 * @property {"ucr" | "fac"} kind
 * @property {string} face markup
 * @property {number} page
 * @property {number} seconds
 * @property {boolean} takes_presses
 * @property {boolean} has_timer
 * @property {boolean} can_run
 * @property {string} strikes
 * @property {number | null} seconds_left
 * @property {boolean} clock_runs
 * @property {string[]} edgework
 * @property {[string, string][]} bomb
 * @property {[string, string][]} results
 * @property {string} alphabet
 * @property {[string, string[]][]} [heard] in place of the module, if that is hidden
 */

/**
 * @typedef {object} State
 * @property {string} title
 * @property {string} page
 * @property {Record<string, unknown>} place
 * @property {string} answered
 * @property {string} notice
 * @property {ButtonData[]} buttons
 * @property {import("../../../ui/options.js").OptionsData} options
 * @property {{name: string, label: string, standing: string}[]} steps
 * @property {string} step
 * @property {string} line
 * @property {Said} said
 * @property {ModuleData | null} module
 * @property {Work} work
 */

/** @typedef {import("../../../ui/options.js").Ask} Ask */

export {};
