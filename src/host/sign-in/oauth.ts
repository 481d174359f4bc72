// The exchanges with an authorisation server: the first grant, its renewal and its revocation.
import {
  auth,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  OAuthError,
  refreshAuthorization,
  selectClientAuthMethod,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type OAuthTokens,
} from '@modelcontextprotocol/client';
import type { UrlEntry } from '../../contract/servers.ts';
import { isLoopback } from '../loopback.ts';
import { listenForRedirect } from './redirect.ts';

const REQUEST_MS = 20_000;

/** What a sign-in leaves in the secret store. */
export interface Grant {
  client: OAuthClientInformationMixed;
  tokens: OAuthTokens;
  discovery: OAuthDiscoveryState;
  scope?: string;
}

/** What a server said when it turned a request down. */
export interface Challenge {
  resourceMetadataUrl?: URL;
  scope?: string;
}

function requireSafe(address: string | URL): void {
  const { protocol, href, host } = new URL(address);
  if (protocol !== 'https:' && !(protocol === 'http:' && isLoopback(href)))
    throw new Error(`${protocol}//${host} is not a secure address`);
}

/**
 * In place of the SDK's check that the issuer is the very address that was asked, which shuts out servers of
 * revision 2025-03-26 whose issuer has a path. Such a server is asked at its bare origin. None may speak for
 * another origin, nor one that was asked at a path for another path, which may be another tenant's.
 */
function withOwnIssuer(discovery: OAuthDiscoveryState): OAuthDiscoveryState {
  const issuer = discovery.authorizationServerMetadata?.issuer;
  if (issuer === undefined) return discovery;
  const [asked, named] = [new URL(discovery.authorizationServerUrl), URL.parse(issuer)];
  const pathOf = ({ pathname }: URL) => pathname.replace(/\/$/, '');
  if (named?.origin !== asked.origin || (pathOf(asked) && pathOf(asked) !== pathOf(named)))
    throw new Error(`${asked.origin} names another server as its issuer`);
  return discovery;
}

/** None of the server's own headers go with it, since the authorisation server may be someone else's. */
const fetchFor =
  (signal?: AbortSignal) =>
  async (url: string | URL, init?: RequestInit): Promise<Response> => {
    requireSafe(url);
    return fetch(url, {
      ...init,
      signal: AbortSignal.any([AbortSignal.timeout(REQUEST_MS), ...(signal ? [signal] : [])]),
    });
  };

/** Undefined where signing in would not help, as with a server that wants a key. */
export async function challengeIn(
  response: Response,
  { url, headers = {} }: UrlEntry,
): Promise<Challenge | undefined> {
  const { resourceMetadataUrl, scope, error } = extractWWWAuthenticateParams(response);
  const ownKey = Object.keys(headers).some((name) => name.toLowerCase() === 'authorization');
  if (ownKey || (response.status === 403 && error !== 'insufficient_scope')) return undefined;
  if (resourceMetadataUrl || response.status === 403) return { resourceMetadataUrl, scope };
  const found = await discoverOAuthServerInfo(url, {
    fetchFn: fetchFor(),
    skipIssuerMetadataValidation: true,
  }).catch(() => undefined);
  return found?.authorizationServerMetadata && { scope };
}

/** Registers afresh each time, since the redirect's port is new each time. */
export async function authorize(
  { url: serverUrl, oauth }: UrlEntry,
  challenge: Challenge,
  openBrowser: (url: string) => void,
  signal: AbortSignal,
): Promise<Grant> {
  const redirect = await listenForRedirect(signal);
  const grant: Partial<Grant> = {
    client: oauth?.clientId ? { client_id: oauth.clientId, client_secret: oauth.clientSecret } : undefined,
  };
  let verifier = '';
  const provider: OAuthClientProvider = {
    redirectUrl: redirect.url,
    clientMetadata: {
      client_name: 'hostel',
      redirect_uris: [redirect.url],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    state: () => redirect.state,
    // A client from servers.json names no issuer, about which the SDK would print a warning.
    clientInformation: (from) => grant.client && { issuer: from?.issuer, ...grant.client },
    saveClientInformation: (client) => void (grant.client = client),
    tokens: () => undefined,
    saveTokens: (tokens) => void (grant.tokens = tokens),
    discoveryState: () => grant.discovery,
    saveDiscoveryState: (discovery) => void (grant.discovery = withOwnIssuer(discovery)),
    codeVerifier: () => verifier,
    saveCodeVerifier: (made) => void (verifier = made),
    redirectToAuthorization(url) {
      requireSafe(url);
      signal.throwIfAborted();
      grant.scope = url.searchParams.get('scope') ?? undefined;
      openBrowser(url.href);
    },
  };
  try {
    const options = {
      serverUrl,
      ...challenge,
      fetchFn: fetchFor(signal),
      skipIssuerMetadataValidation: true,
    };
    await auth(provider, options);
    await auth(provider, { ...options, ...(await redirect.answer) });
  } finally {
    redirect.close();
  }
  const { client, tokens, discovery, scope } = grant;
  if (!client || !tokens || !discovery) throw new Error('the server gave no token');
  return { client, tokens, discovery, scope };
}

/** Undefined when the server will not renew it. Some say so with a 500, so any answer of theirs counts. */
export async function refresh(grant: Grant): Promise<Grant | undefined> {
  const { client, tokens, discovery } = grant;
  if (!tokens.refresh_token) return undefined;
  try {
    const renewed = await refreshAuthorization(discovery.authorizationServerUrl, {
      metadata: discovery.authorizationServerMetadata,
      clientInformation: client,
      refreshToken: tokens.refresh_token,
      resource: discovery.resourceMetadata?.resource,
      fetchFn: fetchFor(),
    });
    return { ...grant, tokens: renewed };
  } catch (error) {
    if (error instanceof OAuthError) return undefined;
    throw error;
  }
}

/** Both tokens, since a server may forget only the one that it is sent. Says whether it took them. */
export async function revoke({ client, tokens, discovery }: Grant): Promise<boolean> {
  const metadata = discovery.authorizationServerMetadata;
  const endpoint = metadata && 'revocation_endpoint' in metadata && metadata.revocation_endpoint;
  if (typeof endpoint !== 'string') return false;
  const { client_id, client_secret } = client;
  const method = selectClientAuthMethod(client, metadata?.token_endpoint_auth_methods_supported ?? []);
  const send = (kind: 'refresh_token' | 'access_token') => {
    const token = tokens[kind];
    if (!token) return true;
    const body = new URLSearchParams({ token, token_type_hint: kind, client_id });
    const headers = new Headers();
    if (method === 'client_secret_basic')
      headers.set('authorization', `Basic ${btoa(`${client_id}:${client_secret}`)}`);
    else if (client_secret) body.set('client_secret', client_secret);
    return fetchFor()(endpoint, { method: 'POST', headers, body, redirect: 'manual' }).then(
      ({ ok }) => ok,
      () => false,
    );
  };
  return [await send('refresh_token'), await send('access_token')].every(Boolean);
}
