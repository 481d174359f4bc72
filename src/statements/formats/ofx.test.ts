import { expect, test } from 'vitest';
import { readBytes } from '../read-bytes.ts';
import { brief } from '../testing/brief.ts';

type Entry = [type: string, amount: string, more?: string];

function read(entries: Entry[], { asOf = '20240331', answers = {}, bank = '' } = {}) {
  const rows = entries.map(
    ([type, amount, more = ''], at) =>
      `<STMTTRN><TRNTYPE>${type}<DTPOSTED>2024030${at + 1}<TRNAMT>${amount}<FITID>f${at + 1}<NAME>Row ${at + 1}${more}</STMTTRN>`,
  );
  const file = `<OFX><FI><ORG>${bank}<FID>1</FI><STMTRS><CURDEF>USD<BANKACCTFROM><ACCTID>4421</BANKACCTFROM><BANKTRANLIST><DTSTART>20240301<DTEND>20240331${rows.join('')}</BANKTRANLIST><LEDGERBAL><BALAMT>70.00<DTASOF>${asOf}</LEDGERBAL></STMTRS></OFX>`;
  return readBytes(Buffer.from(file), { answers });
}

const foreign = (tag: string, code: string, rate = '') =>
  `<${tag}>${rate && `<CURRATE>${rate}`}<CURSYM>${code}</${tag}>`;
const corrects = (id: string, action: string) => `<CORRECTFITID>${id}<CORRECTACTION>${action}`;

test.each<[name: string, entries: Entry[], reading: string]>([
  [
    'every sign against its type',
    [
      ['DEBIT', '8'],
      ['DEP', '-50'],
    ],
    '-800 5000 | asks signs-or-types',
  ],
  [
    'a minus on every row',
    [
      ['DEBIT', '-8'],
      ['CREDIT', '-50'],
    ],
    '-800 5000 | asks signs-or-types',
  ],
  [
    'one sign against its type',
    [
      ['DEBIT', '-8'],
      ['DEBIT', '8'],
      ['CREDIT', '5'],
    ],
    '-800 800 500 | asks signs-or-types',
  ],
  [
    'no signs',
    [
      ['POS', '8'],
      ['CREDIT', '50'],
    ],
    '-800 5000',
  ],
  [
    'a fee that is given back',
    [
      ['FEE', '-8'],
      ['FEE', '8'],
      ['CREDIT', '5'],
    ],
    '-800 800 500',
  ],
  [
    'one type on every row',
    [
      ['DEBIT', '-8'],
      ['DEBIT', '50'],
    ],
    '-800 5000',
  ],
  [
    'an amount in another currency',
    [
      ['DEBIT', '-1500', foreign('CURRENCY', 'JPY', '0.0067')],
      ['DEBIT', '-2'],
    ],
    '-1005 -200',
  ],
  ['an amount that is converted already', [['DEBIT', '-11', foreign('ORIGCURRENCY', 'EUR', '1.1')]], '-1100'],
  [
    'another currency with no rate',
    [
      ['DEBIT', '-10', foreign('CURRENCY', 'EUR')],
      ['DEBIT', '-2'],
    ],
    '-1000 -200 | asks currency',
  ],
  [
    'a row that is replaced',
    [
      ['DEBIT', '-80'],
      ['DEBIT', '-8', corrects('f1', 'REPLACE')],
    ],
    '-800',
  ],
  [
    'a row that is deleted',
    [
      ['DEBIT', '-80'],
      ['DEBIT', '-2'],
      ['DEBIT', '-80', corrects('f1', 'DELETE')],
    ],
    '-200',
  ],
  [
    'a correction of an earlier file',
    [['DEBIT', '-8', corrects('old', 'REPLACE')]],
    '-800 | asks correction',
  ],
])('%s', async (_, entries, reading) => {
  expect(brief(await read(entries)).replace(/unchecked: |2024-03-0. |,/g, '')).toBe(reading);
});

test('the person may keep signs that contradict their types', async () => {
  const reading = await read(
    [
      ['DEBIT', '8'],
      ['DEP', '-50'],
    ],
    { answers: { 'signs-or-types': 'as-printed' } },
  );
  expect(brief(reading)).toBe('unchecked: 2024-03-01 800, 2024-03-02 -5000');
});

test.each([
  ['20240331', 7000, undefined],
  ['20240302', 7000, undefined],
  ['20240301', null, { date: '2024-03-01', amount: 7000 }],
  ['20240419', null, { date: '2024-04-19', amount: 7000 }],
  ['', null, undefined],
])('a balance as of "%s" closes at %s', async (asOf, closing, dated) => {
  const [statement] = (
    await read(
      [
        ['DEBIT', '-8'],
        ['DEBIT', '-2'],
      ],
      { asOf },
    )
  ).statements;
  expect([statement!.closing, statement!.datedBalance]).toEqual([closing, dated]);
});

test.each([
  ['Maple Bank', 'Maple Bank Account 4421'],
  ['B1', 'Account 4421'],
  ['', 'Account 4421'],
])('the bank "%s" names the account %s', async (bank, account) => {
  expect((await read([['DEBIT', '-8']], { bank })).statements).toMatchObject([{ account }]);
});
