// Whether a bank's words name the vendor or lender that a paper names.
import { folded } from '../registry/names.ts';
import { alike, nameIn } from '../statements/overlap/words.ts';

const LEGAL_FORM =
  /^the | (?:inc|l ?l ?[cp]|ltd|limited|corp|corporation|and co|co|company|plc|pty|gmbh|n a)\b/g;
const SHORTEST_NAME = 4;

export const bareName = (name: string) => folded(name).replace(LEGAL_FORM, '');

/** A bill's number, however it was typed. */
export const plainNumber = (number: string | null | undefined) =>
  number?.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Banks cut a name short, so its first two words are enough. */
export function namesParty(
  row: { description: string; vendor: string; payee_id: number | null },
  name: string,
): boolean {
  const bare = bareName(name);
  const start = bare.split(' ').slice(0, 2).join(' ');
  if (start.length >= SHORTEST_NAME && ` ${folded(row.description)}`.includes(` ${start}`)) return true;
  return row.payee_id !== null && alike(nameIn(bareName(row.vendor)), nameIn(bare));
}
