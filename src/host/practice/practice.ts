// The ops of the practice.
import { typedBooks } from '../../contract/books.ts';
import type { Chart } from '../../contract/conversation.ts';
import type { Handlers, OpArguments } from '../../contract/ops.ts';
import type { Found, practiceOps } from '../../contract/practice.ts';
import { callAsPerson } from '../ops/by-hand.ts';
import { discardNewBooks } from '../ops/remove-books.ts';
import type { Services } from '../services.ts';
import { fileOfSpace, isNewSpace, listSpaces, spaceName } from '../spaces.ts';
import type { Turns } from '../turn/running-turns.ts';
import { createBoard } from './board.ts';
import { renameClient } from './rename.ts';
import { survey } from './survey.ts';

export function createPractice(home: string, program: string, services: Services, turns: Turns) {
  const board = createBoard(home, services.db, program);
  let searching = new AbortController();

  const booksOf = (space: string, chart?: Chart) =>
    typedBooks((tool, input) => callAsPerson(home, services, { space, chart, tool, arguments: input }));

  /** Calling books that are not there would make them. */
  function known(space: string): string {
    if (isNewSpace(home, space)) throw new Error(`There is no client named "${space}".`);
    return spaceName(home, space);
  }

  async function addClient({ space: wanted, details, chart, trade, chartOf }: OpArguments<'add-client'>) {
    const space = spaceName(home, wanted);
    if (chartOf && (trade ?? chart))
      throw new Error('Choose a chart, or a client to copy one from, not both.');
    const source = chartOf === undefined ? undefined : booksOf(known(chartOf));
    const copied = await source?.read('gl_chart_to_copy');
    const isHousehold = (await source?.read('core_schema'))?.chart === 'household';
    if (!isNewSpace(home, space)) throw new Error(`There is already a client named ${space}.`);
    const books = booksOf(space, isHousehold ? 'household' : chart);
    try {
      await books.read('gl_client');
      if (copied ?? trade) await books.call('gl_start_chart', copied ?? { trade });
      if (Object.values(details ?? {}).some(Boolean)) await books.call('gl_set_client', details);
    } catch (error) {
      await discardNewBooks(home, services.pool, space);
      throw error;
    }
    return space;
  }

  async function findInAll(q: string): Promise<Found[]> {
    searching.abort();
    const { signal } = (searching = new AbortController());
    const spaces = listSpaces(home).filter((space) => !board.isArchived(space));
    const files = spaces.map((space) => fileOfSpace(home, space));
    const answers = await Array.fromAsync(
      survey(program, { tool: 'gl_find', arguments: { q }, files }, signal),
    );
    if (signal.aborted) throw new Error('A later search took the place of this one.');
    return answers.flatMap(({ result: found }, at) =>
      found && Object.values(found).flat().length > 0 ? { space: spaces[at]!, found } : [],
    );
  }

  const handlers: Pick<Handlers, keyof typeof practiceOps> = {
    clients: ({ early }) => (early ? board.early() : board.current()),
    client: async ({ space }) => board.note(known(space), await booksOf(space).read('gl_standing')),
    'add-client': addClient,
    'rename-client': ({ space, to }) => renameClient(home, services, turns, known(space), to),
    find: async ({ text: q, space }) =>
      space ? [{ space: known(space), found: await booksOf(space).read('gl_find', { q }) }] : findInAll(q),
  };
  return { handlers, close: () => (searching.abort(), board.close()) };
}
