import { expect, test } from 'vitest';
import { mislabelledFigures } from './mislabelled.ts';

const summer = { from: '2026-06-01', to: '2026-08-31' };
const harvest = {
  amounts: [
    { text: '$900.00', title: 'Picked · Everything · Summer', labels: ['picked'], ...summer },
    { text: '$120.50', title: 'Picked · Pears · Summer', labels: ['picked', 'Pears'], ...summer },
    {
      text: '$40.00',
      title: 'Picked · Pears · July',
      labels: ['picked', 'Pears'],
      from: '2026-07-01',
      to: '2026-07-31',
    },
    {
      text: '$80.50',
      title: 'Picked · Pears · August',
      labels: ['picked', 'Pears'],
      from: '2026-08-01',
      to: '2026-08-31',
    },
  ],
  rivals: [
    ['picked', 'stored'],
    ['Pears', 'Plums'],
  ],
};
const marked = (answer) => mislabelledFigures(answer, [harvest]).map(({ written }) => written);

test.for([
  'You picked $120.50 of pears from June to August 2026.',
  'You picked $900 since June, mostly plums.',
  'Pears came to $120.50: $40.00 in July and $80.50 in August.',
  'It may be $80.50.',
  'In August it was $80.50, up from $40.00 in July.',
  '| Pears | $40.00 | $80.50 |',
  'Plums were $7.00.',
])('“%s” stands', (answer) => expect(marked(answer)).toEqual([]));

test.for([
  ['You have $900.00 stored.', ['$900.00']],
  ['Of plums, you picked **$120.50**.', ['$120.50']],
  ['Pears came to $900.', ['$900']],
  ['En agosto fueron $120.50 de pears.', ['$120.50']],
  ['Pears were $80.50 in July and $40.00 in August.', ['$80.50', '$40.00']],
  ['In August 2025 pears were $80.50.', ['$80.50']],
])('“%s” is marked', ([answer, figures]) => expect(marked(answer)).toEqual(figures));
