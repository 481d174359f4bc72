// Keeps the secrets in a server's entry out of everything that is shown or stored.
import { HIDDEN, type ServerEntry } from '../../contract/servers.ts';
import { mapStrings, stringsIn, type Path } from '../json.ts';

const SECRET_NAME = /key|token|secret|passw|credential|auth|cookie|(^|_)pat$/i;
/** Hiding anything shorter in free text would hit ordinary words. */
const SHORTEST = 8;

function secretsInUrl(text: string): string[] {
  const url = /^\w+:\/\//.test(text) ? URL.parse(text) : null;
  if (!url) return [];
  const pairs = url.search
    .slice(1)
    .split('&')
    .map((pair) => pair.split(/=(.*)/));
  return [
    url.password,
    ...pairs.flatMap(([name = '', value = '']) => (SECRET_NAME.test(name) ? value : [])),
    // Some services put the key in the path.
    ...url.pathname.split('/').filter((step) => /^(?=.*\d)[\w=-]{16,}$/.test(step)),
  ];
}

/** `--api-key VALUE`, `--token=VALUE` and `Authorization: Bearer VALUE`. */
function secretsInArguments(args: string[]): string[] {
  return args.flatMap((arg, at) => {
    const [, name = '', value = ''] = /^([\w-]+)[=:]\s*(?:Bearer )?(.+)$/.exec(arg) ?? [];
    if (SECRET_NAME.test(name)) return value;
    const flag = args[at - 1] ?? '';
    return /^--[\w-]+$/.test(flag) && SECRET_NAME.test(flag) && !arg.startsWith('-')
      ? arg
      : secretsInUrl(arg);
  });
}

const isWhollySecret = ([field, name]: Path) =>
  field === 'headers' || ((field === 'env' || field === 'oauth') && SECRET_NAME.test(String(name)));

export function secretsOf(entry: ServerEntry): string[] {
  return stringsIn(entry)
    .flatMap(({ text, path }) => {
      // Every header is hidden in a form, but in a result `application/json` is no secret.
      if (!isWhollySecret(path) || !SECRET_NAME.test(String(path[1]))) return secretsInUrl(text);
      return [text, text.replace(/^(Bearer|Basic|Token) /i, '')];
    })
    .concat('command' in entry ? secretsInArguments(entry.args ?? []) : []);
}

export const hide = (text: string, secrets: string[]): string =>
  secrets
    .filter((secret) => secret.length >= SHORTEST)
    .sort((a, b) => b.length - a.length)
    .reduce((shown, secret) => shown.replaceAll(secret, HIDDEN), text);

export function withSecretsHidden(entry: ServerEntry): ServerEntry {
  const secrets = secretsOf(entry);
  return mapStrings(entry, (text, path) =>
    isWhollySecret(path) ? HIDDEN : hide(text, secrets),
  ) as ServerEntry;
}

const originOf = (entry: ServerEntry) => ('url' in entry ? new URL(entry.url).origin : '');

/** An edited entry with what was hidden put back. A key never follows its server to another host. */
export function withSecretsRestored(edited: ServerEntry, saved: ServerEntry | undefined): ServerEntry {
  const kept = saved && originOf(saved) === originOf(edited) ? saved : undefined;
  const originals = kept ? stringsIn(kept) : [];
  const shown = kept ? stringsIn(withSecretsHidden(kept)) : [];
  // Arguments may have moved, so they are matched in order.
  const placeOf = (path: Path) => path.filter((step) => typeof step === 'string').join(' ');
  return mapStrings(edited, (text, path) => {
    if (!text.includes(HIDDEN)) return text;
    const at = shown.findIndex((was) => was.text === text && placeOf(was.path) === placeOf(path));
    if (at < 0) throw new Error(`Enter the hidden value in "${placeOf(path)}" again.`);
    shown.splice(at, 1);
    return originals.splice(at, 1)[0]?.text;
  }) as ServerEntry;
}
