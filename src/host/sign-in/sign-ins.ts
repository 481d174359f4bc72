// Who is signed in where. A sign-in belongs to one entry of servers.json, since a token may open only one space.
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import type { Event } from '../../contract/events.ts';
import type { Server, UrlEntry } from '../../contract/servers.ts';
import { parseJson } from '../json.ts';
import { Trouble } from '../mcp/diagnosis.ts';
import type { Credentials } from '../mcp/http.ts';
import { clipped, messageOf } from '../sentences.ts';
import { authorize, challengeIn, refresh, revoke, type Challenge, type Grant } from './oauth.ts';
import { secretPath, type SecretStore } from './secret-store.ts';

const SIGN_IN_MS = 10 * 60_000;
/** Long enough to outlast another holder's slowest request. */
const LOCK = { realpath: false, retries: { retries: 600, factor: 1, minTimeout: 100 }, onCompromised() {} };

export interface SignInOptions {
  home: string;
  secrets: SecretStore;
  emit: (event: Event) => void;
  timeoutMs?: number;
}

export type SignIns = ReturnType<typeof createSignIns>;

/** With the address in it, a token is never sent to a server that has only taken the name. */
const keyOf = (name: string, { url }: UrlEntry) => JSON.stringify(['sign-in', name, url]);

/** A wider scope is asked for on top of the one that was held. */
const joinScopes = (held = '', wanted?: string) =>
  wanted && [...new Set(`${held} ${wanted}`.trim().split(/\s+/))].join(' ');

export function createSignIns({ home, secrets, emit, timeoutMs = SIGN_IN_MS }: SignInOptions) {
  /** Each with the token that met it. It is out of date once there is another, whichever process got that. */
  const challenges = new Map<string, Challenge & { refused?: string }>();
  const waiting = new Map<string, AbortController>();
  const underWay = new Set<Promise<unknown>>();
  const load = async (key: string) => parseJson((await secrets.get(key)) ?? '') as Grant | undefined;
  const tokenOf = async (key: string) => (await load(key))?.tokens.access_token;
  const isChallenged = (key: string, token?: string) =>
    challenges.has(key) && challenges.get(key)?.refused === token;
  const changed = () => emit({ type: 'servers' });

  /** One change at a time across processes: a rotating refresh token that is used twice ends the sign-in. */
  function alone<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const path = secretPath(home, key);
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const done = lock(path, LOCK).then((release) => work().finally(release));
    underWay.add(done);
    return done.finally(() => underWay.delete(done));
  }

  async function renew(key: string, stale: string): Promise<string | undefined> {
    const grant = await load(key);
    // Whoever held the lock before may have renewed it.
    if (grant?.tokens.access_token !== stale) return grant?.tokens.access_token;
    const renewed = await refresh(grant).catch((error: unknown) => {
      throw new Trouble('unreachable', `could not renew its sign-in: ${messageOf(error)}.`);
    });
    if (!renewed) return undefined;
    await secrets.set(key, JSON.stringify(renewed));
    if (challenges.delete(key)) changed();
    return renewed.tokens.access_token;
  }

  function cancel(name?: string): void {
    for (const [server, stop] of waiting)
      if ((name ?? server) === server) stop.abort(new Error('it was cancelled'));
  }

  return {
    cancel,

    async state(name: string, entry: UrlEntry): Promise<Server['signIn']> {
      const token = await tokenOf(keyOf(name, entry));
      if (waiting.has(name)) return 'waiting';
      if (isChallenged(keyOf(name, entry), token)) return 'needed';
      return token ? 'signed-in' : 'none';
    },

    credentials(name: string, entry: UrlEntry): Credentials {
      const key = keyOf(name, entry);
      return {
        token: () => tokenOf(key),
        renew: (stale) => alone(key, () => renew(key, stale)),
        async challenged(response) {
          const challenge = await challengeIn(response, entry);
          if (!challenge) return false;
          const refused = await tokenOf(key);
          const known = isChallenged(key, refused);
          challenges.set(key, { ...challenge, refused });
          if (!known) changed();
          return true;
        },
      };
    },

    /** `knock` tries the server first, whose refusal says where to sign in. */
    async signIn(name: string, entry: UrlEntry, knock: () => Promise<unknown>): Promise<void> {
      if (waiting.has(name)) throw new Error(`A sign-in to "${name}" is already waiting in your browser.`);
      const key = keyOf(name, entry);
      const stop = new AbortController();
      const clock = setTimeout(() => stop.abort(new Error('it was not finished in time')), timeoutMs);
      waiting.set(name, stop);
      changed();
      try {
        if (!challenges.has(key)) await Promise.race([knock(), once(stop.signal, 'abort')]);
        const { resourceMetadataUrl, scope } = challenges.get(key) ?? {};
        const challenge = { resourceMetadataUrl, scope: joinScopes((await load(key))?.scope, scope) };
        const open = (url: string) => emit({ type: 'authorize', server: name, url });
        const grant = await authorize(entry, challenge, open, stop.signal);
        await alone(key, async () => {
          const replaced = await load(key);
          await secrets.set(key, JSON.stringify(grant));
          if (replaced && replaced.client.client_id !== grant.client.client_id) await revoke(replaced);
        });
        challenges.delete(key);
      } catch (error) {
        const why = clipped(messageOf(stop.signal.reason ?? error), 300).replace(/\.$/, '');
        throw new Error(`The sign-in to "${name}" did not go through: ${why}.`, { cause: error });
      } finally {
        clearTimeout(clock);
        waiting.delete(name);
        changed();
      }
    },

    /** Says whether nothing is left that the server would accept. */
    async signOut(name: string, entry: UrlEntry): Promise<boolean> {
      const key = keyOf(name, entry);
      cancel(name);
      return alone(key, async () => {
        const grant = await load(key);
        await secrets.delete(key);
        changed();
        return !grant || revoke(grant);
      });
    },

    /** A renewal that is cut short would lose the only good token. */
    async close(): Promise<void> {
      cancel();
      await Promise.allSettled(underWay);
    },
  };
}
