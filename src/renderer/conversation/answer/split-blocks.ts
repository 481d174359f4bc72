/** A fence, or a definition that a link elsewhere may need. Either can reach across an empty line. */
const REACHES_ACROSS = /```|~~~|\]:/;
/** An empty line, before a line that can belong to no list above it. */
const BREAK = /\n\n+(?=[^\s\d*+-]|\*\*\S)/;

/** Cuts Markdown into parts that read the same alone as they do together. */
export const blocksOf = (text: string) => (REACHES_ACROSS.test(text) ? [text] : text.split(BREAK));
