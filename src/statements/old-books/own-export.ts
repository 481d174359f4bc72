// A file that hostel wrote. Its rows are in some client's books already, so it is no statement.
import type { Contents, KindReader } from '../kinds/kind.ts';

const ROWS = 'Date,Description,Amount,Currency,Account,Vendor,Category,Status,Split,Note,ID';
/** Every report ends in "OWNER · TITLE · ITS DAYS". */
const FOOTER = /^"?[^\n\t]+? · (\p{Lu}[^\n\t·,]+) · [^\n]*\d{4}/mu;
/** These have readers of their own. */
const READ_ELSEWHERE = /^trial balance|^questions|client/i;

export function ownExport({ form, top, text }: Contents): string | undefined {
  if (form === 'pages' || form === 'structured') return undefined;
  if (top[0]?.some(({ cells }) => cells.join() === ROWS)) return 'list of transactions';
  if (text.startsWith('decimal-mark .\n') && text.includes('\naccount Assets  ; type: A\n'))
    return 'journal for hledger';
  const last = text
    .slice(-4000)
    .split(/\n[,;\t]*\n/)
    .at(-1)!;
  const title = last.length < text.length ? FOOTER.exec(last.split('\n', 1)[0]!)?.[1] : undefined;
  return title && !READ_ELSEWHERE.test(title) ? `report “${title}”` : undefined;
}

export const exported: KindReader<null> = {
  hasRows: true,
  recognise(file) {
    const what = ownExport(file);
    return what ? { sure: true, why: `It has the form of hostel’s own ${what}.` } : undefined;
  },
  read: () => ({ data: null, summary: 'Made from books that hostel keeps' }),
};
