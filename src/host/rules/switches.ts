// What a measurement may switch off, to see what it is worth. The guards of the person's computer and data
// (approval, held-file, template-markers, room and memory) have no switch.
export const SWITCHES = [
  'instructions',
  'retyped-file',
  'verbatim-retry',
  'missing-field',
  'bad-call',
  'unknown-outcome',
  'double-post',
  'cut-off',
  'runaway',
  'dropped-call',
  'claimed-not-done',
  'not-written',
  'figures',
  'plain-answer',
  'stuck',
  'step-cap',
  'module-off',
  'ready-answer',
  'shortlist',
] as const;
export type Switch = (typeof SWITCHES)[number];

export type SwitchedOff = ReadonlySet<string>;

/** A rule's finding, unless that rule is off. */
export const unlessOff = <Found extends { notice?: { rule: string } }>(
  off: SwitchedOff,
  found: Found | undefined,
): Found | undefined => (found?.notice && off.has(found.notice.rule) ? undefined : found);
