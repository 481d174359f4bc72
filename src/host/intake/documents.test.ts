import { expect, onTestFinished, test } from 'vitest';
import { ops } from '../../contract/ops.ts';
import { classicJournal } from '../../statements/testing/old-books.ts';
import { calls, hostOn, startHost, tempHome } from '../testing/harness.ts';
import { monthCsv, writeFolder } from '../testing/two-clients.ts';

const RECEIPT = 'Millrace Flour\nSales receipt\n2025-06-13\nRye, 4 sacks   406.00\nTotal   406.00';
const SLIP = 'Corner Hardware\n2025-06-02\nTotal 18.40\nVISA approved';

function open() {
  const host = hostOn(tempHome(), 'http://127.0.0.1:1');
  onTestFinished(() => host.close());
  const drop = async (files, more = {}) => {
    const paths = [writeFolder(tempHome(), files)];
    return host.run('finish-import', {
      files: await host.run('import-files', { space: 'Acme', paths, ...more }),
    });
  };
  const view = async (tray = { space: 'Acme' }) => {
    await host.run('finish-import', {});
    return ops.intake.reply.parse(await host.run('intake', tray));
  };
  return { host, drop, view };
}

test('a receipt goes in after the statement that it came with, and only once', async () => {
  const { drop } = open();
  const files = [
    ['a.txt', RECEIPT],
    ['june.csv', monthCsv('1101', 6)],
  ];
  expect(await drop(files, { openAccounts: true })).toMatchObject([
    { kind: 'receipt', state: 'imported', text: expect.stringContaining('It is matched to') },
    { kind: 'statement', state: 'imported' },
  ]);
  expect(await drop([files[0]], { openAccounts: true })).toMatchObject([{ state: 'duplicate' }]);
});

test('a kind that is only a guess is asked, and the person may overrule any', async () => {
  const { host, drop, view } = open();
  await drop([['slip.txt', SLIP]], { openAccounts: true });
  const {
    conversation,
    attachments: [card],
    held,
  } = await view();
  expect(card).toMatchObject({ kind: 'receipt', questions: [{ id: 'kind' }] });
  expect(held).toMatchObject([{ ready: false }]);
  const take = () => host.run('take-files', { space: 'Acme', attachments: [card.id] });
  await expect(take()).rejects.toThrow('What kind of file is this?');

  await host.run('reread', { conversation, attachment: card.id, options: { kind: 'receipt' } });
  expect(await take()).toContain('Kept a receipt for $18.40');
  expect(await view()).toMatchObject({ attachments: [], taken: [expect.stringContaining('$18.40')] });

  const [told] = await drop([['june.csv', monthCsv('1101', 6)]], {
    openAccounts: true,
    options: { kind: 'other' },
  });
  expect(told).toMatchObject({ kind: 'other', state: 'waiting' });
});

test('a file that names no client waits until the person says whose it is', async () => {
  const { host, drop, view } = open();
  await drop([['june.csv', monthCsv('1101', 6)]], { openAccounts: true });
  expect(await drop([['a.txt', RECEIPT]], { space: undefined })).toMatchObject([
    { state: 'waiting', space: null },
  ]);
  const { held } = await view({});
  expect(await host.run('take-files', { into: 'Acme', attachments: [held[0].attachment] })).toContain(
    'matched to',
  );
});

test('a journal alone moves in unasked, though a damaged copy came first, and only once', async () => {
  const { drop } = open();
  const send = async (name, text) => (await drop([[name, text]], { openAccounts: true }))[0];
  expect(await send('damaged.csv', classicJournal().replace('83.40', '38.40'))).toMatchObject({
    state: 'waiting',
  });
  expect(await send('journal.csv', classicJournal())).toMatchObject({
    state: 'imported',
    text: expect.stringContaining('to the cent'),
  });
  expect(await send('again.csv', classicJournal())).toMatchObject({ state: 'duplicate' });
});

const REPORT = 'Date,Type,Gross,Fee,Net\n2025-06-16,Payment,100.00,3.00,97.00';

test('a processor’s first report waits for the person, and its next goes in by itself', async () => {
  const { host, drop, view } = open();
  expect(await drop([['june.csv', REPORT]])).toMatchObject([{ kind: 'processor', state: 'waiting' }]);
  const attachments = (await view()).held.map(({ attachment }) => attachment);
  await host.run('take-files', { space: 'Acme', attachments, details: { processor: 'Paylane' } });
  expect(await drop([['july.csv', REPORT.replace('06-16', '07-16')]])).toMatchObject([
    { state: 'imported', text: expect.stringContaining('from Paylane') },
  ]);
});

test('what the person says of a file’s kind and columns holds for the next with its headers', async () => {
  const { drop } = open();
  const odd = (day) => [['odd.csv', `Day,Taken,Kept,Sent\n${day},100.00,2.00,98.00`]];
  const answers = {
    'column-date': 'Day',
    'column-total': 'Taken',
    'column-fee': 'Kept',
    'column-net': 'Sent',
  };
  await drop(odd('2025-06-16'), { openAccounts: true, options: { kind: 'processor', answers } });
  expect(await drop(odd('2025-07-16'))).toMatchObject([{ kind: 'processor', state: 'imported' }]);
});

test('a model that imports a processor’s report as a statement posts it as what it is', async () => {
  const { host, say, attach, ollama, lastTold, events } = await startHost({ connect: { space: 'Acme' } });
  await attach('june.csv', REPORT);
  const turn = await say('import this', calls('purch_import_statement', { text: '@june.csv' }), {
    text: 'Done.',
  });
  expect(ollama.requests[0].messages.at(-1).content).toContain('"@june.csv" is a processor’s report');
  expect(lastTold()).toContain('not a statement');
  expect(turn.receipt).toMatchObject([
    { status: 'done', text: expect.stringContaining('sales $100.00, fees $3.00') },
  ]);
  expect(events.findLast(({ type }) => type === 'call').undo).toBeTruthy();
  const { text } = await host.run('call', { space: 'Acme', tool: 'purch_sources' });
  expect(JSON.parse(text).items).toEqual([]);
});

test('an export of ours says why it stays out', async () => {
  const rows =
    'Date,Description,Amount,Currency,Account,Vendor,Category,Status,Split,Note,ID\n2025-06-13,Flour,-406.00,USD,Checking,,,unreviewed,,,T-0001';
  expect(await open().drop([['rows.csv', rows]], { openAccounts: true })).toMatchObject([
    { kind: 'export', state: 'waiting', text: expect.stringContaining('hostel exported it') },
  ]);
});
