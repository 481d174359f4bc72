import type { Checked } from '../kinds/kind.ts';
import { readTable } from '../kinds/table.ts';
import type { ReadOptions } from '../statement.ts';
import { accountList } from './account-list.ts';
import { CHART } from './columns.ts';
import { NOTHING, type OldBooks } from './old-books.ts';
import type { Sheet } from './sheet.ts';
import { isNonPosting } from './stated-kinds.ts';

export type Read = Pick<Checked<OldBooks>, 'data' | 'questions' | 'notes'>;

export function readChart({ file }: Pick<Sheet, 'file'>, options: ReadOptions): Read {
  const table = readTable(file, CHART, options);
  const { text } = table;
  const list = accountList();
  // A line with a name and nothing else is a heading or a footer.
  const rows = table.rows.filter(
    (row) =>
      text(row, 'account') &&
      (text(row, 'accountType') || text(row, 'code')) &&
      !isNonPosting(text(row, 'accountType')),
  );
  for (const row of rows) {
    const [parent, name] = [text(row, 'parent'), text(row, 'account')];
    list.placeOf({
      name: parent && !name.includes(':') ? `${parent}:${name}` : name,
      code: text(row, 'code'),
      type: `${text(row, 'group')} ${text(row, 'accountType')}`,
      detail: text(row, 'detail'),
      about: text(row, 'about'),
    });
  }
  const hasBalances = rows.some((row) => /[1-9]/.test(text(row, 'balance')));
  return {
    data: { ...NOTHING, accounts: list.accounts(), hasChart: true },
    questions: table.questions(),
    notes: hasBalances
      ? ['Its balances have no date, so they are left out. A trial balance brings them in.']
      : [],
  };
}
