import { expect, test } from 'vitest';
import { givePayee } from '../payees/payees.ts';
import { reviewing } from '../testing/queue.ts';
import { vendorIn } from './vendors.ts';

function namedAsBefore() {
  const books = reviewing();
  books.pay([
    ['STATE FARM RO 27 SFPP 10', -9000, 'Insurance'],
    ['STATE FARM RO 27 SFPP 11', -9000, 'Insurance'],
    ['Online Payment 19283746 To Quillby Lofts', -127_200, 'Rent'],
    ['Online Payment 19283747 To IRS', -50_000, 'Taxes and licences'],
    ['FERN CAFE 0412', -500, 'Meals'],
  ]);
  for (const { id, description } of books.books.all('SELECT * FROM txn'))
    givePayee(books.books, [id], vendorIn(description));
  return { ...books, vendors: () => books.rows().map(({ vendor }) => vendor) };
}

test('names stay until the tidy-up is accepted, and come back when it is undone', () => {
  const { call, vendors, proposed } = namedAsBefore();
  const before = vendors();
  const { items } = call('purch_tidy_up');
  expect(items.map(({ payee }) => payee).sort()).toEqual(before.slice(0, 3).sort());
  const { meta } = call('purch_apply_tidy_up', { payees: items.map(({ payee }) => payee) });
  expect(vendors()).toEqual(['State Farm', 'State Farm', 'Quillby Lofts', 'IRS', 'Fern Cafe']);
  expect(call('purch_tidy_up').count).toBe(0);
  call('core_undo', meta.undo.arguments);
  expect(vendors()).toEqual(before);
  expect(
    proposed(['STATE FARM RO 27 SFPP 10', -9000], ['Online Payment 19283748 To Zorvex', -100]),
  ).toMatchObject([{ vendor: before[0], category: 'Insurance' }, { vendor: 'Zorvex' }]);
});

test('a cut name whose whole one comes in a later import is offered it', () => {
  const { call, pay } = reviewing();
  pay([['QUAYSIDE HARBOUR DES:PAYMENT ID:12 CO ID:9138 CCD', -9000]]);
  pay([['QUAYSIDE HARBOUR PLUMBING', -500]]);
  expect(call('purch_tidy_up').items).toEqual([
    { payee: 'Quayside Harbour', into: [{ name: 'Quayside Harbour Plumbing', rows: 1 }], guess: true },
  ]);
});

test('an offer that may join two people is marked as a guess', () => {
  const { call, pay } = reviewing();
  pay([
    ['Zelle payment to Nguyen Tom 1234567', -9000],
    ['Zelle payment to Tom Nguyen 1234568', -500],
  ]);
  expect(call('purch_tidy_up').items).toMatchObject([{ guess: true }]);
  expect(
    namedAsBefore()
      .call('purch_tidy_up')
      .items.filter(({ guess }) => guess),
  ).toEqual([]);
});

test('a name that the person gave is not offered', () => {
  const { call } = namedAsBefore();
  call('purch_set_vendor', { transaction_id: 'T-0001', vendor: 'Van policy' });
  expect(JSON.stringify(call('purch_tidy_up').items)).not.toContain('Van policy');
  expect(() => call('purch_apply_tidy_up', { payees: ['Van policy'] })).toThrow('no better name');
});

test('a name that ran on into the bank’s words is offered, unless the person wrote it so', () => {
  const { books, call, pay } = reviewing();
  pay([
    ['BILL PAY Harbor Lofts RECURRING xxxxxx4410', -9000],
    ['CHECKCARD 0412 OAK PAPER CO 8812', -500],
  ]);
  givePayee(books, [1], 'Harbor Lofts Recurring');
  call('purch_set_vendor', { transaction_id: 'T-0002', vendor: 'Oak Paper Co' });
  expect(call('purch_tidy_up').items).toEqual([
    { payee: 'Harbor Lofts Recurring', into: [{ name: 'Harbor Lofts', rows: 1 }] },
  ]);
});
