import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { brief, text } from '../testing/brief.ts';

const CLEAR: [name: string, file: string, reading: string][] = [
  [
    'a fee column that the balance shows to be charged on top',
    text`
    Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance
    TOPUP,Current,2024-03-01 09:00:00,2024-03-01 09:00:05,Top-up,200.00,0.00,EUR,COMPLETED,200.00
    ATM,Current,2024-03-02 10:00:00,2024-03-03 10:00:00,Cash,-50.00,1.00,EUR,COMPLETED,149.00
    CARD_PAYMENT,Current,2024-03-04 10:00:00,,Kiosk,-9.00,0.00,EUR,REVERTED,
    CARD_PAYMENT,Current,2024-03-05 10:00:00,2024-03-05 11:00:00,Kiosk,-4.50,0.00,EUR,COMPLETED,144.50`,
    'reconciled: 2024-03-01 20000, 2024-03-02 -5100, 2024-03-05 -450',
  ],
  [
    'gross, fee and net, in two currencies',
    text`
    "Date","Time","TimeZone","Name","Type","Status","Currency","Gross","Fee","Net","Transaction ID","Balance"
    "03/14/2024","10:00:00","PDT","Ada","Website Payment","Completed","USD","100.00","-3.20","96.80","1AB","96.80"
    "03/15/2024","10:00:00","PDT","Bo","Website Payment","Completed","EUR","10.00","-0.50","9.50","2AB","9.50"
    "03/16/2024","10:00:00","PDT","","Withdrawal","Completed","USD","-50.00","0.00","-50.00","3AB","46.80"`,
    'reconciled: 2024-03-14 9680, 2024-03-16 -5000 | unchecked: 2024-03-15 950',
  ],
  [
    'unsigned amounts with a column of marks',
    text`
    "Datum";"Naam / Omschrijving";"Rekening";"Tegenrekening";"Code";"Af Bij";"Bedrag (EUR)";"Mutatiesoort";"Mededelingen"
    "20240131";"Bakker";"NL01BANK0001234567";"";"BA";"Af";"3,50";"Betaalautomaat";"Pas 1"
    "20240130";"Werk BV";"NL01BANK0001234567";"NL02BANK0007654321";"OV";"Bij";"2100,00";"Overschrijving";"Loon"`,
    'unchecked: 2024-01-30 210000, 2024-01-31 -350',
  ],
  [
    'a card with purchases positive, known by its types',
    text`
    Transaction Date,Clearing Date,Description,Merchant,Category,Type,Amount (USD)
    01/15/2024,01/16/2024,LANTERN 12,Lantern,Other,Purchase,24.10
    01/16/2024,01/16/2024,ACH DEPOSIT INTERNET TRANSFER,Transfer,Payment,Payment,-300.00
    01/17/2024,01/18/2024,OAKLINE,Oakline,Restaurants,Purchase,8.00`,
    'unchecked: 2024-01-15 -2410, 2024-01-16 30000, 2024-01-17 -800',
  ],
  [
    'a card with purchases negative',
    text`
    Transaction Date,Post Date,Description,Category,Type,Amount,Memo
    01/17/2024,01/18/2024,OAKLINE,Food,Sale,-8.00,
    01/16/2024,01/16/2024,Payment Thank You-Mobile,,Payment,300.00,`,
    'unchecked: 2024-01-16 30000, 2024-01-17 -800',
  ],
  [
    'credits printed negative in their own column',
    text`
    Status,Date,Description,Debit,Credit
    Cleared,01/17/2024,OAKLINE,8.00,
    Cleared,01/16/2024,ONLINE PAYMENT,,-300.00`,
    'unchecked: 2024-01-16 30000, 2024-01-17 -800',
  ],
  [
    'an empty cell after each row, and a first column that is no date',
    text`
    Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
    DEBIT,01/18/2024,"PENDING CAFE",-2.00,MISC_DEBIT, ,,
    CHECK,01/17/2024,"CHECK 104",-40.00,CHECK_PAID,960.00,104,
    CREDIT,01/16/2024,"ACME",500.00,ACH_CREDIT,1000.00,,`,
    'unchecked: 2024-01-16 50000, 2024-01-17 -4000, 2024-01-18 -200',
  ],
  [
    'a summary above the table',
    text`
    Description,,Summary Amt.
    Beginning balance as of 01/01/2024,,"1,000.00"
    Total credits,,"500.00"
    Total debits,,"-40.00"
    Ending balance as of 01/31/2024,,"1,460.00"

    Date,Description,Amount,Running Bal.
    01/01/2024,Beginning balance as of 01/01/2024,,"1,000.00"
    01/02/2024,"ACME","500.00","1,500.00"
    01/03/2024,"Check 104","-40.00","1,460.00"`,
    'reconciled: 2024-01-02 50000, 2024-01-03 -4000',
  ],
  [
    'no header, and stars',
    '"01/17/2024","-8.00","*","","OAKLINE"\n"01/16/2024","-40.00","*","104","CHECK # 104"',
    'unchecked: 2024-01-16 -4000, 2024-01-17 -800',
  ],
  [
    'no header, and a card whose balance is a debt',
    '01/15/2024,LANTERN,24.10,,124.10\n01/16/2024,PAYMENT - THANK YOU,,100.00,24.10\n01/17/2024,OAKLINE,8.00,,32.10',
    'reconciled: 2024-01-15 -2410, 2024-01-16 10000, 2024-01-17 -800',
  ],
  [
    'balances on dated lines above and below',
    text`
    "Kontonummer:";"DE00 1234 5678 / Girokonto";
    "Von:";"01.03.2024";
    "Bis:";"31.03.2024";
    "Kontostand vom 31.03.2024:";"1.234,56 EUR";

    "Buchungstag";"Wertstellung";"Buchungstext";"Auftraggeber / Begünstigter";"Verwendungszweck";"Kontonummer";"BLZ";"Betrag (EUR)";
    "05.03.2024";"05.03.2024";"Lastschrift";"Stadtwerke";"Abschlag";"DE11";"ABCDEF";"-80,00";
    "04.03.2024";"04.03.2024";"Gutschrift";"Werk GmbH";"Lohn";"DE22";"ABCDEF";"1.200,00";`,
    'unchecked: 2024-03-04 120000, 2024-03-05 -8000',
  ],
  [
    'marks in an unnamed column, on the balances too',
    text`
    Buchungstag;Valuta;Empfänger;Vorgang/Verwendungszweck;Währung;Umsatz; 
    05.03.2024;05.03.2024;Stadtwerke;"Lastschrift
    Abschlag";EUR;80,00;S
    04.03.2024;04.03.2024;Werk GmbH;Lohn;EUR;1.200,00;H

    01.03.2024;;;Anfangssaldo;EUR;100,00;S
    05.03.2024;;;Endsaldo;EUR;1.020,00;H`,
    'reconciled: 2024-03-04 120000, 2024-03-05 -8000',
  ],
  [
    'lakhs, and a running balance called the closing one',
    text`
    Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance
    ********,********,********,********,********,********,********
    01/04/24,UPI-CHAI,0000412345678901,01/04/24,20.00,,"1,23,436.78"
    15/04/24,NEFT CR-WORKS,N123,15/04/24,,"1,00,000.00","2,23,436.78"`,
    'reconciled: 2024-04-01 -2000, 2024-04-15 10000000',
  ],
  [
    'yen',
    '取引日,摘要,お引出し,お預入れ,残高\n2024/3/1,カード,"3,000",,"97,000"\n2024/3/25,給与,,"250,000","347,000"',
    'reconciled: 2024-03-01 -3000, 2024-03-25 250000',
  ],
  [
    'three decimals',
    'Date,Details,Amount (KWD)\n2024-03-01,Souk,-12.345\n2024-03-02,Souk,-1.500',
    'unchecked: 2024-03-01 -12345, 2024-03-02 -1500',
  ],
  [
    'a header in a language that is not known',
    'Kuupäev;Selgitus;Käive;Jääk\n14.03.2024;Pood;-12,40;87,60\n15.03.2024;Palk;900,00;987,60',
    'reconciled: 2024-03-14 -1240, 2024-03-15 90000',
  ],
  [
    'a foreign amount beside the amount',
    text`
    Transaction ID,Date,Time,Type,Name,Category,Amount,Currency,Local amount,Local currency,Notes and #tags,Money Out,Money In
    tx_1,14/03/2024,10:00:00,Card payment,Café,Eating out,-4.30,GBP,-5.00,EUR,,-4.30,
    tx_2,15/03/2024,10:00:00,Faster payment,Ada,General,20.00,GBP,20.00,GBP,,,20.00`,
    'unchecked: 2024-03-14 -430, 2024-03-15 2000',
  ],
  [
    'one amount column for each currency',
    text`
    "Account Type","Account Number","Transaction Date","Cheque Number","Description 1","Description 2","CAD$","USD$"
    Chequing,01234-5678901,3/14/2024,,"IDP PURCHASE","CORNER STORE",-12.40,,
    Visa,4510000000001234,3/15/2024,,"LANTERN","",-24.10,,
    Chequing,01234-5678901,3/16/2024,,"PAYROLL","ACME",900.00,,
    Visa,4510000000001234,3/17/2024,,"OAKLINE","",-8.00,,`,
    'unchecked: 2024-03-14 -1240, 2024-03-16 90000 | unchecked: 2024-03-15 -2410, 2024-03-17 -800',
  ],
  [
    'the year first, in two digits',
    'Datum;Text;Belopp\n24-03-02;Butik;-12,40\n24-03-15;Butik;-1 200,00\n24-03-28;Lön;9 000,00',
    'unchecked: 2024-03-02 -1240, 2024-03-15 -120000, 2024-03-28 900000',
  ],
  [
    'day and month settled by the order of the rows',
    'Date,Payee,Amount\n05/02/2024,A,-1.00\n09/02/2024,B,-2.00\n01/03/2024,C,-3.00',
    'unchecked: 2024-02-05 -100, 2024-02-09 -200, 2024-03-01 -300',
  ],
  [
    'a total below the rows',
    'Date,Payee,Amount\n2024-03-01,TOTAL,-1.00\n2024-03-02,New Balance Outlet,-2.00\n,Total,-3.00',
    'unchecked: 2024-03-01 -100, 2024-03-02 -200',
  ],
  [
    'commas that no quotes protect',
    'Date,Payee,Amount\n2024-03-01,Ink, Paper,-1.00\n2024-03-02,Rent,-1,200.00\n2024-03-03,A,-2.00\n2024-03-04,B,-3.00\n2024-03-05,C,-4.00',
    'unchecked: 2024-03-01 -100, 2024-03-02 -120000, 2024-03-03 -200, 2024-03-04 -300, 2024-03-05 -400',
  ],
  [
    'exponents and full-width digits',
    'Date,Payee,Amount\n2024-03-01,A,-1.24E+01\n2024-03-02,B,－１２．５０',
    'unchecked: 2024-03-01 -1240, 2024-03-02 -1250',
  ],
  [
    'the parts of a batch below it',
    'Booking date;Debit;Credit;Individual amount;Balance;Text\n2024-03-15;-30.00;;;70.00;Batch\n;;;-10.00;;A\n;;;-20.00;;B\n2024-03-14;;100.00;;100.00;Pay',
    'reconciled: 2024-03-14 10000, 2024-03-15 -3000',
  ],
  [
    'a balance before each row and one after',
    '20240314;0,00;100,00;100,00;Werk\n20240315;100,00;70,00;-30,00;Bakker\n20240316;70,00;65,00;-5,00;Bakker',
    'reconciled: 2024-03-14 10000, 2024-03-15 -3000, 2024-03-16 -500',
  ],
  [
    'a double minus',
    'posted,03/15/2024,Shop,-30.00\nposted,03/14/2024,Work,--100.00',
    'unchecked: 2024-03-14 10000, 2024-03-15 -3000',
  ],
  [
    'an amount “in” a currency',
    'Date,Payee,Amount in EUR\n2024-03-01,A,-1.00\n2024-03-02,B,-2.00\n2024-03-03,C,9.00',
    'unchecked: 2024-03-01 -100, 2024-03-02 -200, 2024-03-03 900',
  ],
  [
    'amounts in and out',
    'Date,Payee,Amount In (GBP),Amount Out (GBP)\n2024-03-01,A,,1.00\n2024-03-03,C,9.00,',
    'unchecked: 2024-03-01 -100, 2024-03-03 900',
  ],
  [
    'a pair of columns with one known label',
    'Date,Payee,Receipts,Payments\n2024-03-01,A,,1.00\n2024-03-03,C,9.00,',
    'unchecked: 2024-03-01 -100, 2024-03-03 900',
  ],
  [
    'a stray quote',
    'Date,Payee,Amount\n2024-03-01,"Open Mic,-1.00\n2024-03-02,Deli,-2.00',
    'unchecked: 2024-03-01 -100, 2024-03-02 -200',
  ],
  [
    'a Markdown table',
    '| Date | Payee | Amount |\n|---|---|---:|\n| Mar 1, 2024 | Deli | -$2.00 |\n| Mar 2, 2024 | Acme | $9.00 |',
    'unchecked: 2024-03-01 -200, 2024-03-02 900',
  ],
  [
    'a day’s last balance on each of its rows',
    'Date,Payee,Amount,Balance\n2024-03-01,A,-1.00,97.00\n2024-03-01,B,-2.00,97.00\n2024-03-02,C,-3.00,94.00',
    'reconciled: 2024-03-01 -100, 2024-03-01 -200, 2024-03-02 -300',
  ],
  [
    'days newest first, and oldest first within a day',
    'Date,Payee,Amount,Balance\n2024-03-02,C,-3.00,94.00\n2024-03-02,D,-4.00,90.00\n2024-03-01,A,-1.00,99.00\n2024-03-01,B,-2.00,97.00',
    'reconciled: 2024-03-01 -100, 2024-03-01 -200, 2024-03-02 -300, 2024-03-02 -400',
  ],
  [
    'daily balances among the rows',
    text`
    "Data","Lançamento","Documento","Valor"
    "29/02/2024","Saldo Anterior","0","100.00"
    "01/03/2024","Pix - Enviado","30101","-40.00"
    "01/03/2024","Saldo do dia","0","60.00"
    "04/03/2024","Pix - Recebido","30401","15.00"
    "31/03/2024","S A L D O","0","75.00"`,
    'reconciled: 2024-03-01 -4000, 2024-03-04 1500',
  ],
  [
    'a quantity and a price beside the amount',
    'Date,Action,Symbol,Description,Quantity,Price,Fees & Comm,Amount\n03/14/2024 as of 03/13/2024,Buy,ABC,ABC FUND,2,$10.00,,-$20.00\n03/15/2024,Journal,,FEE,,,,-$1.00',
    'unchecked: 2024-03-14 -2000, 2024-03-15 -100',
  ],
];

test.each(CLEAR)('reads %s', (_, file, reading) => expect(brief(readText(file))).toBe(reading));

test('a row keeps what else the file gives, and the line that it starts on', () => {
  const { statements, notes } = readText(text`
    Transaction ID,Date,Description,Memo,Check Number,Card Member,Status,Debit,Credit
    a1,2024-03-01,"Two
    lines",Lunch,,Ada,Posted,4.00,
    a2,2024-03-02,Rent,,104,Bo,Posted,900.00,
    a3,2024-03-03,Deli,,,Bo,Pending,2.00,`);
  expect(statements[0]!.rows).toEqual([
    {
      date: '2024-03-01',
      amount: -400,
      description: 'Two lines',
      bankId: 'a1',
      memo: 'Lunch',
      cardholder: 'Ada',
      line: 2,
    },
    {
      date: '2024-03-02',
      amount: -90000,
      description: 'Rent',
      bankId: 'a2',
      checkNumber: '104',
      cardholder: 'Bo',
      line: 4,
    },
  ]);
  expect(notes).toEqual(['Left out 1 row marked as pending, declined or cancelled.']);
});

test.each([
  [undefined, -120000],
  ['JPY', -1200],
  ['KWD', -1200000],
])('amounts stand in the minor units of %s', (currency, amount) => {
  const [statement] = readText('Date,Payee,Amount\n2024-03-01,A,-1200', { currency }).statements;
  expect(statement).toMatchObject({ currency: currency ?? null, rows: [{ amount }] });
});
