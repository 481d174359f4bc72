// Stands in for saybooks.io on loopback: the SDK's OAuth router, rotating refresh tokens, and one space for each token.
import { randomUUID } from 'node:crypto';
import { InvalidTokenError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js';
import type { OAuthServerProvider } from '@modelcontextprotocol/sdk/server/auth/provider.js';
import {
  getOAuthProtectedResourceMetadataUrl,
  mcpAuthRouter,
} from '@modelcontextprotocol/sdk/server/auth/router.js';
import type { OAuthClientInformationFull } from '@modelcontextprotocol/sdk/shared/auth.js';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';
import { listen, serveStateless } from '../../mcp/testing/web-servers.ts';

const READS = ['core_search', 'purch_vocabulary', 'purch_spend', 'purch_sources'];
const WRITES = ['purch_import_statement', 'purch_review_batch', 'core_reset_workspace'];
const OTHERS = Array.from({ length: 128 }, (_, index) => `loan_report_${index + 1}`);

const TOOLS = [...READS, ...WRITES, ...OTHERS].map((name): Tool => ({
  name,
  description: `What ${name} does, and the rules for using it.`,
  annotations: { readOnlyHint: !WRITES.includes(name) },
  inputSchema: { type: 'object', properties: { text: { type: 'string' } } },
}));

/** `serve` answers those who are signed in, in place of the books. */
export async function hostedBooks(serve?: express.RequestHandler) {
  const app = express();
  const { origin, host, close } = await listen(app);
  const clients = new Map<string, OAuthClientInformationFull>();
  const challenges = new Map<string, string>();
  /** Each live code and token, with the space that it opens. */
  const live = new Map<string, string>();
  const state = { issuer: `${origin}/`, space: 'Acme', consent: true, refreshes: 0, issued: [] as string[] };

  function mint(prefix: string, space: string): string {
    const secret = `${prefix}-${randomUUID()}`;
    live.set(secret, space);
    state.issued.push(secret);
    return secret;
  }

  async function trade(secret: string) {
    const space = live.get(secret);
    // A plain error, which the router sends as a 500 and not as `invalid_grant`.
    if (!space) throw new Error('It is unknown, or was used before.');
    live.delete(secret);
    return { token_type: 'bearer', access_token: mint('at', space), refresh_token: mint('rt', space) };
  }

  const provider: OAuthServerProvider = {
    clientsStore: {
      getClient: (id) => clients.get(id),
      registerClient(given) {
        const client = { ...given, client_id: `c-${randomUUID()}` };
        clients.set(client.client_id, client);
        return client;
      },
    },
    async authorize(_, { redirectUri, codeChallenge, state: echoed = '' }, response) {
      const code = state.consent && mint('code', state.space);
      if (code) challenges.set(code, codeChallenge);
      const answer = new URLSearchParams({
        state: echoed,
        iss: state.issuer,
        ...(code ? { code } : { error: 'access_denied' }),
      });
      response.redirect(`${redirectUri}?${answer.toString()}`);
    },
    challengeForAuthorizationCode: async (_, code) => challenges.get(code) ?? '',
    exchangeAuthorizationCode: (_, code) => trade(code),
    exchangeRefreshToken: (_, token) => (state.refreshes++, trade(token)),
    async verifyAccessToken(token) {
      if (!live.has(token)) throw new InvalidTokenError('It has expired.');
      return { token, clientId: '', scopes: ['books'], expiresAt: Date.now() / 1000 + 3600 };
    },
    revokeToken: async (_, { token }) => void live.delete(token),
  };

  const url = new URL('/mcp', origin);
  app.use(
    mcpAuthRouter({
      provider,
      issuerUrl: new URL(origin),
      resourceServerUrl: url,
      scopesSupported: ['books'],
    }),
  );
  const guard = requireBearerAuth({
    verifier: provider,
    resourceMetadataUrl: getOAuthProtectedResourceMetadataUrl(url),
  });
  app.post('/mcp', guard, express.json(), (request, response, next) => {
    if (serve) return serve(request, response, next);
    const space = live.get(request.auth?.token ?? '');
    return serveStateless(request, response, {
      tools: TOOLS,
      instructions: `You are in the space ${space}.`,
      call: (name) => ({ text: `${name} in ${space}` }),
    });
  });

  /** Ends the access tokens (`at`) or the refresh tokens (`rt`). */
  const expire = (prefix: 'at' | 'rt') =>
    live.forEach((_, secret) => secret.startsWith(prefix) && live.delete(secret));
  return { url: url.href, host, close, state, live, expire };
}
