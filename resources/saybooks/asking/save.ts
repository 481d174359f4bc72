// Saving what was shown, and nothing else.
import { text } from '../registry/fields.ts';
import { boolean, int, optional, string } from '../registry/shapes.ts';
import { type Call, defineTool, type Tool } from '../registry/tool.ts';
import { applyProposal } from '../review/propose.ts';
import type { Books } from '../store/books.ts';
import { applyEdits } from './applying.ts';
import { askBack, orAskBack } from './asking-back.ts';
import { CHANGE, changeWords, dropCard, fieldsOf, keptCard, showCard, whatOf } from './cards.ts';
import { changeOf, showChange } from './change.ts';
import { type Change, editsOf } from './edits.ts';
import { correctProposal, inReview, isOfProposal, showProposal, standsAsShown } from './in-review.ts';
import { inside } from './inside.ts';
import { saveDraft } from './invoice.ts';
import { settingOf } from './question.ts';
import { type Shown, shownAs, shownIn } from './shown.ts';
import { loose } from './subject.ts';

const AGAIN = 'Here it is again, since it was not the last thing in front of you.';
const CHANGED = 'The rows have changed since this was shown, so here it is again.';
const MOST_REMEMBERED = 500;

interface Go {
  about?: string | undefined;
  to?: string | undefined;
  /** The person had it in front of them. */
  isSeen: boolean;
}

const unsaved = <Given extends { result: object }>(outcome: Given) => ({
  ...outcome,
  result: { ...outcome.result, saved: false },
});

function write(books: Books, call: Call, change: Change, print: string) {
  const made = editsOf(books, change);
  const flags = applyEdits(books, call, made);
  dropCard(books, print);
  const summary = changeWords(made, 'did');
  return {
    result: { says: summary, saved: true, card: print, ...fieldsOf(change.steps.at(-1)!, made) },
    summary,
    answer: `Saved. ${summary}`,
    flags,

    shown: shownAs({
      asked: change.asked,
      rows: change.steps.flatMap(({ rows }) => rows).slice(0, MOST_REMEMBERED),
    }),
  };
}

function saveCard(
  books: Books,
  call: Call,
  { print, change }: NonNullable<ReturnType<typeof keptCard>>,
  { about, to, isSeen }: Go,
) {
  const made = editsOf(books, change);
  const isSame = made.print === print;
  const again = (some: Change, notes: string[]) => {
    dropCard(books, print);
    return unsaved(showCard(books, call, some, editsOf(books, some), notes));
  };
  const doubts = isSame ? (isSeen ? [] : [AGAIN]) : [CHANGED];
  if (!about && !to) return doubts.length > 0 ? again(change, doubts) : write(books, call, change, print);

  const last = change.steps.at(-1)!;
  const what = last.parts && to ? 'category' : whatOf(last);
  const corrected = changeOf(
    settingOf(books),
    { what, about, to },
    { ...call, shown: shownAs({ card: print }) },
  );
  const own = new Set(change.steps.flatMap(({ rows }) => rows));
  const within = corrected.step.rows.filter((id) => own.has(id));
  const step = within.length > 0 ? { ...corrected.step, rows: within } : corrected.step;
  // Rows that are named with no new target are the only ones wanted, unless they are others.
  const isAll = within.length === own.size || (!to && within.length > 0);
  const kept = change.steps.map(({ rules, ...one }) => {
    const left = rules?.filter(({ vendor }) => !step.rules?.some((rule) => rule.vendor === vendor));
    return { ...one, ...(left?.length && { rules: left }) };
  });
  const replaces = isAll && (step.payee === undefined) === (last.payee === undefined);
  const whole: Change = replaces
    ? { ...(within.length === own.size ? change : corrected.change), steps: [step] }
    : {
        ...change,
        steps: [...kept, step],
        words: [...new Set([change.words[0]!, corrected.change.words[0]!])],
      };
  const { print: now, edits, rules } = editsOf(books, whole);
  const isExact =
    now === print || (call.quoted && corrected.exact && to && within.length > 0 && replaces === isAll);
  return doubts.length === 0 && isExact && edits.length + rules.length > 0
    ? write(books, call, whole, print)
    : again(whole, [...doubts, ...corrected.notes]);
}

function saveProposal(books: Books, call: Call, shown: Shown['proposal'], { about, to, isSeen }: Go) {
  const proposal = inReview(books) ?? askBack('Nothing is waiting to be saved.');
  const stands = shown && standsAsShown(books, proposal, shown);
  if (about && to) {
    const setting = settingOf(books);
    const corrected = changeOf(setting, { what: 'category', about, to }, call);
    const made = editsOf(books, corrected.change);
    const ids = new Set(proposal.lines.map(({ row }) => row.id));
    const isExact =
      call.quoted &&
      corrected.exact &&
      isOfProposal(proposal, made) &&
      made.edits.every(({ row }) => ids.has(row.id));
    if (!stands || !isSeen || !isExact) return unsaved(showChange(setting, call, corrected));
    correctProposal(books, proposal, corrected.step, made, corrected.isWhole);
  } else if (about ?? to) {
    return unsaved(showProposal(books, proposal, 'To change a line, say both its payee and its category.'));
  } else if (!stands || !isSeen) {
    return unsaved(showProposal(books, proposal, shown && !stands ? CHANGED : AGAIN));
  }
  const { result, summary, flags, view, subject } = inside(books, call, applyProposal, {});
  const says = about && to ? `${summary} That includes your correction.` : summary;
  return {
    result: { says, saved: true, proposal: true, count: result.reviewed },
    summary,
    answer: says,
    flags,
    view,
    subject,
    shown: shownAs({}),
  };
}

function saveShown(
  books: Books,
  call: Call,
  { card: named, ...correction }: { card?: string | undefined } & Omit<Go, 'isSeen'>,
) {
  const shown = shownIn(call.shown);
  // A host says what was in front of the person. Any other client says so by naming the card.
  const vouches = call.actor === 'person' || (named !== undefined && call.turn === undefined);
  const go = {
    ...correction,
    isSeen: vouches || (call.justShown === true && (named ?? shown.card) === shown.card),
  };
  if (shown.draft && !named) return saveDraft(books, call, shown.draft, go.isSeen && !go.to && !go.about);
  if (shown.proposal && !named) return saveProposal(books, call, shown.proposal, go);

  const print = named ?? shown.card;
  if (print)
    return saveCard(
      books,
      call,
      keptCard(books, print) ?? askBack('That change is no longer waiting, so nothing was saved.'),
      go,
    );
  if (go.to) {
    const setting = settingOf(books);
    return unsaved(showChange(setting, call, changeOf(setting, { what: 'category', ...correction }, call)));
  }
  // What was shown earlier, or elsewhere, is shown again. After a save, a second go has nothing to mean.
  const isDone = shown.rows !== undefined || call.shown === shownAs({});
  const latest = isDone ? undefined : keptCard(books, undefined);
  const proposed = inReview(books)
    ? books.number("SELECT max(id) FROM audit WHERE command = 'purch_propose_review'")
    : 0;
  return latest && latest.shown_by > proposed
    ? saveCard(books, call, latest, { isSeen: false })
    : saveProposal(books, call, undefined, { isSeen: false });
}

export const save = defineTool({
  name: 'books_save',
  title: 'Save what was shown',
  module: 'asking',
  kind: 'write',
  applies: true,
  description: 'Save what was last shown, once the person says go. about and to are only for a correction.',
  input: { about: loose.optional(), to: text.optional() },
  unlisted: { card: text.optional() },
  output: {
    ...CHANGE,
    ...optional({ saved: boolean, invoice: string, customer: string, total: int, issued: boolean }),
  },
  run: (books, args, call) =>
    orAskBack(
      (): Tool => save,
      args,
      () => saveShown(books, call, args),
      // A small model may make a correction of any words that stand beside a go.
      args.about || args.to ? [['Save it as it was shown', { about: undefined, to: undefined }]] : [],
    ),
});
