// The chosen model on a short import and a question, as the person would ask them.
import type { TurnEntry } from '../../contract/events.ts';
import { clipped } from '../sentences.ts';
import { loadSettings } from '../store/settings.ts';
import { SAMPLE_SPENT, samplePdf } from './sample.ts';
import { booksOn, sampleRowsIn } from './scratch-books.ts';
import { timed, type Trial, type Visit } from './visit.ts';

const conversation = 'talking';
const SPACE = 'Talking';
const LARGER_MODEL = 'Try a larger model, if this computer has room for one.';

async function say({ scratch, signal, loadAnyway }: Visit, text: string): Promise<[TurnEntry, string]> {
  signal.throwIfAborted();
  signal.addEventListener('abort', () => void scratch.run('stop', { conversation }));
  const [turn, took] = await timed(scratch.run('say', { conversation, text, loadAnyway }));
  if (turn.outcome !== 'answered') throw new Error(turn.text);
  return [turn, took];
}

export const CONVERSATION_TRIALS: Trial[] = [
  {
    name: 'import',
    title: 'The model imports a statement',
    needs: 'schemas',
    async run(visit) {
      const { scratch, model, services } = visit;
      const { guide, thinking } = loadSettings(services.db);
      await scratch.run('connect', { conversation, space: SPACE, model, guide, thinking });
      await scratch.run('attach', { conversation, name: 'march.pdf', base64: await samplePdf() });
      const [{ writes }, took] = await say(visit, 'Import this statement.');
      if (!writes.some(({ status }) => status === 'done'))
        throw new Error(`The model did not import the sample. ${LARGER_MODEL}`);
      await sampleRowsIn(booksOn(scratch, SPACE));
      return `The sample’s rows were in the books after ${took}.`;
    },
  },
  {
    name: 'question',
    title: 'The model answers a question',
    needs: 'import',
    async run(visit) {
      const books = booksOn(visit.scratch, SPACE);
      const rows = (await sampleRowsIn(books)).map(({ id }) => ({
        transaction_id: id,
        category: 'Office supplies',
      }));
      await books.call('purch_review_batch', { rows });
      const [{ text, receipt }, took] = await say(visit, 'How much did I spend in total?');
      if (!text.includes(SAMPLE_SPENT))
        throw new Error(
          `The total is $${SAMPLE_SPENT}, and the model said “${clipped(text, 200)}” ${LARGER_MODEL}`,
        );
      const source = receipt.some(({ status }) => status === 'read')
        ? 'from the books'
        : 'from memory, without looking it up,';
      return `It gave the right total ${source} in ${took}.`;
    },
  },
];
