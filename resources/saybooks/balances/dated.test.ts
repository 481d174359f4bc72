import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';

const MARCH = { periodStart: '2026-03-01', periodEnd: '2026-03-31', opening: 50000, closing: 40000 };
const APRIL = { opening: null, periodStart: '2026-04-01', periodEnd: '2026-04-30' };

test.each([
  [37500, []],
  [36000, ['withdraw', 'different']],
])(
  'a download’s balance of a later day is kept, and checks the rows once they reach that day: %i',
  (amount, answers) => {
    const { importFile, call } = space();
    const dated = () => call('gl_balances').items.filter(({ date }) => date === '2026-04-10');
    const doubts = () => call('purch_doubts', { kind: 'balance' }).items;
    importFile([['2026-03-12', -10000, 'OAK PROPERTIES']], {
      ...MARCH,
      datedBalance: { date: '2026-04-10', amount },
    });
    expect(dated()).toMatchObject([{ source: 'downloaded', amount, file: 'bank.pdf' }]);
    expect(doubts()).toEqual([]);

    importFile(
      [
        ['2026-04-02', -2500, 'CITY WATER'],
        ['2026-04-20', -900, 'METRO CAB'],
      ],
      APRIL,
    );
    expect(doubts().flatMap((doubt) => doubt.answers.map(({ value }) => value))).toEqual(answers);
    for (const { id } of doubts()) call('purch_settle_doubt', { id, answer: 'withdraw' });
    expect(dated()).toHaveLength(answers.length > 0 ? 0 : 1);
    expect(call('purch_accounts').items[0].balance).toBe(36600);
  },
);
