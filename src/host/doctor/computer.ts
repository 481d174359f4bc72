// The checks that need no model.
import { randomUUID } from 'node:crypto';
import { gigabytes } from '../rules/room-and-memory/memory.ts';
import { isSample, SAMPLE_CSV, samplePdf } from './sample.ts';
import { booksOn, sampleRowsIn } from './scratch-books.ts';
import { REINSTALL, timed, type ScratchHost, type Trial } from './visit.ts';

const conversation = 'reading';
const SPACE = 'Storing';

async function attach(scratch: ScratchHost, name: string, base64: string) {
  await scratch.run('connect', { conversation, model: 'none' });
  const card = await scratch.run('attach', { conversation, name, base64 });
  if (card.state !== 'ready') throw new Error(card.problem);
  return { conversation, attachment: card.id };
}

async function readSample(scratch: ScratchHost, name: string, base64: string): Promise<string> {
  const [file, took] = await timed(attach(scratch, name, base64));
  const rows = await scratch.run('rows', { ...file, statement: 0 }).catch(() => []);
  if (!isSample(rows)) throw new Error('The sample was read wrongly.');
  return `A sample statement was read correctly in ${took}.`;
}

export const COMPUTER_TRIALS: Trial[] = [
  {
    name: 'text-pdf',
    title: 'Reading a PDF',
    remedy: REINSTALL,
    run: async ({ scratch }) => readSample(scratch, 'sample.pdf', await samplePdf()),
  },
  {
    name: 'scan',
    title: 'Reading a scan',
    needs: 'text-pdf',
    remedy: REINSTALL,
    async run({ scratch }) {
      const file = await attach(scratch, 'drawn.pdf', await samplePdf());
      const [, picture = ''] = (await scratch.run('page', { ...file, page: 1 })).split(',');
      return readSample(scratch, 'scan.png', picture);
    },
  },
  {
    name: 'books',
    title: 'Keeping books',
    remedy: `Check that the disk has room. ${REINSTALL}`,
    async run({ scratch }) {
      const books = booksOn(scratch, SPACE);
      const [, took] = await timed(
        books.call('purch_import_statement', { text: SAMPLE_CSV, account: 'Checking' }),
      );
      await sampleRowsIn(books);
      return `New books were made in SQLite, and gave back the rows that went in, in ${took}.`;
    },
  },
  {
    name: 'keyring',
    title: 'Keeping sign-ins',
    remedy: 'Unlock the keychain, and allow hostel to use it. Only sign-ins to other servers need it.',
    async run({ services: { secrets } }) {
      if (!(await secrets.isSealed()))
        return {
          skipped:
            'No keyring is in use here, so sign-ins are kept in files that only you can read. The command never uses one.',
        };
      const [key, secret] = [randomUUID(), randomUUID()];
      await secrets.set(key, secret);
      const kept = await secrets.get(key).finally(() => secrets.delete(key));
      if (kept !== secret) throw new Error('The keyring did not give back what it had sealed.');
      return 'The keyring sealed a secret, and opened it again.';
    },
  },
  {
    name: 'memory',
    title: 'Memory',
    async run({ services }) {
      const { available, pressure } = await services.sampleMemory().catch(() => {
        throw new Error('The memory could not be read, so no model will be loaded. Send us this report.');
      });
      const found = `${gigabytes(available)} is free, and memory pressure is`;
      if (pressure === 'normal') return `${found} normal.`;
      throw new Error(`${found} ${pressure === 'critical' ? 'critical' : 'high'}. Close other apps.`);
    },
  },
];
