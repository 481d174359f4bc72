// A rule, as the person reads it.
import type { ToolItem } from '../../contract/books.ts';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';

type Rule = ToolItem<'purch_rules'>;
type Tests = Omit<Rule, 'id' | 'label' | 'category'>;

function amountsOf({ min_amount: least, max_amount: most }: Tests, currency: string) {
  const [from, to] = [least, most].map((amount) => amount && formatMoney(amount, currency));
  if (from && to) return least === most ? `exactly ${from}` : `${from} to ${to}`;
  return (from && `at least ${from}`) || (to && `at most ${to}`);
}

export const conditionOf = (rule: Tests, currency: string) =>
  [
    rule.match && `description has “${rule.match}”`,
    rule.vendor && `vendor is ${rule.vendor}`,
    rule.direction && `money ${rule.direction}`,
    amountsOf(rule, currency),
    rule.account && `on ${rule.account}`,
    rule.from && `from ${formatDate(rule.from)}`,
    rule.to && `up to ${formatDate(rule.to)}`,
  ]
    .filter(Boolean)
    .join(', ');

export const outcomeOf = ({ category, parts = [] }: Rule, currency: string) =>
  [
    ...parts.map(
      (part) =>
        `${part.amount ? formatMoney(part.amount, currency) : `${part.percent}%`} to ${part.category}`,
    ),
    parts.length > 0 ? `the rest to ${category}` : category,
  ].join(', ');
