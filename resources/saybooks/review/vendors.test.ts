import { expect, test } from 'vitest';
import { vendorIn } from './vendors.ts';

test.each([
  ['SQ *FERN CAFE PORTLAND OR', 'Fern Cafe'],
  ['FERN CAFE #0412 SAN JOSE CA', 'Fern Cafe'],
  ['FERN CAFE SAN JOSE CA', 'Fern Cafe'],
  ['PURCHASE AUTHORIZED ON 03/04 FERN CAFE S386063', 'Fern Cafe'],
  ['CHECKCARD 0412 OAK PAPER INC.', 'Oak Paper'],
  ['CLOUDLOFT.COM 800-555-0100 CA', 'Cloudloft'],
  ['BIGMART MKTP*2K4LM91 BIGMART.COM/BILL', 'Bigmart MKTP'],
  ['RIDEGO *TRIP HELP.RIDEGO.COM', 'Ridego Trip'],
  ['PKG*7K20B9C41188', 'PKG'],
  ['SQ *9LIVES DELI', '9Lives Deli'],
  ['LARK AIR 3XR8PL', 'Lark Air'],
  ['LARK B2B SUPPLY', 'Lark B2B Supply'],
  ['RIDEGO *EATS', 'Ridego Eats'],
  ['ACH CREDIT LARK STUDIO PPD ID: 99120', 'Lark Studio'],
  ['DIRECT DEBIT PAYMENT TO NORTH WATER REF 4410', 'North Water'],
  ["24-SEVEN JOE'S", "24-Seven Joe's"],
  ['CHECK #1042', 'Check 1042'],
  ['Café Über', 'Café Über'],
  ['東京カフェ 0012', '東京カフェ'],
  ['', 'Unnamed'],
])('%s is from %s', (description, vendor) => expect(vendorIn(description)).toBe(vendor));

test('a cheque whose number has a column of its own keeps it, and no other row takes one', () => {
  expect([vendorIn('CHECK', '1042'), vendorIn('CHECK'), vendorIn('OAK PAPER', '1043')]).toEqual([
    'Check 1042',
    'Check',
    'Oak Paper',
  ]);
});
