// OFX 1.0.2, the version that most programs read: one statement for each account.
import { oneLine } from '../../../src/statements/handover.ts';
import { plainAmount } from '../../../src/statements/money.ts';
import { type BankAccount, bankAccounts } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import { today } from '../ledger/dates.ts';
import { payeeOfRow, withPayee } from '../payees/wording.ts';
import { refuse } from '../registry/refusal.ts';
import type { Asked } from '../reports/report-tool.ts';
import type { Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { accountsAsked, rowsOf } from './rows.ts';

const HEADER = [
  'OFXHEADER:100',
  'DATA:OFXSGML',
  'VERSION:102',
  'SECURITY:NONE',
  'ENCODING:UTF-8',
  'CHARSET:NONE',
  'COMPRESSION:NONE',
  'OLDFILEUID:NONE',
  'NEWFILEUID:NONE',
];
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** An empty field is left out, as OFX requires. */
function field(tag: string, value: string | null, longest = 255): string {
  const text = oneLine(value ?? '')
    .slice(0, longest)
    .toWellFormed()
    .trim();
  return text && `<${tag}>${text.replace(/[&<>]/g, (sign) => ESCAPES[sign]!)}\r\n`;
}

const group = (tag: string, ...parts: string[]) => `<${tag}>\r\n${parts.join('')}</${tag}>\r\n`;

/** At noon, so that no time zone moves it to another day. */
const dayField = (tag: string, day: string) => field(tag, `${day.replaceAll('-', '')}120000`);

const OK = group('STATUS', field('CODE', '0'), field('SEVERITY', 'INFO'));

function transaction(row: Txn): string {
  const name = withPayee(row.description, payeeOfRow(row));
  return group(
    'STMTTRN',
    field('TRNTYPE', row.amount < 0 ? 'DEBIT' : 'CREDIT'),
    dayField('DTPOSTED', row.date),
    field('TRNAMT', plainAmount(row.amount, row.currency)),
    field('FITID', idOf('txn', row.id)),
    field('CHECKNUM', row.check_number, 12),
    field('NAME', name, 32),
    field('MEMO', name.length > 32 ? name : row.memo),
  );
}

function statement(books: Books, account: BankAccount, asked: Asked): string {
  const rows = rowsOf(books, [account], asked);
  const to = asked.to ?? rows.at(-1)?.date ?? today();
  const balance = balances(books, { to }).find(({ account_id }) => account_id === account.id)?.amount ?? 0;
  const ownDigits = bankAccounts(books).filter(({ last4 }) => last4 === account.last4).length === 1;
  const number = field('ACCTID', (ownDigits && account.last4) || idOf('account', account.id));
  const card = account.kind === 'card' ? 'CC' : '';
  return group(
    `${card}STMTTRNRS`,
    field('TRNUID', String(account.id)),
    OK,
    group(
      `${card}STMTRS`,
      field('CURDEF', account.currency),
      card
        ? group('CCACCTFROM', number)
        : group(
            'BANKACCTFROM',
            field('BANKID', '000000000'),
            number,
            field('ACCTTYPE', account.kind === 'loan' ? 'CREDITLINE' : 'CHECKING'),
          ),
      group(
        'BANKTRANLIST',
        dayField('DTSTART', asked.from ?? rows[0]?.date ?? to),
        dayField('DTEND', to),
        rows.map(transaction).join(''),
      ),
      group('LEDGERBAL', field('BALAMT', plainAmount(balance, account.currency)), dayField('DTASOF', to)),
    ),
  );
}

export function ofx(books: Books, asked: Asked): string {
  const accounts = accountsAsked(books, asked);
  if (accounts.length === 0)
    refuse('not-found', 'There is no bank or card account to export.', { mend: 'nobody' });
  const messages = (tag: string, some: BankAccount[]) =>
    some.length > 0 ? group(tag, ...some.map((account) => statement(books, account, asked))) : '';
  return `${HEADER.join('\r\n')}\r\n\r\n${group(
    'OFX',
    group('SIGNONMSGSRSV1', group('SONRS', OK, dayField('DTSERVER', today()), field('LANGUAGE', 'ENG'))),
    messages(
      'BANKMSGSRSV1',
      accounts.filter(({ kind }) => kind !== 'card'),
    ),
    messages(
      'CREDITCARDMSGSRSV1',
      accounts.filter(({ kind }) => kind === 'card'),
    ),
  )}`;
}
