import { block, type Gate } from '../rule.ts';

/** A statement with an open question, or unconfirmed rows from a scan, is not handed to a tool that writes. */
export const heldFile: Gate = ({ tool, references }) => {
  const held = references.find(({ file }) => file.held)?.file;
  if (!tool.write || !held) return undefined;
  return block(
    'held-file',
    `Not run, so tell the person why @${held.reference} cannot be used yet: ${held.held}`,
    `${held.reference} was held back, since ${held.held?.replace('the person', 'you')}`,
  );
};
