import { expect, test } from 'vitest';
import type { Account } from '../ledger/accounts.ts';
import { reviewing } from '../testing/queue.ts';
import { categoriesOf } from './categories.ts';
import { ownersMoney, plainly } from './plain-rows.ts';
import type { Txn } from './rows.ts';

test.each([
  ['card', 100, 'AUTOPAY PAYMENT - THANK YOU', 'transit'],
  ['card', 100, 'OAK PAPER PAYMENT REFUND', undefined],
  ['card', -100, 'RETURNED PAYMENT FEE', 'fees'],
  ['card', -100, 'ANNUAL MEMBERSHIP FEE', 'fees'],
  ['card', -100, 'FOREIGN TRANSACTION FEE 03/04 LISBON', 'fees'],
  ['card', -100, 'PURCHASE INTEREST CHARGE', 'interest'],
  ['card', -100, 'FERN COFFEE', undefined],
  ['card', -100, 'HILL SCHOOL TUITION FEE', undefined],
  ['card', -100, 'POINTS OF INTEREST TOURS', undefined],
  ['card', -100, 'SWIFT AIRPORT TRANSFER', undefined],
  ['bank', 100, 'INTEREST PAID', 'interest-earned'],
  ['bank', 100, 'PAYMENT FROM LARK STUDIO', undefined],
  ['bank', -100, 'MEADOW CREDIT CARD AUTOPAY', 'transit'],
  ['bank', -100, 'CARD PAYMENT TO FERN CAFE', undefined],
  ['bank', -100, 'VISA DEBIT NORTH WATER PAYMENT', undefined],
  ['bank', -100, 'ONLINE TRANSFER TO SAVINGS 2200', 'transit'],
  ['bank', -100, 'TRANSFER TO J BIRCH', undefined],
  ['bank', -100, 'ABM WITHDRAWAL', 'cash'],
  ['bank', -100, 'Wdl ATM GEORGE ST', 'cash'],
  ['bank', -100, 'WIRE TRANSFER FEE', 'fees'],
  ['bank', -100, 'ONLINE DOMESTIC WIRE FEE', 'fees'],
  ['card', -100, 'NON-STERLING TRANSACTION FEE', 'fees'],
  ['card', -100, 'OAK GYM MEMBERSHIP FEE', undefined],
  ['bank', -100, 'LOAN PRINCIPAL AND INTEREST PAYMENT', undefined],
])('on a %s, %i for %s is plainly %s', (kind, amount, description, role) => {
  const account = { kind, type: kind === 'card' ? 'liability' : 'asset' } as Account;
  expect(plainly({ amount, description } as Txn, account)?.role).toBe(role);
});

test.each([
  [-100, 'TRANSFER TO OWNER PERSONAL', "Owner's draw"],
  [-100, 'ONLINE TRANSFER TO PERSONAL CHK ...4412', "Owner's draw"],
  [-100, 'MEMBER DISTRIBUTION 03/04', "Owner's draw"],
  [100, 'TRANSFER FROM OWNER', "Owner's contribution"],
  [-100, 'TRANSFER TO PERSONAL TOUCH CLEANING', undefined],
  [-100, 'TRANSFER TO OWNERS CORPORATION', undefined],
  [-100, 'QUILLBY PARTNERS CAPITAL LLC', undefined],
])('%i for %s is the owner’s money as %s', (amount, description, name) => {
  const categories = categoriesOf(reviewing().books);
  expect(ownersMoney({ amount, description } as Txn, categories)?.category.name).toBe(name);
});
