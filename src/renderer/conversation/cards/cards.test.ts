import { expect, test } from 'vitest';
import { drawnAsCards, ownWords, waitingCard } from './cards.ts';
import { tablesIn } from './result-tables.ts';

const call = (answer, view, more = {}) => ({
  type: 'call',
  server: 'books',
  tool: 'ask',
  status: 'done',
  answer,
  view: view && { kind: 'answer', parts: [{ text: 'Spent', options: [] }], says: answer, notes: [], ...view },
  ...more,
});
const change = call('A change', { save: { title: 'Save', tool: 'save', arguments: {}, until: 'Not yet.' } });
const saved = call('Saved. Moved a row.', undefined, { write: true, summary: 'Moved a row.' });

test('no text is shown twice', () => {
  const [asked, answered] = [call('Which?', { parts: [] }), call('You spent $5.', {})];
  expect(drawnAsCards([asked, answered])).toEqual([answered]);
  expect(ownWords({ text: 'You spent $5. Saved. Moved a row.' }, [answered, saved])).toBe('');
  expect(ownWords({ text: 'That is little.' }, [answered])).toBe('That is little.');
  expect(drawnAsCards([{ ...answered, server: 'other' }])).toEqual([]);
});

test('a card waits until something is written', () => {
  expect(waitingCard([change, call('You spent $5.', {})])).toBe(change);
  expect(waitingCard([change, saved])).toBeUndefined();
});

test('a result’s lists are tables, with money only as it is displayed', () => {
  const items = [
    { id: 'R-1', name: 'Lunch', total: 1250, total_display: '$12.50', rate: 900, matched: true },
  ];
  expect(tablesIn(JSON.stringify({ count: 1, items, none: [] }))).toEqual([
    {
      title: 'Items',
      columns: [{ title: 'Name' }, { title: 'Matched' }, { title: 'Total', figures: true }],
      rows: [{ cells: [{ text: 'Lunch' }, { text: 'Yes' }, { text: '$12.50' }] }],
      more: 0,
    },
  ]);
});
