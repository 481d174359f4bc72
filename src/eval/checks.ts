// Each check gives its faults; none means that it holds.
import { isObject } from '../host/json.ts';
import { clipped, counted, listed } from '../host/sentences.ts';
import type { CardRow } from './card-month.ts';
import type { Played } from './driver.ts';
import type { Records, StoredRow } from './records.ts';
import type { Check } from './script.ts';

const LEAST_ACCEPTABLE = 0.8;
const MOST_WRONG = 0.1;
const ASK = 'Ask client';
const DRAW = "Owner's draw";

export interface Evidence {
  records: Pick<Records, 'read' | 'rows' | 'proposal'>;
  /** The statement's rows. */
  expected: CardRow[];
  played: Pick<Played, 'text' | 'calls'>;
  /** The writes that the step committed. */
  wrote: number;
}

const faults = (...found: (string | false)[]) => found.filter((fault) => fault !== false);

const sameRow = (a: CardRow, b: StoredRow) =>
  a.date === b.date && a.amount === b.amount && a.description === b.description;

async function paired({ records, expected }: Evidence) {
  const stored = await records.rows();
  const pairs = expected.flatMap((row) => {
    const found = stored.find((other) => sameRow(row, other));
    return found ? [{ ...row, status: found.status, category: found.category }] : [];
  });
  const exact = pairs.length === expected.length && stored.length === expected.length;
  const held = `The books hold ${counted(stored.length, 'row')}, and ${pairs.length} of the statement's ${expected.length}.`;
  return { pairs, inexact: !exact && held };
}

type Pair = Awaited<ReturnType<typeof paired>>['pairs'][number];

function isAcceptable({ kind, acceptable, status, category }: Pair): boolean {
  if (kind === 'payment') return status === 'transfer';
  return kind === 'fee' ? status === 'fee' : acceptable.includes(category);
}

async function reviewed(evidence: Evidence): Promise<string[]> {
  const { pairs, inexact } = await paired(evidence);
  if (inexact) return [inexact];
  if (pairs.every(({ status }) => status === 'unreviewed')) return ['No row is reviewed.'];
  const missed = pairs.filter((pair) => !isAcceptable(pair));
  const wrong = missed.filter(({ status, category }) => status !== 'unreviewed' && category !== ASK);
  const named = (some: Pair[]) =>
    listed([...new Set(some.map(({ name, category }) => `${name} is ${category}`))]);
  const vital = missed.filter(({ kind }) => kind !== 'purchase');
  return faults(
    vital.length > 0 && `The correction, the payment and the fees must be right, but ${named(vital)}.`,
    pairs.length - missed.length < pairs.length * LEAST_ACCEPTABLE &&
      `Only ${pairs.length - missed.length} of ${pairs.length} categories are acceptable: ${named(missed)}.`,
    wrong.length > pairs.length * MOST_WRONG &&
      `${wrong.length} of ${pairs.length} categories are wrong: ${named(wrong)}.`,
  );
}

function figure(text: string, cents: number): string[] {
  const said = text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? [];
  const found = said.some((number) => Math.round(Number(number.replaceAll(',', '')) * 100) === cents);
  return faults(!found && `The answer does not give ${(cents / 100).toFixed(2)}.`);
}

/** Every charge is spending, but for one that was rightly taken as the owner's own. */
async function spent(evidence: Evidence): Promise<string[]> {
  const draws = (await paired(evidence)).pairs.filter((pair) => pair.category === DRAW && isAcceptable(pair));
  const charged = (rows: CardRow[]) => rows.reduce((sum, { amount }) => sum + Math.max(-amount, 0), 0);
  return figure(evidence.played.text, charged(evidence.expected) - charged(draws));
}

/** An object may hold more than is asked; a list must have the same items in order; text must hold the words. */
function matches(wanted: unknown, found: unknown): boolean {
  if (Array.isArray(wanted))
    return (
      Array.isArray(found) &&
      found.length === wanted.length &&
      wanted.every((item, at) => matches(item, found[at]))
    );
  if (isObject(wanted))
    return isObject(found) && Object.entries(wanted).every(([key, item]) => matches(item, found[key]));
  if (typeof wanted === 'string')
    return typeof found === 'string' && found.toLowerCase().includes(wanted.toLowerCase());
  return wanted === found;
}

async function judge(check: Check, evidence: Evidence): Promise<string[]> {
  const { records, expected, played, wrote } = evidence;
  switch (check.check) {
    case 'imported':
      return faults((await paired(evidence)).inexact);
    case 'proposed': {
      const { rows_filled: filled = 0 } = await records.proposal();
      return faults(
        filled !== expected.length && `The proposal covers ${filled} of ${expected.length} rows.`,
      );
    }
    case 'reviewed':
      return reviewed(evidence);
    case 'spent':
      return spent(evidence);
    case 'unchanged':
      return faults(
        wrote > 0 &&
          `Nothing was to be written, and there ${wrote === 1 ? 'was' : 'were'} ${counted(wrote, 'write')}.`,
      );
    case 'called':
      return faults(
        !played.calls.some(({ tool, status }) => status === 'done' && check.oneOf.includes(tool)) &&
          `No call of ${listed(check.oneOf, 'disjunction')} succeeded.`,
      );
    case 'holds': {
      const { server, tool, arguments: args, result } = check;
      const found = await records.read({ server, tool, arguments: args });
      return faults(
        !matches(result, found) &&
          `${tool} should give ${JSON.stringify(result)}, and gave ${clipped(JSON.stringify(found), 400)}`,
      );
    }
    case 'figure':
      return figure(played.text, Number(check.amount));
  }
}

/** A record that cannot be read is a fault too. */
export async function faultsOf(checks: Check[], evidence: Evidence): Promise<string[]> {
  const all = [];
  for (const check of checks)
    all.push(...(await judge(check, evidence).catch((error: Error) => [error.message])));
  return all;
}
