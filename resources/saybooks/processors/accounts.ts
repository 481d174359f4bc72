// Where each part of a processor's report is posted.
import type { Part } from '../../../src/statements/processors/report.ts';
import { accountOfLine, mapped, type Usual } from '../documents/mapping.ts';
import { type Account, accountFor, type Role } from '../ledger/accounts.ts';
import type { Books } from '../store/books.ts';

const USUAL: Record<Part, Role | Usual> = {
  sales: 'sales',
  discounts: ['Discounts given', 'income', 'taken off the price of sales', 1],
  refunds: ['Refunds given', 'income', 'sales returned or disputed', 1],
  tax: 'tax',
  tips: ['Tips payable', 'current_liability', 'tips collected for staff'],
  'gift-cards': ['Gift cards outstanding', 'current_liability', 'gift cards sold and not yet used'],
  fees: ['Processing fees', 'expense', 'what card processors keep'],
  cash: ['Cash', 'cash', 'cash withdrawn or in hand'],
  'other-tender': ['Other tender', 'clearing', 'sales at the till paid by check or some other way'],
  unexplained: 'ask',
};

export function accountOfPart(books: Books, part: Part): Account {
  const usual = USUAL[part];
  return typeof usual === 'string'
    ? (mapped(books, 'processor', part) ?? accountFor(books, usual))
    : accountOfLine(books, 'processor', part, usual);
}

export const clearingFor = (books: Books, processor: string): Account =>
  accountOfLine(books, 'clearing', processor, [
    `${processor} clearing`,
    'clearing',
    `takings that ${processor} has not yet paid into the bank`,
  ]);
