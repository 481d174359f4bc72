// One process for each space of books and each server, started when first needed and again after a crash.
import type { Chart } from '../../contract/conversation.ts';
import { spaceName } from '../spaces.ts';
import { booksLaunch } from './books-launch.ts';
import { connect, type Connection } from './connection.ts';
import { serverLaunch } from './servers-file.ts';

export interface Pool {
  books(space: string, chart?: Chart): Promise<Connection>;
  server(name: string): Promise<Connection>;
  close(): Promise<void>;
}

export interface PoolOptions {
  home: string;
  booksProgram: string;
  onCommit: (space: string) => void;
  timeoutMs?: number;
}

export function createPool({ home, booksProgram, onCommit, timeoutMs }: PoolOptions): Pool {
  const connections = new Map<string, Promise<Connection>>();
  let closed = false;

  function running(key: string, start: () => Promise<Connection>): Promise<Connection> {
    const restart = () => (closed ? Promise.reject(new Error('hostel is closing.')) : start());
    const earlier = connections.get(key) ?? Promise.resolve(undefined);
    const current = earlier.then((connection) => (connection?.open ? connection : restart()), restart);
    connections.set(key, current);
    return current;
  }

  return {
    async books(name, chart) {
      const space = spaceName(home, name);
      const launch = () => booksLaunch(home, booksProgram, { space, chart, modules: 'all' });
      return running(`books ${space.toLowerCase()}`, () =>
        connect(`The books "${space}"`, launch(), { timeoutMs, onCommit: () => onCommit(space) }),
      );
    },
    server: (name) =>
      running(`server ${name}`, () =>
        connect(`The server "${name}"`, serverLaunch(home, name), { timeoutMs }),
      ),
    async close() {
      closed = true;
      await Promise.allSettled(
        [...connections.values()].map(async (connection) => (await connection).close()),
      );
    },
  };
}
