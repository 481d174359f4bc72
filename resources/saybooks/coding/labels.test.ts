import { expect, test } from 'vitest';
import { reviewing } from '../testing/queue.ts';
import { labelOf } from './labels.ts';

test.each([
  ['DEPOSIT ID NUMBER 482913', 'Deposit'],
  ['EDEPOSIT IN BRANCH/STORE 03/04/26 11:22:01 AM 12 ELM ST', 'Deposit'],
  ['MEADOWBANK MOBILE 03/04 3712345678 DEPOSIT *MOBILE CA', 'Mobile Deposit'],
  ['MEADOWBANK ATM 03/04 #000004412 DEPOSIT MAIN STREET DALLAS TX', 'ATM Deposit'],
  ['Cash Dep Branch Newtown', 'Cash Deposit'],
  ['NON-MEADOW ATM WITHDRAW 123456 03/04 100 N MAIN', 'ATM Withdrawal'],
  ['CASH WITHDRAWAL 0412', 'Cash Withdrawal'],
  ['DEPOSIT RETURN 0412', 'Deposit Return'],
  ['CASH PAID IN AT POST OFFICE', 'Cash Deposit'],
  ['DEPOSITED ITEM RETURNED NSF 1ST 099458194', 'Returned Item'],
  ['ORIG CO NAME:VENMO ORIG ID:3264 CO ENTRY DESCR:PAYMENT SEC:WEB IND ID:1013510958', 'Venmo Payment'],
  ['CHECK #1042', 'Check 1042'],
])('%s is called %s', (description, label) => expect(labelOf(description)).toBe(label));

test('books keep a label that they already use', () => {
  const { books, pay, rows } = reviewing();
  pay([['DEPOSIT ID NUMBER 482913', 100]]);
  expect(rows()[0].vendor).toBe('Deposit');
  books.run("UPDATE txn SET vendor = 'Deposit Id Number'");
  pay([['DEPOSIT ID NUMBER 482914', 200]]);
  expect(rows()[1].vendor).toBe('Deposit Id Number');
});
