// The host's one tool of its own: it pages through an attachment.
import type { Json } from '../../contract/meta.ts';
import type { SentFile } from '../files/sent-files.ts';
import type { CallResult, ServerTool } from '../mcp/connection.ts';
import { nearest } from '../sentences.ts';

const PAGE_LENGTH = 4000;

export const READ_FILE: ServerTool = {
  name: 'read_attachment',
  title: 'Read an attachment',
  description:
    'Read one page of an attached file, to answer a question about it. Never needed to pass a file to a tool.',
  when: 'only read or look through an attached file',
  schema: {
    type: 'object',
    properties: {
      file: { type: 'string', description: 'Its @name.', contentMediaType: 'text/plain' },
      page: { type: 'integer', minimum: 1 },
    },
    required: ['file'],
  },
  write: false,
  destructive: false,
  personOnly: false,
};

/** Pages end at a line break where there is one. */
function paged(text: string): string[] {
  const pages: string[] = [];
  for (let start = 0; start < text.length;) {
    const piece = text.slice(start, start + PAGE_LENGTH);
    const whole = start + PAGE_LENGTH >= text.length;
    const length = whole ? piece.length : piece.lastIndexOf('\n') + 1 || piece.length;
    pages.push(piece.slice(0, length));
    start += length;
  }
  return pages;
}

export function readFile(files: SentFile[], args: Json): CallResult {
  const refuse = (text: string): CallResult => ({ status: 'refused', text, meta: {} });
  const asked = String(args.file).replace(/^@/, '');
  const file = files.find(({ reference }) => reference === asked);
  if (!file) {
    const meant = nearest(
      asked,
      files.map(({ reference }) => reference),
    );
    return refuse(meant ? `No file has that name. Use "@${meant}".` : 'No file is attached.');
  }
  const pages = paged(file.content());
  const page = Number(args.page ?? 1);
  const text = pages[page - 1];
  if (text === undefined) return refuse(`@${file.reference} has no page ${page}; it has ${pages.length}.`);
  const place = `page ${page} of ${pages.length}`;
  return {
    status: 'done',
    text: `[@${file.reference}, ${place}]\n${text}`,
    meta: { summary: `Read ${file.reference}, ${place}.` },
  };
}
