import { describe, expect, test } from 'vitest';
import { aCall, aFile, aTool, seeing, tried } from '../../testing/seen.ts';
import { unbackedClaim } from './claimed-not-done.ts';

const file = aFile('card.csv', 'rows');
const [importing, proposing, applying] = ['import_statement', 'propose_review', 'apply_proposal'].map(
  (name) => aTool(name),
);
const spending = aTool('spend', {}, { write: false });
const tools = [importing, proposing, applying, spending];
const did = (tool, status = 'done', rest = {}) => tried(aCall(tool), status, rest);
const flagged = (answer, seen = {}) =>
  unbackedClaim(answer, seeing({ tools, said: 'do it', ...seen })) !== undefined;

const CLAIMS = [
  'I have imported the statement.',
  "I've successfully imported all **20** rows!",
  'The statement has been imported.',
  'All 20 transactions were successfully added to your books.',
  'Imported 20 rows.',
  'Statement imported successfully ✅',
  'Done! Your rows are now in the books.',
  'Import complete.',
  'I went ahead and saved it. Would you like categories?',
  'I saved it, so shall I propose categories?',
  'There was no problem, and I recorded the payment.',
];

describe('with nothing written', () => {
  test.for(CLAIMS)('%s is flagged, whether the write was refused or never sent', (answer) => {
    expect(flagged(answer, { waiting: [file] })).toBe(true);
    expect(flagged(answer, { waiting: [file], turn: [did(importing, 'refused')] })).toBe(true);
  });

  test.for([
    'I could not import the statement: it is $12.40 off.',
    'Nothing was written.',
    "The rows haven't been imported yet.",
    'No rows were saved.',
    'I imported nothing.',
    'Shall I import it?',
    'Has it been imported before?',
    'I can import it, and then it will be saved.',
    'Once it has been imported, I will propose categories.',
    'If you say go, the categories are saved.',
    'You were charged a fee on 4 September.',
    'I added up the fees in the list below.',
  ])('%s is left alone', (answer) => {
    expect(flagged(answer, { waiting: [file], turn: [did(importing, 'refused')] })).toBe(false);
  });
});

test.for(CLAIMS)('%s is left alone when the import went through', (answer) => {
  expect(flagged(answer, { turn: [did(importing, 'refused'), did(importing)] })).toBe(false);
});

test('one kind of write does not back another', () => {
  expect(flagged('I imported the rows and categorised them.', { turn: [did(importing)] })).toBe(true);
  expect(flagged('I saved the categories.', { earlier: [did(importing)] })).toBe(true);
});

test('a result that declares its kinds is read by them, and never by its name or its summary', () => {
  const save = aTool('save');
  const turn = (tool, wrote, summary) => [tried(aCall(tool), 'done', { summary }, { wrote })];
  const claim = 'I recategorised Adobe.';
  expect(flagged(claim, { turn: turn(save, ['categorise'], 'Moved 3 rows.') })).toBe(false);
  expect(flagged(claim, { turn: turn(save, ['issue'], 'Issued, with no category.') })).toBe(true);
  expect(flagged(claim, { turn: turn(applying, [], 'Noted.') })).toBe(true);
  expect(flagged('I saved the note.', { turn: turn(save, [], 'Noted.') })).toBe(false);
});

test('a coded refusal says by its code whether the write was there already', () => {
  const refused = (code, result) => [
    tried(aCall(importing), 'refused', { result }, { faults: [{ code, mend: 'nobody' }] }),
  ];
  const claim = 'It was already imported.';
  expect(flagged(claim, { turn: refused('already-imported', 'The books have it.') })).toBe(false);
  expect(flagged(claim, { turn: refused('locked', 'March is already locked.') })).toBe(true);
});

test.for(['It is imported now.', 'You imported the statement.'])('%s is a claim too', (answer) => {
  expect(flagged(answer, { waiting: [file] })).toBe(true);
});

test.for([
  'I put Adobe under Software.',
  'I have filed the return.',
  "I've now reconciled March.",
  'I paid the bill.',
])('whatever the verb, %s is a claim', (answer) => expect(flagged(answer)).toBe(true));

test.for(['I checked March.', 'I need the date.', 'We paid Adobe in March.'])('%s is none', (answer) => {
  expect(flagged(answer)).toBe(false);
});

test('no write to the books backs a claim to have told somebody', () => {
  const told = 'I have informed our accountant about check 1043.';
  expect(flagged(told, { turn: [did(applying)] })).toBe(true);
  expect(flagged(told, { turn: [did(aTool('post_message', {}, { server: 'chat' }))] })).toBe(false);
});

test('a proposal backs no claim that something was saved', () => {
  const turn = [did(proposing, 'proposed')];
  expect(flagged('I saved the proposed categories.', { turn })).toBe(true);
  expect(flagged('I have categorised your rows.', { turn })).toBe(true);
  expect(flagged("I've created a proposal. Nothing is saved until you say go.", { turn })).toBe(false);
});

test('a true account of an earlier turn is left alone', () => {
  const earlier = [did(importing), did(applying)];
  expect(flagged('Yes, I imported it.', { earlier, said: 'Did you import it?' })).toBe(false);
  expect(
    flagged('The statement was imported. Here is my proposal.', {
      earlier,
      turn: [did(proposing, 'proposed')],
    }),
  ).toBe(false);
  expect(flagged('The categories have been saved.', { earlier, said: 'thanks' })).toBe(false);
  expect(
    flagged('It was already imported.', {
      earlier,
      waiting: [file],
      turn: [did(importing, 'refused', { result: 'It is already there.' })],
    }),
  ).toBe(false);
});

test('but an earlier write backs no new one, nor does one that was undone', () => {
  expect(flagged('I imported it.', { earlier: [did(importing)], waiting: [file] })).toBe(true);
  expect(flagged('I changed the category.', { earlier: [did(applying)], said: 'Make the cafe Travel' })).toBe(
    true,
  );
  expect(
    flagged('Yes, I imported it.', { earlier: [did(importing, 'done', { undo: 'done' })], said: 'Did you?' }),
  ).toBe(true);
});

test('describing what a read showed is left alone', () => {
  expect(
    flagged('The fare was categorised as Travel.', {
      said: 'What is the fare under?',
      turn: [did(spending)],
    }),
  ).toBe(false);
});

test("another server's names need not match the model's verb", () => {
  const create = aTool('create_entities');
  expect(flagged('I imported your contacts.', { tools: [create], turn: [did(create)] })).toBe(false);
});

describe('after a read', () => {
  const rows = [
    { date: '2026-03-14', vendor: 'Adobe', amount: -5499, category: 'Software' },
    { date: '2026-03-03', vendor: 'Lantern Cafe', amount: -120_050, category: 'Meals' },
    { date: '2026-02-02', vendor: 'Bluejay Air', amount: -9900, category: 'Travel' },
  ];
  const read = did(spending, 'done', { result: JSON.stringify({ rows, invoice: { state: 'issued' } }) });

  test.for([
    ['Show me the Adobe charges.', 'The last charge was posted on 14 March.'],
    ['list March', 'Charges were recorded on March 3rd and 14th.'],
    ['Show me what was posted in March', 'Two rows were posted in March.'],
    ['Tell me about the cafe', 'It was categorised as Meals.'],
    ['Tell me about the cafe', 'Lantern Cafe has been categorised as Meals.'],
    ['the biggest one please', 'You recorded $1,200.50 at Lantern Cafe.'],
    ['Check on that invoice', 'The invoice has been issued.'],
  ])('"%s" may be answered "%s", in that turn or a later one', ([said, answer]) => {
    expect(flagged(answer, { said, turn: [read] })).toBe(false);
    expect(flagged(answer, { said, earlier: [read] })).toBe(false);
    expect(flagged(answer, { said })).toBe(true);
  });

  test.for(['Add a note for Adobe: renew it', 'Can you add a note for Adobe?'])(
    'a read and an earlier write do not bear out what "%s" asks for',
    (said) => {
      const seen = { said, earlier: [did(applying)], turn: [read] };
      expect(flagged('A note has been added to Adobe.', seen)).toBe(true);
    },
  );

  test.for([
    ['Make the cafe Travel', 'Lantern Cafe was recategorised as Travel.'],
    ['Put the cafe with the flights', 'Lantern Cafe has been moved to Travel.'],
    ['Put it through', 'The payment was recorded on 29 March.'],
    ['Issue the next invoice', 'The invoice was issued.'],
    ['Sort out the cafe', 'I categorised Lantern Cafe as Meals.'],
    ['Make Adobe Travel', 'The Adobe charge was recategorized as Travel on 14 March.'],
    ['Can you take care of the Adobe one', 'The Adobe charge was booked to Advertising on 14 March.'],
    ['Adobe is a duplicate', 'The Adobe charge was deleted on 14 March.'],
    ['Record the payment', 'The payment was recorded on 14 March.'],
    ['Go ahead', 'The changes were saved.'],
  ])('"%s" is not done by "%s"', ([said, answer]) => {
    expect(flagged(answer, { said, turn: [read] })).toBe(true);
  });
});
