// What the label of a column says that it holds.
import { anyOf, fold, onlyOf } from './fold.ts';

export type MoneyRole = 'amount' | 'net' | 'out' | 'in' | 'fee' | 'balance';
export type Role =
  | MoneyRole
  | 'date'
  /** When the bank posted or valued it: the row's date only if there is no other. */
  | 'second-date'
  | 'payee'
  | 'description'
  | 'memo'
  | 'type'
  | 'status'
  | 'currency'
  | 'account'
  | 'card'
  | 'cardholder'
  | 'check'
  | 'id'
  /** Known to be none of the others: a rate, a foreign amount, a category. */
  | 'other';

const OUT = anyOf(
  `debits?, debited, dr, withdrawals?, withdrawn, subtractions?, out, outflows?, outgoings?, spent, spend, expenses?,
  charges?, purchases?, deducted, soll, belastung(?:en)?, lastschrift, ausgang, ausgange, ausgaben?, abgang,
  auszahlung(?:en)?, debet, af, uit, retraits?, depenses?, sorties?, cargos?, debe, debitos?, retiros?, egresos?, gastos?,
  uscite, uscita, addebiti, addebito, dare, saidas?, uttag, ut, haevet, obciazeni[ae], wydatki, borc, terheles, keluar,
  расход, списание, дебет`,
  '支出, 借方, 提取, 出金, 引出, 支払, 출금, 찾으신',
);
const IN = anyOf(
  `credits?, credited, cr, deposits?, additions?, (?:paid|money|cash|funds) in, amount in$, ^in$, inflows?, incoming, received,
  receipts?, income, added, lodgements?, haben, gutschrift(?:en)?, eingang, eingange, einnahmen?, zugang, einzahlung(?:en)?,
  bij, depots?, recettes?, entrees?, abonos?, haber, creditos?, depositos?, ingresos?, entrate, entrata, accrediti,
  accredito, avere, entradas?, insattning, inn, innskudd, indsat, kredit, uznani[ae], wplywy, alacak, jovairas, masuk,
  приход, поступление, зачисление, кредит`,
  '收入, 贷方, 存入, 入金, 預入, 預り, 預かり, 입금, 맡기신',
);
const AMOUNT = anyOf(
  `amounts?, amt, sum, betrag, buchungsbetrag, umsatz, montant, bedrag, transactiebedrag, importe, monto, cantidad,
  importo, montante, quantia, belopp, belop, belob, summa, maara, kwota, castka, objem, suma, osszeg, tutar, tutari,
  jumlah, mutasi, iznos, upphaed, сумма, сума, ποσο`,
  '金额, 金額, 发生额, 금액',
);
const DATE = anyOf(
  `dates?, dt, datetime, timestamp, \\w*datum, data, fecha, dato, \\w+dato, \\w*buchungstag, buchung, bokforingsdag,
  transaktionsdag, bokfort, \\w*paiva, pvm, tarih, tarihi, tanggal, tgl, tarikh, ngay, day, dia, ^trans$, дата, ημερομηνια`,
  '日期, 日付, 年月日, 取引日, 利用日, 交易日, 记账日, 交易时间, 일자, 일시, 날짜',
);
const SECOND_DATE = anyOf(
  `value (?:date|dt), valuta ?(?:datum|dag|dato), wertstellung, valeur, (?:fecha|f|data) valor, data valuta, rente\\w+,
  interest date, data waluty, post(?:ed|ing)? (?:date|dt), date posted, ^post(?:ed|ing)?$, clearing date, settle\\w* date, (?:due|download|export|statement|print|payout) date`,
);

const SUM = `(?:amount|total|betrag|montant|importe|importo|bedrag|valor)`;
const NET = `net|nett?o(?:betrag|bedrag)?|liquido|principal|tilgung`;
const RECEIVED = `payout|proceeds|received|paid|deposit|settlement|settled|credit`;
const GROSS = anyOf('gross, brutt?o\\w*, brut, lordo');
const FEES = `fees?|commissions?|gebuhr(?:en)?|frais|comision(?:es)?|commission[ei]|kosten|tarifa`;
const FEE = anyOf(FEES);
const AFTER_FEES = anyOf(`(?:after|net of|less) (?:${FEES})`);
const WITHOUT_FEES = anyOf(`(?:before|excl\\w*|without) (?:${FEES})`);
const WITH_FEES = anyOf(`(?:incl\\w*|with) (?:${FEES})`);
const ABOUT_A_FEE = anyOf('rate, percent\\w*, currency, type, description, name, id, date, to date, period');
const WORKING = anyOf('foreign, orig\\w* amount, exchange, fx, kurs, \\w+kurs, quantity, qty, units, shares');

/** What an amount's label says of the fees in another column. `after`: they were taken off before it moved on. */
export function feesByLabel(label: string): 'apart' | 'after' | 'included' | undefined {
  const text = fold(label);
  if (AFTER_FEES.test(text)) return 'after';
  if (WITH_FEES.test(text)) return 'included';
  return GROSS.test(text) || WITHOUT_FEES.test(text) ? 'apart' : undefined;
}

/** A column from which an amount is worked out. */
export const isWorking = (label: string) => WORKING.test(fold(label));

const isFee = (text: string) =>
  FEE.test(text) &&
  ![AFTER_FEES, WITHOUT_FEES, WITH_FEES, ABOUT_A_FEE].some((pattern) => pattern.test(text)) &&
  // "Withdrawals and fees" is a column of money out.
  ![OUT, IN].some((side) => side.test(text));

/** Tried in order, so that "Original amount" is not the amount and "Value date" is no value. */
const ROLES: [Role, RegExp][] = [
  ['second-date', SECOND_DATE],
  ['date', DATE],
  [
    'other',
    anyOf(`orig\\w*, foreign, local (?:amount|currency), ursprung\\w*, fremd\\w+, rate, kurs, \\w+kurs, koers, taux,
    exchange, fx, points, miles, rewards?, cash ?back, limit, apr, quantity, qty, units, price, tax, vat, gst, tip,
    \\w*categor\\w+, kategori\\w*, auslagen\\w*, time, uhrzeit, hora, heure, address, zip, branch, mcc, payout status, ^escrow$, sort code, bic, blz`),
  ],
  [
    'balance',
    anyOf(
      `balances?, bal, \\w*saldo, solde, kontostand, zustatek, bakiye, egyenleg, sold, baki, running total, остаток, баланс, υπολοιπο`,
      '余额, 餘額, 結餘, 残高, 잔액',
    ),
  ],
  [
    'card',
    onlyOf(
      `(?:credit )?card (?:no|number|num|#|ending(?: in)?), card, (?:card )?last(?: four)?(?: digits)?, kartennummer, kreditkarte, numero de (?:carte|tarjeta)`,
    ),
  ],
  ['cardholder', anyOf(`card ?member, card ?holder, member name, purchased by, karteninhaber, name on card`)],
  [
    'check',
    anyOf(
      `(?:check|cheque|chq|chk) ?(?:or slip |ref )?(?:no|number|num|nbr|#), ^check$, ^cheque$, serial (?:no|number)`,
    ),
  ],
  [
    'currency',
    onlyOf(
      `(?:transaction |account |payment |billing )?currency(?: code)?, ccy, curr?, wa?e?hrung, devise, munt\\w*, moneda, moeda, divisa, waluta, mena, валюта, 货币, 币种, 幣別, 通貨`,
    ),
  ],
  ['status', onlyOf(`(?:transaction )?status, state, stato, statut, etat, estado, info, статус`)],
  // What reaches the balance: of a sale, what the fees leave, and of a loan's payment, the principal.
  ['net', anyOf(`^(?:${SUM} )*(?:${NET})(?: (?:${SUM}|${RECEIVED}))*$`)],
  [
    'type',
    anyOf(
      `type, typ, tipo, indicator, direction, sign, sens, umsatzart, vorgang, mutatiesoort, ^d c$, ^c d$, ^s h$, drcr, crdr, dc`,
      '收 支, 收支, 类型',
    ),
  ],
  ['amount', AMOUNT],
  ['out', OUT],
  ['in', IN],
  ['amount', onlyOf(`(?:transaction )?value, valor, gross, brutto, total, movimento`)],
  [
    'id',
    onlyOf(
      `(?:transaction|unique|bank|txn|trans) (?:id|number|no|ref|reference), id, fitid, (?:reference|ref) (?:number|no|id|#), volgnr`,
    ),
  ],
  [
    'payee',
    anyOf(
      `payee, merchant, vendor, beneficiary, recipient, counter ?party(?: name)?$, partner ?name, ^name$, naam, \\w*empfa?e?nger\\w*, auftraggeber, begue?nstigter, beneficiaire, beneficiario, mottagare, saaja, odbiorca, kontrahent`,
      '对手, 交易对方, 对方户名',
    ),
  ],
  [
    'description',
    anyOf(
      `descriptions?, desc, details?, narrative, narration, particulars, transactions?$, activity, text, tekst, buchungstext,
    verwendungszweck, beschreibung, erlauterung, libelle, label, operations?$, nature, omschrijving, concepto, descripcion, detalle, descrizione, causale,
    descricao, historico, lancamento, beskrivning, beskrivelse, forklaring, opis, tytul, popis, aciklama, keterangan, title, описание, назначение`,
      '摘要, 詳情, 说明, 內容, 内容, 利用店, 商品, 적요, 내용',
    ),
  ],
  [
    'memo',
    anyOf(
      `memo, notes?, remarks?, comments?, message, ref, reference, referenz, mededelingen?, communication, notiz, viesti`,
      '备注, 備考, メモ',
    ),
  ],
  [
    'account',
    onlyOf(
      `(?:bank )?(?:account|acct)(?: (?:number|no|name|id|#))?, auftragskonto, iban(?: bban| kontoinhaber| auftragskonto)?, konto(?:nummer)?, rekening(?:nummer)?, (?:numero de )?(?:compte|cuenta), conto, conta`,
    ),
  ],
];

const MONEY: ReadonlySet<Role | null> = new Set<Role>(['amount', 'net', 'out', 'in', 'fee', 'balance']);
export const isMoneyRole = (role: Role | null): role is MoneyRole => MONEY.has(role);
export const isDateRole = (role: Role | null) => role === 'date' || role === 'second-date';

export function roleOf(label: string): Role | null {
  const text =
    label.length > 80
      ? ''
      : fold(
          label.replace(/^#(?=\p{L})|(?<=.)\([A-Z$]{2,3}\)$/gu, '').replace(/([a-z])([A-Z][a-z])/g, '$1 $2'),
        );
  if (isFee(text)) return 'fee';
  const role = (text && ROLES.find(([, pattern]) => pattern.test(text))?.[0]) || null;
  if (role !== 'amount' && role !== 'out' && role !== 'in') return role;
  const [out, into] = [OUT, IN].map((side) => side.test(text.replace(/(credit|debit) card/, '')));
  // "Debit/Credit" heads either signed amounts or a column of marks, which its cells tell apart.
  return out === into ? 'amount' : out ? 'out' : 'in';
}

/** The column that says what kind of business a row was with. A merchant code says it best. */
export function categoryColumn(labels: readonly string[]): number | undefined {
  return [/\b(mcc|sic)\b|merchant (category )?code/i, /[ck]ategor/i]
    .map((said) => labels.findIndex((label) => said.test(label)))
    .find((at) => at >= 0);
}
