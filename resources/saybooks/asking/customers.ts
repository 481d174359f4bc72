// The customer that loose words mean.
import { askBack } from './asking-back.ts';
import type { Setting } from './question.ts';
import type { Named } from './records.ts';
import { listed } from './reply.ts';

/** `otherwise` is a button for a name that fits nobody. `partial` says that only a word of the name fits. */
export function customerMeant(
  { all }: Setting,
  typed: string,
  only: (one: Named) => boolean,
  otherwise: [string, Record<string, unknown>][] = [],
) {
  const { best, partial } = all.fit(typed, { only });
  const names = best.map(({ records }) => records[0]!.name);
  if (best.length === 1) return { ...best[0]!.records[0]!, partial };
  const options = (some: string[]) =>
    some.map((customer): [string, Record<string, unknown>] => [customer, { customer }]);
  if (best.length > 1)
    askBack(`“${typed}” fits ${listed(names.slice(0, 8))}. Which is meant?`, { options: options(names) });
  const likely = new Set([...all.nearest(typed), ...all.payees].filter(only).map(({ name }) => name));
  return askBack(`No customer is named “${typed}”. Who is meant?`, {
    options: [...otherwise, ...options([...likely])],
  });
}

export const isCustomer = (one: Named) => one.kind === 'payee' && one.customer;
