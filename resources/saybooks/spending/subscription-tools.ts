import { z } from 'zod';
import { today } from '../ledger/dates.ts';
import { currency, day, name, paging, positiveCents, text, whole } from '../registry/fields.ts';
import { named, refuseUnknown } from '../registry/names.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, money } from '../registry/wording.ts';
import { CADENCES } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import {
  type Declared,
  MONTHLY_EQUIVALENT,
  monthlyEquivalent,
  shownSubscription,
  SUBSCRIPTION,
  type Subscription,
  subscriptionsOn,
} from './subscriptions.ts';

const USUAL_TOLERANCE_BP = 1000;

/** By id, or by its vendor's name. */
function requireSubscription(books: Books, typed: string, asOf?: string): Subscription {
  const all = subscriptionsOn(books, asOf);
  return (
    all.find(({ id }) => id === typed.toUpperCase()) ??
    named(typed, all, ({ vendor }) => vendor) ??
    refuseUnknown(
      'Subscription',
      typed,
      all.map(({ id, vendor }) => `${vendor} (${id})`),
    )
  );
}

export const subscriptions = defineTool({
  name: 'purch_subscriptions',
  title: 'List subscriptions',
  when: 'subscriptions alone',
  module: 'purchases',
  kind: 'read',
  description: 'Subscriptions, with their monthly cost, price changes and missed periods.',
  input: { offset: paging.offset },
  unlisted: { as_of: day.optional(), limit: paging.limit },
  output: { ...paged(SUBSCRIPTION), monthly_equivalent: MONTHLY_EQUIVALENT },
  run(books, args, call) {
    const all = subscriptionsOn(books, args.as_of);
    const { items, ...paged } = pageOf(
      call,
      args,
      all.map((one) => shownSubscription(one, call.actor === 'person' ? 24 : 2)),
    );
    return {
      result: { ...paged, items, monthly_equivalent: monthlyEquivalent(all) },
      summary: `Read ${counted(all.length, 'subscription')}.`,
    };
  },
});

export const getSubscription = defineTool({
  name: 'purch_get_subscription',
  title: 'Read a subscription',
  module: 'subscriptions',
  kind: 'read',
  description: 'One subscription with its recent periods.',
  input: { subscription_id: text, as_of: day.optional() },
  output: SUBSCRIPTION,
  run(books, args, call) {
    const result = shownSubscription(
      requireSubscription(books, args.subscription_id, args.as_of),
      call.actor === 'person' ? Infinity : 24,
    );
    return { result, summary: `Read the subscription to ${result.vendor}.` };
  },
});

export const declareSubscription = defineTool({
  name: 'purch_declare_subscription',
  title: 'Declare a subscription',
  module: 'subscriptions',
  kind: 'write',
  description: 'Note a subscription that the person tells you of, so that its charges are watched.',
  input: {
    vendor: name,
    cadence: z.enum(CADENCES),
    amount: positiveCents,
    currency: currency.optional(),
    start: day.optional(),
  },
  unlisted: { tolerance_bp: whole(0, 10_000).optional(), reason: text.optional() },
  output: SUBSCRIPTION,
  run(books, { cadence, amount, start, tolerance_bp = USUAL_TOLERANCE_BP, ...args }) {
    const code = args.currency ?? homeCurrency(books);
    const vendor =
      named(
        args.vendor,
        books.all<{ vendor: string }>('SELECT DISTINCT vendor FROM txn'),
        (one) => one.vendor,
      )?.vendor ?? args.vendor;
    const same = books.get<Declared>(
      'SELECT * FROM subscription WHERE (vendor, currency, cadence) = (?, ?, ?) AND ended_on IS NULL AND abs(amount - ?) * 10000 <= amount * tolerance_bp',
      vendor,
      code,
      cadence,
      amount,
    );
    if (same)
      refuse('already-done', `That subscription is already declared, as ${idOf('subscription', same.id)}.`, {
        field: 'vendor',
      });
    const id = idOf(
      'subscription',
      books.insert('subscription', { vendor, currency: code, cadence, amount, start, tolerance_bp }),
    );
    return {
      result: shownSubscription(requireSubscription(books, id), 2),
      summary: `Declared ${vendor}, ${money(amount, code)} ${cadence}.`,
      subject: id,
    };
  },
});

export const endSubscription = defineTool({
  name: 'purch_end_subscription',
  title: 'End a subscription',
  module: 'subscriptions',
  kind: 'write',
  description: 'Note that a subscription has ended. It cancels nothing with the vendor.',
  input: { subscription_id: text, reason: text },
  unlisted: { ended_on: day.optional() },
  output: { id: string, vendor: string, derived_status: z.literal('ended'), ended_on: string, note: string },
  run(books, args) {
    const {
      id: typed,
      vendor,
      currency: code,
      cadence,
      amount,
      status,
    } = requireSubscription(books, args.subscription_id);
    if (status === 'ended')
      refuse('already-done', `The subscription to ${vendor} has already ended.`, {
        field: 'subscription_id',
      });
    const row =
      numberIn('subscription', typed) ??
      books.insert('subscription', {
        vendor,
        currency: code,
        cadence,
        amount,
        tolerance_bp: USUAL_TOLERANCE_BP,
      });
    const ended_on = args.ended_on ?? today();
    books.update('subscription', row, { ended_on, end_reason: args.reason });
    const id = idOf('subscription', row);
    return {
      result: {
        id,
        vendor,
        derived_status: 'ended' as const,
        ended_on,
        note: 'Noted in the books only; the vendor has not been told.',
      },
      summary: `Noted that ${vendor} has ended.`,
      subject: id,
    };
  },
});

export const cancelSubscription = {
  ...endSubscription,
  name: 'purch_cancel_subscription' as const,
  description: 'Another name for purch_end_subscription.',
};
