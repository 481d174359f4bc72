// A small scripted model, on real books that hold one statement.
import type { Json } from '../../contract/meta.ts';
import { cardText } from './card-statement.ts';
import { startHost } from './harness.ts';

export const json = (value: Json) => ({ text: JSON.stringify(value), verbatim: true });
/** A reply that comes with odds, as from a real runtime. */
export const sure = (value: Json) => ({ ...json(value), isSure: true });

export async function withBooks(connect: { modules?: string[]; servers?: string[] } = {}) {
  const app = await startHost({ script: { parameters: 3e9 }, connect: { space: 'shop', ...connect } });
  await app.attach('card.csv', cardText(1, 5));
  const which = connect.servers ? [json({ it_is: 'answer' })] : [];
  await app.say('here', ...which, json({ import: { text: '@card.csv' } }));
  const call = async (tool: string, args?: Json) =>
    JSON.parse((await app.host.run('call', { space: 'shop', tool, arguments: args })).text) as Json;
  const rows = async () => (await call('purch_transactions')).items;
  return { ...app, call, rows, lastCall: () => app.events.findLast(({ type }) => type === 'call') };
}
