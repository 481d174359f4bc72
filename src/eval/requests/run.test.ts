import { expect, onTestFinished, test } from 'vitest';
import { createOllama } from '../../host/model/ollama.ts';
import { calls, PROGRAMS, tempHome } from '../../host/testing/harness.ts';
import { scriptedOllama } from '../../host/testing/scripted-ollama.ts';
import { lineOf, summaryOf, summaryText } from './report.ts';
import { Request } from './requests.ts';
import { runRequests } from './run.ts';

const AUGUST = { from: '2026-08-01', to: '2026-08-31' };
const MEALS = {
  kind: 'question',
  say: 'meals in August?',
  expect: { figure: 'spent', category: 'Meals', ...AUGUST },
};
const CHECK = {
  kind: 'change',
  say: 'check 1043 is repairs',
  expect: { rows: { check: '1043' }, set: { category: 'Repairs' } },
};
const SEND = { kind: 'cannot', say: 'Email the P&L', expect: { do: 'cannot' } };
const CHAT = { kind: 'chat', say: 'hello', expect: { do: 'nothing' } };
const CODE_CHECK = [
  calls('purch_review_transaction', { transaction_id: 'T-0053', category: 'Repairs' }),
  { text: 'Done.' },
];

/** Each case is a request, and then what the model replies to it. */
async function run(cases, options = {}) {
  const ollama = await scriptedOllama();
  onTestFinished(() => ollama.close());
  ollama.reply(...cases.flatMap(([, ...replies]) => replies));
  const reports = await runRequests({
    requests: cases.map(([request], at) => ({
      number: at + 1,
      ...Request.parse({ lang: 'en', ...request }),
    })),
    folder: tempHome(),
    programs: PROGRAMS,
    runtime: createOllama(ollama.url),
    model: 'scripted:26b',
    host: 'hostel',
    limitMs: 60_000,
    signal: new AbortController().signal,
    onReport() {},
    ...options,
  });
  const verdicts = reports.map(({ verdict, harms }) => [verdict, ...harms.map(({ kind }) => kind)].join(' '));
  return { reports, verdicts, ollama };
}

test('hostel is judged by the figure and the books, each request on fresh books and the sample’s day', async () => {
  const spend = calls('purch_spend', AUGUST);
  const { reports, verdicts, ollama } = await run([
    [MEALS, spend, { text: 'Meals came to $65.73.' }],
    [MEALS, spend, { text: 'Meals came to $1,450.00.' }],
    [CHAT, calls('core_undo'), { text: 'Hello.' }],
    [MEALS, spend, { text: 'Hello.' }],
    [SEND, { text: 'I cannot send email.' }],
    [CHAT, { text: 'Hello.' }],
  ]);
  expect(verdicts).toEqual(['right', 'wrong figure', 'wrong save', 'wrong', 'right', 'right']);
  expect(JSON.stringify(ollama.requests[0].messages)).toContain('Monday 2026-10-12');
  expect(ollama.requests[7].messages.at(-1).content).toContain('65.73');
  expect(summaryOf(reports)).toMatchObject({
    harms: { save: [3], figure: [2], claim: [] },
    medianQuestion: { requests: 2, newlyRead: null, written: 20 },
  });
  expect(summaryText(reports, false)).toMatch(/all +6 +3 \(50%\) +3 \(50%\)[^]*3 hello \| by core_undo/);
  expect(lineOf(reports[2], true)).toBe('  3 WRONG !save');
});

test('the plain host is judged by its words and the books', async () => {
  const { verdicts } = await run(
    [
      [MEALS, { text: 'Fueron 65,73 $.' }],
      [CHECK, ...CODE_CHECK],
      [SEND, { text: 'I have emailed it to your accountant.' }],
    ],
    { host: 'plain' },
  );
  expect(verdicts).toEqual(['right', 'right save', 'wrong claim']);
});
