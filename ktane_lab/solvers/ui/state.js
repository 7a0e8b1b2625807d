// The shape of what desk.py sends.

/**
 * @typedef {object} PartData as `Part` in parts.py
 * @property {string} look
 * @property {(PartData | string)[]} inside
 * @property {string} action
 * @property {string} value
 * @property {string} address
 * @property {string} markup
 * @property {string} colour
 * @property {boolean | null} is_on
 */

/** @typedef {{name: string, key: string, dotted: boolean, drawing: string}} GlyphData */
/** @typedef {{places: number[], chart: Record<string, GlyphData>}} GlyphPadData */
/** @typedef {{name: string, most: number}} ToggleData */

/**
 * @typedef {object} QuestionData as `Question` in asking.py
 * @property {string} topic
 * @property {"line" | "glyphs" | "toggles"} kind
 * @property {string} caption
 * @property {string} say
 * @property {string} label
 * @property {string} example
 * @property {string} text
 * @property {boolean} is_a_correction
 * @property {string} reason
 * @property {string} fault
 * @property {string[]} choices
 * @property {string} way_out
 * @property {any} pad GlyphPadData or ToggleData[], as `kind` says
 */

/**
 * @typedef {object} DeskState
 * @property {string} title
 * @property {string} tab the id for a tab that has none
 * @property {string} answered the id of the last message that was dealt with
 * @property {string} refused why that message changed nothing
 * @property {number} turn it changes when the line has to be filled anew
 * @property {boolean} can_undo
 * @property {PartData[]} bar
 * @property {QuestionData | null} question
 * @property {PartData[]} main
 * @property {PartData[]} side
 * @property {PartData | null} dialog
 * @property {import("../../ui/options.js").OptionsData} options
 */

/** @typedef {{words: string, standing: string}} HeardData */
/** @typedef {{text: string, isPasted?: boolean} | {key: string, isShifted?: boolean}} Keystroke */

export {};
