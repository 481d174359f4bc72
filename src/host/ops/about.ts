import manifest from '../../../package.json' with { type: 'json' };
import type { OpReply } from '../../contract/ops.ts';
import { messageOf } from '../sentences.ts';
import type { Services } from '../services.ts';
import { bundledCatalogue } from './bundled-catalogue.ts';
import { listServers } from './servers.ts';

/** Defined by the build. */
declare const BOOKS_COMMIT: string | null | undefined;

export async function about(
  home: string,
  booksProgram: string,
  services: Services,
): Promise<OpReply<'about'>> {
  const signedIn = (await listServers(home, services)).servers.filter(
    ({ preset, signIn, entry }) => preset === 'saybooks' && signIn === 'signed-in' && !entry?.disabled,
  );
  const ours = signedIn.length ? (await bundledCatalogue(home, booksProgram)).tools : [];
  const hosted = signedIn.map(async ({ name: server }) => {
    try {
      const { tools } = await (await services.pool.server(server)).catalogue();
      return {
        server,
        lacking: tools.map(({ name }) => name).filter((name) => !ours.some((tool) => tool.name === name)),
      };
    } catch (error) {
      return { server, lacking: [], problem: messageOf(error) };
    }
  });
  return {
    version: manifest.version,
    booksCommit: typeof BOOKS_COMMIT === 'string' ? BOOKS_COMMIT : null,
    hosted: await Promise.all(hosted),
  };
}
