import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';

const TABLE = 'Date,Description,Amount\n2026-08-25,LANTERN CAFE,-6.45\n2026-08-28,TO VISA 9001,-20.00\n';

test.for([
  ['Account,Visa 4421', 'Visa 4421', 'card'],
  ['Account,Visa credit card ending 4421', 'Visa 4421', 'card'],
  ['# Account: Visa 4421', 'Visa 4421', 'card'],
  ['Fernbank Visa ****4421', 'Visa 4421', 'card'],
  ['Account,Checking 1234', 'Checking 1234', 'bank'],
  ['Account,Oak Checking 1234', 'Oak Checking 1234', 'bank'],
  ['Account,Oak Flex Checking xx-001234', 'Oak Flex Checking 1234', 'bank'],
  ['Account name,Business Checking', 'Business Checking', 'bank'],
  ['Visa statement 2026', null, null],
])('under "%s" the account is %s', ([heading, account, kind]) => {
  expect(readText(`${heading}\n${TABLE}`).statements).toMatchObject([{ account, kind }]);
});
