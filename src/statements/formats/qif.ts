// Quicken's QIF. Its dates and numbers are in the writer's own custom, so it is settled like any other table.
import { commonest } from '../counting.ts';
import type { Draft, Entry } from '../draft.ts';
import { typedLine, typedWords } from '../layout/lines.ts';
import { settleDates } from '../settle/date-order.ts';
import { excerpt } from '../settle/questions.ts';
import { because, settle, type Settled, together } from '../settle/settle.ts';
import type { AccountKind, ReadOptions } from '../statement.ts';
import { type Figure, parseFigure, pointShownBy, signed } from '../values/figure.ts';
import { isoOf, parseDate } from '../values/printed-date.ts';
import { anchorKindOf, isBalanceLine } from '../vocabulary/balances.ts';
import { extras, tidy } from './structured.ts';

interface Register {
  name: string | undefined;
  kind: AccountKind;
  records: { line: number; fields: Map<string, string> }[];
}

const KINDS: Record<string, AccountKind> = {
  bank: 'bank',
  cash: 'bank',
  ccard: 'card',
  otha: 'other',
  othl: 'other',
};

function registersOf(text: string): Register[] {
  const registers: Register[] = [];
  let [list, name]: (string | undefined)[] = [];
  let record: Register['records'][number] | undefined;
  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    if (/^!(type|account)/i.test(line)) {
      list = line.toLowerCase().replace(/^!(type:)?|\s/g, '');
      if (KINDS[list]) registers.push({ name, kind: KINDS[list]!, records: [] });
    } else if (line.startsWith('^')) record = undefined;
    else if (list === 'account' && line.startsWith('N')) name = line.slice(1);
    else if (line && !line.startsWith('!') && KINDS[list ?? '']) {
      if (!record) registers.at(-1)!.records.push((record = { line: index + 1, fields: new Map() }));
      if (!record.fields.has(line[0]!)) record.fields.set(line[0]!, line.slice(1).trim());
    }
  }
  return registers.filter((register) => register.records.length);
}

const dateOf = (fields: Map<string, string>) => {
  const text = fields.get('D') ?? '';
  return parseDate(text) ?? parseDate(text.replaceAll(' ', '0').replace(/\b0(\d\d)\b/g, '$1'));
};

const isOpening = (payee: string) => isBalanceLine(payee) && anchorKindOf(payee) === 'opening';

export function readQif(text: string, options: ReadOptions): Settled {
  const registers = registersOf(text);
  const records = registers.flatMap((register) => register.records);
  const amountIn = (fields: Map<string, string>) => fields.get('T') ?? fields.get('U') ?? '';
  const point = commonest(records.flatMap(({ fields }) => pointShownBy(amountIn(fields)) ?? [])) ?? '.';
  // One register's dates may settle the order for all.
  const dates = records.flatMap(({ fields }) => dateOf(fields) ?? []);
  const calendar = settleDates(dates, { ranges: [], ends: [], all: [], years: [] }, undefined, options);
  let dated = 0;

  const all = registers.map(({ name, kind, records: own }): Settled => {
    const section = { heading: '', header: '', aside: false };
    const draft: Draft = {
      tables: [],
      prose: [],
      unread: [],
      questions: [...calendar.questions],
      notes: [],
      account: name,
    };
    const entries = own.flatMap(({ line, fields }): Entry[] => {
      const date = dateOf(fields) && parseDate(isoOf(calendar.days[dated++]!));
      const figure = parseFigure(amountIn(fields), point);
      const [payee, memo, number] = ['P', 'M', 'N'].map((code) => tidy(fields.get(code)));
      if (!date || !figure) {
        draft.unread.push(`The entry on line ${line} ("${excerpt([...fields.values()].join(', '))}")`);
        return [];
      }
      // QIF is always signed from the holder's side.
      const holders: Figure = { ...figure, mark: signed(figure) < 0 ? 'dr' : 'cr' };
      // Quicken writes what an account began with as a transfer from itself.
      const fromItself = name !== undefined && fields.get('L') === `[${name}]`;
      if (
        line === own[0]!.line ? fromItself || isOpening(payee!) : isOpening(payee!) && !draft.prose.length
      ) {
        const words = [
          ...typedWords('Opening balance'),
          { text: amountIn(fields), x0: 20, x1: 30, gap: 2, figure: holders, firm: true },
        ];
        draft.prose.push(typedLine(line, words, line));
        return [];
      }
      return [
        {
          at: line,
          date,
          description: payee || memo || tidy(fields.get('L')) || number!,
          figures: [holders],
          section,
          extras: {
            line,
            ...extras({
              checkNumber: /^\d+$/.test(number!) ? number : undefined,
              memo: payee && memo,
              category: tidy(fields.get('L')),
            }),
          },
        },
      ];
    });
    const settled = settle(
      { ...draft, tables: [{ columns: [{ label: 'T', role: 'amount' }], entries }] },
      options,
    );
    return { ...settled, statements: settled.statements.map((statement) => ({ ...statement, kind })) };
  });
  const settled = { ...together(all, options), ...(calendar.proven && { dateOrder: calendar.proven }) };
  return because(
    settled,
    `It is a QIF file, which is signed from the holder’s side. ${calendar.why ?? ''}`.trim(),
    options,
  );
}
