// Tells a file's format from its contents, and reads those that have no pages. Parsers load when first needed.
import { isUtf8 } from 'node:buffer';
import { identify, type Opened } from './kinds/identify.ts';
import { isForm, isReply } from './kinds/reply-format.ts';
import { ReadError } from './read-error.ts';
import { openText } from './read-text.ts';
import type { Reading, ReadOptions, Statement } from './statement.ts';
import { withAccount } from './with-account.ts';

export type Container = 'pdf' | 'picture' | 'heic' | 'workbook' | 'text';

const SIGNATURES: [Container, RegExp][] = [
  ['picture', /^(89504e47|ffd8ff|52494646.{8}57454250)/],
  ['heic', /^.{8}66747970(68656963|68656978|6d696631|6d736631)/],
  ['workbook', /^(504b0304|d0cf11e0|090[0248]..00)/],
];

export function containerOf(bytes: Uint8Array): Container {
  const head = Buffer.from(bytes.subarray(0, 1024));
  const start = head.toString('hex', 0, 12);
  return (
    SIGNATURES.find(([, pattern]) => pattern.test(start))?.[0] ??
    (/(^|\n|\W\W)%PDF-\d/.test(head.toString('latin1')) ? 'pdf' : 'text')
  );
}

async function decoded(bytes: Uint8Array): Promise<string> {
  const encoding =
    isUtf8(bytes) && !bytes.includes(0)
      ? 'utf-8'
      : (await import('chardet')).detect(bytes.subarray(0, 1 << 18));
  return new TextDecoder(encoding ?? 'windows-1252').decode(bytes);
}

async function open(bytes: Uint8Array, options: ReadOptions): Promise<Opened> {
  if (containerOf(bytes) === 'workbook')
    return (await import('./formats/workbook.ts')).openWorkbook(bytes, options);
  const text = (await decoded(bytes)).replace(/\r+\n?/g, '\n');
  const head = text.slice(0, 4000);
  if (!text.trim()) throw new ReadError('refused', 'The file is empty.');
  if (head.replace(/[\P{Cc}\s]/gu, '').length > head.length / 20)
    throw new ReadError('refused', 'The file is damaged, or is not a PDF, a picture, a spreadsheet or text.');

  // A client's words may look like any format.
  if (isReply(text) || isForm(text)) return openText(text, options);

  const structured = (read: Pick<Reading, 'statements' | 'reasons'>): Opened => ({
    form: 'structured',
    text,
    asStatement: () => ({ questions: [], text, pages: 0, ...read }),
  });
  const stated = (format: string, statements: Statement[]) =>
    structured({
      statements,
      ...(options.explain && {
        reasons: [`It is ${format} file, whose fields state each date, amount, sign and balance.`],
      }),
    });
  if (/<OFX[\s>]/i.test(head)) return structured((await import('./formats/ofx.ts')).readOfx(text, options));
  if (/<(\w+:)?BkToCstmr/.test(head))
    return stated('a CAMT.053', (await import('./formats/camt.ts')).readCamt(text, options));
  if (/(^|@@):25:/m.test(head) && /(^|@@):6[01][FM]?:/m.test(head))
    return stated('an MT940', (await import('./formats/mt940.ts')).readMt940(text, options));
  if (/^\s*!(Type:|Account|Option:)/i.test(head))
    return structured((await import('./formats/qif.ts')).readQif(text, options));
  if (/^\s*</.test(head) && /<(table|Workbook)\b/i.test(text))
    return (await import('./formats/workbook.ts')).openWorkbook(text, options);
  return openText(text, { ...options, account: undefined });
}

/** Reads any file but a PDF or a picture. Throws a `ReadError` on what it must refuse. */
export const readBytes = async (bytes: Uint8Array, options: ReadOptions): Promise<Reading> =>
  withAccount(identify(await open(bytes, options), options), options);
