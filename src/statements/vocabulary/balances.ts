// What the words before a figure say that it is.
import { anyOf, fold, onlyOf } from './fold.ts';

/** `carried` goes from page to page; `balance` is one of no stated end, such as "Balance as of 3 May". */
export type AnchorKind = 'opening' | 'closing' | 'carried' | 'balance' | 'total';

const OF = `(?:statement |account |ledger |book |booked |month s |months |available |outstanding |total |principal |loan )*`;
const OPENING = `(?:opening|beginning|starting|start|previous|prev|prior|initial|old|last) ${OF}bal(?:ance)?,
  (?:ending )?balance (?:as of |from |on |of |at )?(?:the |your )?(?:last|previous|prior|start|beginning|opening)(?: statement| month| period)?,
  previous (?:amount due|total|statement$), (?:anfangs|eroffnungs|start|begin|ausgangs|vor)saldo, (?:alter|vorheriger) (?:saldo|kontostand),
  saldo (?:alt|der letzten abrechnung), anfangsbestand, (?:vorig|oud) saldo, ancien solde, solde (?:crediteur |debiteur )?(?:precedent|initial|anterieur|d ouverture|(?:de|au|en) debut),
  saldo (?:contabile )?(?:anterior|inicial|iniziale|precedente|poczatkowe|awal), fatura anterior, (?:ingaende|inngaende|primo) saldo, alkusaldo,
  pocatecni zustatek, (?:входящии|начальныи) остаток, остаток на начало`;
const CLOSING = `(?:closing|ending|end|new|final) ${OF}bal(?:ance)?, ^statement balance, balance (?:this statement|(?:at |on )?(?:the )?(?:end|close|closing)),
  (?:end|schluss|eind|slot|abschluss)saldo, neuer (?:saldo|kontostand), saldo neu, endbestand, nieuw saldo, nouveau solde,
  solde (?:crediteur |debiteur )?(?:final|de fermeture|de cloture|(?:de|a la|en) fin), saldo (?:contabile )?(?:final|finale|koncowe|akhir|al corte), (?:nuevo|novo|nuovo) saldo,
  (?:utgaende|ultimo) saldo, loppusaldo, konecny zustatek, (?:исходящии|конечныи) остаток, остаток на конец`;
const CARRIED = `(?:balance )?(?:brought|carried) (?:forward|fwd|over|down), balance ?(?:forward|fwd), balance(?:brought|carried)forward,
  (?:bal |balance )?[bc] (?:f|fwd|d)$, ubertrag, saldovortrag, solde reporte, ^(?:a )?report(?:er)?$, riporto, suma y sigue, a transportar, ^transport$`;
const BALANCE = `balance, bal, \\w*saldo, solde, kontostand, zustatek, bakiye, остаток, (?:total|new) (?:amount )?(?:dues?|payable|outstanding|owing), amount due`;
const TOTAL = `(?:sub ?)?totals?, totaling, totale, totaal, totaux, totales, totalt, \\w*summe, gesamt\\w*, summa, razem, toplam, turnover, итого`;

const KINDS: [AnchorKind, RegExp][] = [
  ['opening', anyOf(OPENING, '期初余额, 期初結餘, 上期余额, 上期結餘, 前月残高, 前回残高')],
  ['closing', anyOf(CLOSING, '期末余额, 期末結餘, 本期余额, 本期結餘')],
  ['carried', anyOf(CARRIED, '承前, 繰越')],
  ['balance', anyOf(BALANCE, '余额, 結餘, 残高, 잔액')],
  ['total', anyOf(TOTAL, '合计, 合計, 總額, 小計, 합계')],
];
const BROUGHT = anyOf('brought, b f');
const NOT_THE_ACCOUNTS = anyOf(
  `average, avg, minimum, lowest, highest, subject to, points?, rewards?, miles, cash ?back, transfers?, over the, medio,
  moyen, promedio, promotional, interest saving, year to date, ytd, if you`,
);
const ONLY_A_LABEL = onlyOf(
  `${OPENING}, ${CLOSING}, ${CARRIED}, ${BALANCE}, as, of, on, at, the, from, for, in, per, to, your, this, statement, period, day, daily, end, start,
  month, account, ledger, total, totals, au, du, le, de, del, al, do, da, em, dia, am, vom, zum, op, crediteur, debiteur, credit, debit,
  cr, dr, eur, usd, gbp, chf, 期初余额, 期末余额, (?:前月|前回)?(?:繰越|残高)+, 承前結餘`,
);

export function anchorKindOf(label: string): AnchorKind | null {
  const text = fold(label);
  const first = KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? null;
  // A closing balance that is brought forward closed an earlier day.
  const kind = first === 'closing' && BROUGHT.test(text) ? 'carried' : first;
  return kind === 'total' || !NOT_THE_ACCOUNTS.test(text) ? kind : null;
}

/** A dated line is a balance only if it says nothing else: shops have names such as "New Balance". */
export function isBalanceLine(description: string): boolean {
  if (
    description.length > 70 ||
    !/b ?a ?l|s ?a ?l ?d|sold|stand|forward|trag|b\/f|c\/f|[^ -~]/i.test(description)
  )
    return false;
  const kind = anchorKindOf(description);
  return kind !== null && kind !== 'total' && !/#/.test(description) && ONLY_A_LABEL.test(fold(description));
}

/** A balance's label that is also a shop's name. */
export const isAlsoAName = (label: string) => fold(label) === 'new balance';

const STARTS_A_TOTAL = new RegExp(
  `^(?:\\S+ ){0,2}?${anyOf(TOTAL, '合计, 合計, 總額, 小計, 합계').source.replace('(?:^| )', '')}| total$`,
);

/** Whether an undated line in a table sums up other lines. */
export const isTotalLine = (description: string) => STARTS_A_TOTAL.test(fold(description));

const PLAIN_TOTAL = onlyOf(
  `${TOTAL}, grand, page, for, of, this, the, and, other, at, end, period, day, month, card, account, transactions?, amounts?, debits?, credits?,
  deposits?, withdrawals?, payments?, purchases, fees, des, operations, mouvements, umsatze`,
);

/** Whether a line says nothing but that it is a total. */
export const isPlainTotal = (description: string) => PLAIN_TOTAL.test(fold(description));

const OWED = anyOf('solde debiteur, overdrawn, saldo (?:devedor|deudor), sollsaldo');

/** Some labels say in words that a balance is owed. */
export const markInLabel = (label: string) => (OWED.test(fold(label)) ? 'dr' : '');
