// QuickBooks Desktop's own format. A line with a name such as `!TRNS` heads the columns of the lines of that name.
import Papa from 'papaparse';
import type { GridRecord } from '../grid/cells.ts';
import type { Contents } from '../kinds/kind.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import { type Read, readChart } from './chart.ts';
import { readJournal } from './journal.ts';

const FIRST_HEADER = /(?:^|[\t,;|])"?!(?:HDR|ACCNT|TRNS|SPL|VEND|CUST|INVITEM|CLASS)"?(?:[\t,;|]|$)/m;
const READ = ['ACCNT', 'TRNS', 'SPL'];
const CHART = ['NAME', 'ACCNTTYPE', 'ACCNUM', 'DESC', 'OBAMOUNT'];
const JOURNAL = ['DATE', 'TRNSTYPE', 'DOCNUM', 'ACCNT', 'AMOUNT', 'NAME', 'MEMO'];

export const isIif = ({ text }: Contents) => FIRST_HEADER.test(text.slice(0, 2000));

function tableOf(file: Contents, header: string[], rows: GridRecord[]): Contents {
  const records = [{ line: 0, cells: header }, ...rows];
  return { ...file, top: [records.slice(0, 2)], sheets: () => [records] };
}

export function readIif(file: Contents, options: ReadOptions): Read[] {
  const delimiter = /[\t,;|]/.exec(FIRST_HEADER.exec(file.text)![0])?.[0] ?? '\t';
  const headers = new Map<string, string[]>();
  const [accounts, postings]: [GridRecord[], GridRecord[]] = [[], []];
  let entry = 0;
  for (const [index, text] of file.text.split('\n').entries()) {
    const quoted = text.includes('"') ? Papa.parse<string[]>(text, { delimiter }) : undefined;
    const cells = (quoted?.errors.length === 0 ? quoted.data[0]! : text.split(delimiter)).map((cell) =>
      cell.trim(),
    );
    const line = index + 1;
    const upper = cells.map((cell) => cell.toUpperCase());
    const headed = upper.find((cell) => /^![A-Z]+$/.test(cell));
    if (headed) headers.set(headed.slice(1), upper);
    if (headed) continue;
    // A line's name stands where its header's does. A vendor may be called SPL too.
    const [name, header] =
      headers.entries().find(([own, labels]) => upper[labels.indexOf(`!${own}`)] === own) ?? [];
    const stray = name ? undefined : upper.find((cell) => READ.includes(cell));
    if (stray) throw new ReadError('refused', `Line ${line}: no line !${stray} above it names its columns.`);
    if (!name || !header || !READ.includes(name)) continue;
    const fields = (name === 'ACCNT' ? CHART : JOURNAL).map((field) => cells[header.indexOf(field)] ?? '');
    if (name === 'TRNS') entry++;
    // A split has the date of its transaction, and leaving it blank marks the entry off.
    if (name === 'ACCNT') accounts.push({ line, cells: fields });
    else if (!/^(estimate|purchord|sales ?ord)/i.test(fields[1]!))
      postings.push({ line, cells: name === 'SPL' && entry > 0 ? fields.with(0, '') : fields });
  }
  return [
    ...(accounts.length > 0 ? [readChart({ file: tableOf(file, CHART, accounts) }, options)] : []),
    ...(postings.length > 0
      ? [readJournal({ file: tableOf(file, JOURNAL, postings), title: '', currency: undefined }, options)]
      : []),
  ];
}
