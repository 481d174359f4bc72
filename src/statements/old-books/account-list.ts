// From the labels that a file prints, such as "6100 · Vehicle:6120 · Fuel" or "Sales (200)", to its accounts.
import { count } from '../counting.ts';
import type { OldAccount } from './old-books.ts';
import { statedKinds } from './stated-kinds.ts';

export interface Label {
  name: string;
  code?: string | undefined;
  /** Its type, with its group and its detail type where the file has them. */
  type?: string | undefined;
  detail?: string | undefined;
  about?: string | undefined;
}

const CODE = String.raw`(\d[\d.-]*\d[A-Z]?)`;
/** Between a code and a name, a dot or a dash leaves no doubt. */
const MARKED = new RegExp(String.raw`^${CODE} +[^\p{L}\p{N}\s&(]{1,3} +(.+)$`, 'u');
const BEFORE = new RegExp(String.raw`^${CODE} +(.*\p{L}.*)$`, 'u');
const AFTER = new RegExp(String.raw`^(.+?) *\(${CODE}\)$`);
/** A longer one is a program's own id. */
const LONGEST_CODE = 12;

/** Our export for Xero marks the names that Xero keeps for itself. */
const segmentsOf = (name: string) =>
  name
    .replace(/ \(imported\)$/, '')
    .split(':')
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

/** "2019 Ford" and "Visa (4421)" are plain names, unless the file writes most of its accounts that way. */
function accountsOf(labels: Label[]): OldAccount[] {
  const uncoded = labels.every(({ code }) => !code);
  const isHabit = (form: RegExp) =>
    uncoded &&
    2 * count(labels, ({ name }) => segmentsOf(name).some((part) => form.test(part))) > labels.length;
  const [before, after] = [isHabit(BEFORE), isHabit(AFTER)];
  return labels.map(({ name, code: own, type = '', detail = '', about }) => {
    const parts = segmentsOf(name).map((part): [name: string, code?: string | undefined] => {
      const [leading, trailing] = [MARKED.exec(part) ?? BEFORE.exec(part), AFTER.exec(part)];
      if (leading && (before || leading[1] === own || MARKED.test(part))) return [leading[2]!, leading[1]];
      return trailing && (after || trailing[2] === own) ? [trailing[1]!, trailing[2]] : [part];
    });
    // QuickBooks Online prints an account's own number before the whole of its path.
    const code = own || (parts.at(-1)?.[1] ?? (MARKED.test(name) ? undefined : parts[0]?.[1]));
    const path = parts.map(([part]) => part);
    return {
      path,
      code: code && (code.length <= LONGEST_CODE || path.length === 0) ? code : null,
      kinds: statedKinds(type, detail),
      ...(about && { about }),
    };
  });
}

/** `placeOf` gives each label its place in the list that `accounts` makes once they are all known. */
export function accountList() {
  const places = new Map<string, number>();
  const labels: Label[] = [];
  return {
    placeOf(label: Label): number {
      const key = `${label.name}\n${label.code ?? ''}\n${label.type ?? ''}`;
      return places.get(key) ?? places.set(key, labels.push(label) - 1).get(key)!;
    },
    accounts: () => accountsOf(labels),
  };
}
