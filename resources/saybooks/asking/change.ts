// Proposing a change to rows, from loose words. It saves nothing.
import { z } from 'zod';
import { list, text } from '../registry/fields.ts';
import { type Call, type Choice, defineTool, type Tool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Txn } from '../review/rows.ts';
import { idOf } from '../store/ids.ts';
import { askBack, choice, orAskBack } from './asking-back.ts';
import { CHANGE, headOf, keptCard, showCard, whatOf } from './cards.ts';
import { type Change, editsOf, type Step } from './edits.ts';
import { correctProposal, inReview, isOfProposal, proposedAs, showCorrected } from './in-review.ts';
import { type Before, pick, type Picked, pickRows } from './picking.ts';
import { argumentsOf, type Setting, settingOf } from './question.ts';
import { askedIn, shownIn } from './shown.ts';
import { rowsToSplit } from './splits.ts';
import { accountsOf, dollars, inCents, loose, namesOf } from './subject.ts';
import { type Aim, aimOf, part, what } from './targets.ts';
import { unmixed, withAmount } from './unmixing.ts';

const MOST_RULES = 10;
const MOST_READINGS = 3;
const MOST_IDS = 200;

const INPUT = {
  what,
  about: loose.optional().describe('payee, check or category of the rows'),
  amount: dollars.optional(),
  during: loose.optional(),
  pick: pick.optional(),
  to: text.optional(),
  parts: list(part, 0, 20).optional(),
};
const UNLISTED = { rows: list(text, 1, MOST_IDS).optional() };
export type Told = z.output<z.ZodObject<typeof INPUT & typeof UNLISTED>>;

function beforeOf({ books }: Setting, call: Call): Before & { card?: Change | undefined } {
  const { rows, card: print } = shownIn(call.shown);
  const card = print === undefined ? undefined : keptCard(books, print)?.change;
  const fresh = call.justShown === true;
  if (card) return { asked: card.asked, rows: card.steps.flatMap((step) => step.rows), fresh, card };
  return { asked: askedIn(call.shown), rows, fresh };
}

/** "Only the September one" and "make it a rule" keep the target of the card that they answer. */
function withTarget(args: Told, card: Change | undefined): Told {
  const step = card?.steps.at(-1);
  if (!step || args.to || args.parts?.length) return args;
  return {
    ...args,
    what: args.what === 'rule' ? 'rule' : whatOf(step),
    to: step.category ?? step.payee ?? step.note,
    parts: step.parts,
  };
}

/** A row with no payee, such as a check, says nothing of the next one. */
function rulesFor({ rows, question: { records } }: Picked): Step['rules'] {
  const words = namesOf(records, 'words').map((match) => ({ match }));
  const vendors = new Set([
    ...namesOf(records, 'payee'),
    ...rows.flatMap(({ payee_id, vendor }) => (payee_id ? vendor : [])),
  ]);
  if (words.length > 0) return words;
  if (vendors.size > MOST_RULES)
    askBack(`Those rows have ${vendors.size} payees. Which of them is the rule for?`);
  return vendors.size > 0 ? [...vendors].map((vendor) => ({ vendor })) : undefined;
}

const CANNOT_MOVE =
  'I can’t move money between accounts, so nothing was moved. If you mean a row that was a transfer, say which one.';

/** An account as the target, with no row that could be meant, asks for a transfer to be made. */
function movesMoney(
  { books, all, home }: Setting,
  { to, about, amount, pick: rank, rows }: Told,
  { fresh }: Before,
): boolean {
  const isAccount = (typed: string) => all.fit(typed, { sure: true }).best[0]?.records[0]?.kind === 'account';
  if (!to || !isAccount(to) || rank || rows || (about && !isAccount(about))) return false;
  return amount
    ? !books.get("SELECT 1 FROM txn WHERE abs(amount) = ? AND status <> 'transfer'", inCents(amount, home))
    : !fresh || about !== undefined;
}

export function changeOf(setting: Setting, given: Told, call: Call) {
  const { card, ...before } = beforeOf(setting, call);
  const named = unmixed(setting, given);
  const sized = withAmount(setting, named);
  const args = withTarget(sized, card);
  if (movesMoney(setting, args, before))
    askBack(CANNOT_MOVE, { pages: [{ title: 'Open Import', page: 'import' }] });
  const proposal = inReview(setting.books);
  const isIncome = setting.all
    .fit(args.to ?? '', { sure: true })
    .best.some(
      ({ records: [one], side }) =>
        side === 'income' || (one && 'account' in one && one.account.type === 'income'),
    );
  // The amount of a part is no size of the row.
  const amount = args.parts?.some((one) => one.amount === args.amount) ? undefined : args.amount;
  const picked = pickRows(setting, { ...args, amount }, before, {
    suits: (row) => row.status !== 'transfer' && row.amount > 0 === isIncome,
    proposed: (question) => proposedAs(proposal, question),
    mayBeNone: args.what === 'rule',
  });
  const aim = aimOf(setting, args, picked.rows);
  const rows = aim.target.parts ? rowsToSplit(picked.rows, aim.target.parts) : picked.rows;
  const within = accountsOf(picked.question.records, 'category').map(({ id }) => id);
  const rules = args.what === 'rule' ? rulesFor(picked) : undefined;
  const step: Step = {
    ...aim.target,
    rows: rows.map(({ id }) => id),
    ...(within.length > 0 && { within }),
    ...(rules && { rules }),
  };
  const change: Change = {
    steps: [step],
    asked: argumentsOf(setting, { ...picked.question, show: undefined, versus: undefined }),
    words: picked.words,
  };
  const notes = [
    ...picked.notes,
    ...aim.notes,
    ...(args.what === 'rule' && !rules ? ['A rule needs a payee, so this is for these rows only.'] : []),
  ];
  const { records, period } = picked.question;
  const isWhole =
    records.length > 0 &&
    records.every(({ kind }) => kind === 'payee') &&
    !period.from &&
    !period.to &&
    !amount &&
    !args.rows &&
    rows.length === picked.among.length;
  return {
    args,
    change,
    step,
    picked,
    aim,
    notes,
    proposal,
    isWhole,
    exact: picked.exact && aim.exact && sized === named,
  };
}

const idsOf = (rows: Txn[]) => rows.map(({ id }) => idOf('txn', id));

/** Arguments for the same change, whatever is shown by then. */
function exactly({ asked }: Change, step: Step, { rows }: Picked): Told {
  return {
    what: whatOf(step),
    about: asked.about,
    to: step.category ?? step.payee ?? step.note,
    parts: step.parts,
    ...(rows.length > 0 && rows.length <= MOST_IDS ? { rows: idsOf(rows) } : { during: asked.during }),
  };
}

function readingsOf(same: Told, step: Step, { rows, among }: Picked, { others }: Aim): Choice[] {
  const instead = (title: string, changed: Partial<Told>) =>
    choice(title, 'books_change', { ...same, ...changed });
  const vendors = new Set(rows.map(({ payee_id, vendor }) => payee_id && vendor));
  const [vendor] = vendors.size === 1 ? vendors : [];
  const only = (rank: 'latest' | 'largest') => {
    const key = (row: Txn) => (rank === 'latest' ? Date.parse(row.date) : Math.abs(row.amount));
    const row = rows.reduce((best, one) => (key(one) >= key(best) ? one : best));
    return instead(`Only the ${rank}`, { what: step.rules ? 'category' : same.what, rows: idsOf([row]) });
  };
  const readings = [
    ...others.slice(0, 1).map(([title, changed]) => instead(title, changed)),
    step.rules && rows.length > 0 && instead('This time only', { what: step.parts ? 'split' : 'category' }),
    !step.rules &&
      step.category &&
      vendor &&
      instead(`Always, for ${vendor}`, { what: 'rule', about: vendor, rows: undefined, during: undefined }),
    among.length > rows.length &&
      among.length <= MOST_IDS &&
      instead(`All ${counted(among.length, 'row')}`, { rows: idsOf(among) }),
    rows.length > 1 && only('latest'),
    new Set(rows.map(({ amount }) => amount)).size > 1 && only('largest'),
  ];
  return readings.flatMap((one) => (one && typeof one === 'object' ? one : [])).slice(0, MOST_READINGS);
}

/** Shows the change as a card, or in the open proposal if its rows wait there. */
export function showChange(
  setting: Setting,
  call: Call,
  { change, step, picked, aim, notes, proposal, isWhole }: ReturnType<typeof changeOf>,
) {
  const { books } = setting;
  const made = editsOf(books, change);
  if (isOfProposal(proposal, made)) {
    correctProposal(books, proposal, step, made, isWhole);
    return showCorrected(books, proposal, step, made, notes);
  }
  const same = exactly(change, step, picked);
  const parts = headOf(change);
  if (step.category ?? step.payee)
    parts.at(-1)!.typed = {
      argument: 'to',
      hint: step.payee ? 'Another payee' : 'Another category',
      tool: 'books_change',
      arguments: choice('', '', same).arguments,
    };
  return {
    ...showCard(books, call, change, made, notes, parts),
    choices: readingsOf(same, step, picked, aim),
  };
}

export const change = defineTool({
  name: 'books_change',
  title: 'Show a change to rows',
  module: 'asking',
  kind: 'propose',
  description:
    'Show a change; saves nothing. With no rows named, those last shown. A rule holds from now on. Dollars.',
  input: INPUT,
  unlisted: UNLISTED,
  output: CHANGE,
  run: (books, args, call) =>
    orAskBack(
      (): Tool => change,
      args,
      () => {
        const setting = settingOf(books);
        return showChange(setting, call, changeOf(setting, args, call));
      },
    ),
});
