// SWIFT MT940. The usual library for it refuses a statement that does not add up, which is one to be shown.
import { runsOf } from '../counting.ts';
import type { ReadOptions, Row, Statement } from '../statement.ts';
import { plainDate } from '../values/printed-date.ts';
import { accountName, byAccount, damaged, described, extras, minorUnits, tidy } from './structured.ts';

interface Field {
  tag: string;
  value: string;
}

const BALANCE = /^([CD])(\d{6})([A-Z]{3})?\s*([\d,.]+)/;
const ENTRY = /^(\d{6})(\d{4}| {4})?(R?[CD])[A-Z]?\s*(\d[\d,.]*)(?:[A-Z][A-Z\d ]{3})?(.*?)(?:\/\/(.*))?$/m;

const dayOf = (yymmdd: string) => plainDate(`${yymmdd < '70' ? 20 : 19}${yymmdd}`);
const amountOf = (digits: string, currency: string | null) =>
  minorUnits(digits.replace(/[,.]$/, ''), currency);

/** The booking day has no year: it is the one nearest to the value date. */
function bookingDay(value: string, booked: string | undefined): string | null {
  if (!booked?.trim()) return dayOf(value);
  const months = Number(booked.slice(0, 2)) - Number(value.slice(2, 4));
  const year = (Number(value.slice(0, 2)) + (months > 6 ? 99 : months < -6 ? 1 : 0)) % 100;
  return dayOf(String(year).padStart(2, '0') + booked) ?? dayOf(value);
}

/** Banks structure field 86 with numbered subfields (?20) or with names between slashes (/NAME/). */
function descriptionOf(details: string): string {
  const text = details.replaceAll('\n', '');
  const mark = /^\d{3}([?>~<^])\d\d/.exec(text)?.[1];
  if (mark) {
    const parts = text.split(mark).slice(1);
    const numbered = (pattern: RegExp) =>
      parts
        .filter((part) => pattern.test(part))
        .map((part) => part.slice(2))
        .join('');
    return described(numbered(/^3[23]/), numbered(/^(2\d|6[0-3])/)) || described(numbered(/^00/));
  }
  const named = (name: string) =>
    new RegExp(`/${name}/+(?:USTD/+)?(.*?)(?=/[A-Z]{3,4}/|/?$)`).exec(text)?.[1];
  return described(named('NAME') ?? named('CNTP')?.split('/')[2], named('REMI')) || tidy(details);
}

function statementOf(fields: readonly Field[], options: ReadOptions): Omit<Statement, 'check'> {
  const [opening, closing] = [
    fields.find(({ tag }) => tag === '60'),
    fields.findLast(({ tag }) => tag === '62'),
  ].map(
    (field) =>
      field && (BALANCE.exec(field.value) ?? damaged('MT940', `"${tidy(field.value)}" is no balance`)),
  );
  if (opening && !closing) damaged('MT940', 'a statement has no closing balance, so it is cut short');
  const currency =
    options.currency ??
    opening?.[3] ??
    /^[A-Z]{3}/.exec(fields.find(({ tag }) => tag === '34')?.value ?? '')?.[0] ??
    null;
  const balance = (found: RegExpExecArray | undefined) =>
    found ? (amountOf(found[4]!, currency) ?? 0) * (found[1] === 'D' ? -1 : 1) || 0 : null;

  const rows = runsOf(fields, (_, { tag }) => tag !== '86' && tag !== 'NS').flatMap(
    ([field, ...details]): Row[] => {
      if (field!.tag !== '61') return [];
      const fault = () => damaged('MT940', `"${field!.value.split('\n')[0]}" is no valid entry`);
      const [, value, booked, mark, digits, reference, bankId] = ENTRY.exec(field!.value) ?? fault();
      const size = amountOf(digits!, currency) ?? fault();
      const description =
        descriptionOf(details.map((each) => each.value).join('\n')) ||
        described(reference, field!.value.split('\n')[1]);
      return [
        {
          date: bookingDay(value!, booked) ?? fault(),
          amount: mark === 'D' || mark === 'RC' ? 0 - size : size,
          description,
          ...extras({ bankId: tidy(bankId) }),
        },
      ];
    },
  );
  return {
    account: accountName('Account', fields.find(({ tag }) => tag === '25')?.value),
    kind: 'bank',
    currency,
    periodStart: opening ? dayOf(opening[2]!) : null,
    periodEnd: closing ? dayOf(closing[2]!) : null,
    opening: balance(opening),
    closing: balance(closing),
    rows,
  };
}

export function readMt940(text: string, options: ReadOptions): Statement[] {
  const fields = text
    .replaceAll('@@', '\n')
    .replace(/\{4:/g, '\n')
    .split(/^(?=:(?:\d\d[A-Z]?|NS):)/m)
    .flatMap((chunk): Field[] => {
      const [, tag, value] = /^:(\d\d|NS)[A-Z]?:(.*)/s.exec(chunk) ?? [];
      return tag ? [{ tag, value: value!.replace(/\n-(?:\}|XXX|\s*$|\s*\n).*/s, '').trim() }] : [];
    });
  const messages = runsOf(fields, (_, { tag }) => tag === '20').filter((run) =>
    run.some(({ tag }) => tag === '60' || tag === '61'),
  );
  return byAccount(
    messages.map((run) => statementOf(run, options)),
    messages.map((run) => run.find(({ tag }) => tag === '25')?.value),
  );
}
