import { expect, test } from 'vitest';
import { reviewing } from '../testing/queue.ts';
import { HINT, knownByName } from './knowledge.ts';
import { spelledOut } from './shorthand.ts';

test.each([
  ['Quillby Hdwe', 'quillby hardware'],
  ['Quillby Rstrnt', 'quillby restaurant'],
  ['Quillby Plmbg & Htg', 'quillby plumbing and heating'],
  ['Quillby Indl Sply', 'quillby industrial supply'],
  ['Quillby Automtv', 'quillby automotive'],
  ['Quillby Maint', 'quillby maintenance'],
  ['Univ of Quillby', 'university of quillby'],
  // Whole words, surnames and initials.
  ['Quillby Doll', 'quillby doll'],
  ['Jo Brandt', 'jo brandt'],
  ['Matt Quill', 'matt quill'],
  ['PRTG Quillby', 'prtg quillby'],
])('%s is %s in full', (name, full) => expect(spelledOut(name)).toBe(full));

test.each([
  // A vague word gives way.
  ['Quillby Law Office', 'professional'],
  ['Quillby Pizza Market', 'restaurant'],
  ['Quillby Pet Food', 'pets'],
  ['Quillby Market', 'grocery'],
  // So does a place.
  ['Cafe On The Ferry', 'restaurant'],
  ['Starbucks University', 'restaurant'],
  // A supplier to a trade.
  ['Quillby Roofing Supply', 'hardware'],
  ['Quillby Elec Sply', 'hardware'],
  // Cut, run together, or between other words.
  ['Quillby Chamber of Comm', 'association'],
  ['Quillbyplumbingandheat', 'repairs'],
  ['Quillbyprintco', 'office'],
  ['Quillby Travis Perkins Yard', 'hardware'],
  // Words that only start like a trade's, or only look like a chain's.
  ['Tacoma Zorvex', undefined],
  ['Caterpillar Zorvex', undefined],
  ['Mara Petrov', undefined],
  ['Quillby Lofts', undefined],
  ['Quillby & Assoc', undefined],
  ['Quillby Intl', undefined],
  // A council runs car parks, and is not one.
  ['Plymouth City Council', 'government'],
])('%s is of the trade %s', (name, trade) => {
  const known = knownByName(name);
  expect(known && known.trust > HINT ? known.trade : undefined).toBe(trade);
});

test.for([
  ['ACE HDWE 0412', 'Repairs', 'likely'],
  ['UNITED RENTALS #0182', 'Equipment', 'likely'],
  ['QUILLBY ELEC INC', 'Repairs', 'guess'],
  ['QUILLBY ELEC COOP', 'Utilities', 'guess'],
  ['ARDO & BRIX LLP', 'Professional services', 'guess'],
  ['ZELLE TO MARA PAINTER', null, null],
])('on new books, %s is %s', ([description, category, confidence]) => {
  expect(reviewing().proposed([description!, -1500])).toMatchObject([{ category, confidence }]);
});

test('hired equipment takes its own account where the chart has one', () => {
  const { call, proposed } = reviewing();
  call('gl_add_account', { name: 'Equipment Rental', type: 'expense' });
  expect(proposed(['UNITED RENTALS #0182', -1500])).toMatchObject([{ category: 'Equipment Rental' }]);
});
