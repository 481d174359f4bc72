// QuickBooks Desktop's own format. A line that starts with `!` heads the columns of the lines of that name.
import Papa from 'papaparse';
import type { GridRecord } from '../grid/cells.ts';
import type { Contents } from '../kinds/kind.ts';
import { ReadError } from '../read-error.ts';
import type { ReadOptions } from '../statement.ts';
import { type Read, readChart } from './chart.ts';
import { readJournal } from './journal.ts';

const FIRST_HEADER = /^"?!(?:HDR|ACCNT|TRNS|VEND|CUST|INVITEM|CLASS)"?([\t,;|])/m;
const CHART = ['NAME', 'ACCNTTYPE', 'ACCNUM', 'DESC', 'OBAMOUNT'];
const JOURNAL = ['DATE', 'TRNSTYPE', 'DOCNUM', 'ACCNT', 'AMOUNT', 'NAME', 'MEMO'];

export const isIif = ({ text }: Contents) => FIRST_HEADER.test(text.slice(0, 2000));

function tableOf(file: Contents, header: string[], rows: GridRecord[]): Contents {
  const records = [{ line: 0, cells: header }, ...rows];
  return { ...file, top: [records.slice(0, 2)], sheets: () => [records] };
}

export function readIif(file: Contents, options: ReadOptions): Read[] {
  const delimiter = FIRST_HEADER.exec(file.text)![1]!;
  const headers = new Map<string, string[]>();
  const [accounts, postings]: [GridRecord[], GridRecord[]] = [[], []];
  let entry = 0;
  for (const [index, text] of file.text.split('\n').entries()) {
    const quoted = text.includes('"') ? Papa.parse<string[]>(text, { delimiter }) : undefined;
    const cells = (quoted?.errors.length === 0 ? quoted.data[0]! : text.split(delimiter)).map((cell) =>
      cell.trim(),
    );
    const [name = '', line] = [cells[0]?.toUpperCase(), index + 1];
    if (name.startsWith('!'))
      headers.set(
        name.slice(1),
        cells.map((cell) => cell.toUpperCase()),
      );
    if (!['ACCNT', 'TRNS', 'SPL'].includes(name)) continue;
    const header = headers.get(name);
    if (!header) throw new ReadError('refused', `Line ${line}: no line !${name} above it names its columns.`);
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
