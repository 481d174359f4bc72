// Typed text goes through the same steps as a page's words, and shows its layout to the reader of the test.
import { expect, test } from 'vitest';
import { readText } from '../read-text.ts';
import { brief, text } from '../testing/brief.ts';

const CLEAR: [name: string, file: string, reading: string][] = [
  [
    'a card in sections, with interest that has no date',
    text`
    Payment Due Date: Feb 10, 2024          Previous Balance        $500.00
    Minimum Payment Due   $25.00            Payments              - $500.00
    New Balance   $76.44                    New Balance           = $76.44
    Dec 15, 2023 - Jan 14, 2024  |  31 days in Billing Cycle

    ADA KING #1234: Payments, Credits and Adjustments
    Trans Date   Post Date   Description                        Amount
    Dec 28       Dec 29      MOBILE PYMT                     - $500.00

    ADA KING #1234: Transactions
    Trans Date   Post Date   Description                        Amount
    Dec 30       Jan 2       LANTERN BOOKS                      $24.10
    Jan 3        Jan 4       HOTEL MIRADOR                      $40.00
                             EUR 36.50
                             0.9125 Exchange Rate
    ADA KING #1234: Total Transactions                          $64.10
    Fees
    Trans Date   Post Date   Description                        Amount
    Total Fees for This Period                                   $0.00
    Interest Charged
    Interest Charge on Purchases                                $12.34
    Interest Charge on Cash Advances                             $0.00
    Total Interest for This Period                              $12.34
    Totals Year-to-Date
    Total Interest charged                                      $12.34`,
    'reconciled: 2023-12-28 50000, 2023-12-30 -2410, 2024-01-03 -4000, 2024-01-14 -1234',
  ],
  [
    'checks side by side with the amount before the date, and daily balances',
    text`
    For the period 03/01/2024 to 03/29/2024
    Beginning     Deposits and      Checks and other      Ending
    balance       other additions   deductions            balance
    1,000.00      500.00            190.15                1,309.85

    Deposits and Other Additions
    Date       Amount   Description
    03/04      500.00   Direct Deposit - Payroll
    Checks and Substitute Checks
    Check               Date    Reference      Check               Date    Reference
    number     Amount   paid    number         number     Amount   paid    number
    101         40.00   03/05   083012345      103 *       50.00   03/18   083012347
    102        100.00   03/15   083012346
    Banking/Debit Card Withdrawals and Purchases
    Date       Amount   Description
    03/20         .15   Debit Card Purchase Oakline
    Daily Balance Detail
    Date      Balance     Date      Balance
    03/01    1,000.00     03/05    1,460.00`,
    'reconciled: 2024-03-04 50000, 2024-03-05 -4000, 2024-03-18 -5000, 2024-03-15 -10000, 2024-03-20 -15',
  ],
  [
    'a date for each day, the amount on the last line, and an overdraft marked D',
    text`
    Opening Balance      £20.00
    Closing Balance      £15.50 D
    28 December 2023 to 27 January 2024
    Date        Payment type and details        Paid out    Paid in    Balance
    27 Dec 23        BALANCE BROUGHT FORWARD                             20.00
    29 Dec 23   VIS  LANTERN BOOKS
                     LONDON                        24.10
                )))  OAKLINE
                     LEEDS                          8.00                 12.10 D
    02 Jan 24   CR   ADA KING                                  5.00
                DD   NORTHWIND                      8.40                 15.50 D
    27 Jan 24        BALANCE CARRIED FORWARD                             15.50 D`,
    'reconciled: 2023-12-29 -2410, 2023-12-29 -800, 2024-01-02 500, 2024-01-02 -840',
  ],
  [
    'balances on the side of the column that they belong to',
    text`
    RELEVE DE COMPTE du 01 mars 2024 au 31 mars 2024
    Date    Nature des opérations           Valeur        Débit       Crédit
            SOLDE DEBITEUR AU 29.02.2024                 100,00
    04.03   VIR SEPA RECU ATELIER           04.03                   1 200,00
    05.03   PRLV SEPA ENERGIE               05.03         80,00
            TOTAL DES OPERATIONS                          80,00     1 200,00
            SOLDE CREDITEUR AU 31.03.2024                           1 020,00`,
    'reconciled: 2024-03-04 120000, 2024-03-05 -8000',
  ],
  [
    'marks after the amounts, and dates that end in a dot',
    text`
    Kontoauszug 3/2024
    erstellt am 28.03.2024
    Bu-Tag  Wert    Vorgang
                    alter Kontostand vom 29.02.2024        100,00 H
    04.03.  04.03.  Gutschrift                           1.200,00 H
                    Werk GmbH Lohn
    05.03.  05.03.  Lastschrift                             80,00 S
                    Stadtwerke 12,50 EUR Grundpreis
                    neuer Kontostand vom 28.03.2024      1.220,00 H`,
    'reconciled: 2024-03-04 120000, 2024-03-05 -8000',
  ],
  [
    'the description first, and the date between the figures',
    text`
    Statement From - To   DEC 29/23 - JAN 31/24
    Description            Withdrawals     Deposits    Date       Balance
    STARTING BALANCE                                   DEC29       100.00
    OAKLINE                       8.00                 JAN02
    ACME PAY                                 500.00    JAN02       592.00
    MONTHLY FEE                   4.95                 JAN31       587.05`,
    'reconciled: 2024-01-02 -800, 2024-01-02 50000, 2024-01-31 -495',
  ],
  [
    'a serial number, a date over two lines, and marks in brackets',
    text`
    Account Statement from 01-04-2024 to 30-04-2024
    S.No   Txn Date   Particulars          Amount            Balance
    1      02 Apr     UPI/CHAI/4123         20.00(Dr)    1,23,436.78(Cr)
           2024
    2      15 Apr     NEFT WORKS      1,00,000.00(Cr)    2,23,436.78(Cr)
           2024`,
    'reconciled: 2024-04-02 -2000, 2024-04-15 10000000',
  ],
  [
    'a currency with no minor unit',
    text`
    Currency: JPY
    Date         Description      Withdrawal     Deposit     Balance
    2024/03/01   Opening balance                             100,000
    2024/03/02   Kiosk 24                480                  99,520
    2024/03/25   Salary                          250,000     349,520
    2024/03/26   Rent                 80,000                 269,520`,
    'reconciled: 2024-03-02 -480, 2024-03-25 250000, 2024-03-26 -80000',
  ],
  [
    'an instalment plan and a panel beside the rows',
    text`
    Statement date 14/03/2024     Credit limit 5,000.00     Minimum payment 25.00
    Previous balance     100.00
    New balance           32.10
    Date     Description                    Amount        Your rewards
    20 Feb   PAYMENT RECEIVED               100.00 CR     Earned        32.10
    2 Mar    LANTERN BOOKS                   24.10        Balance    1,200.00
    3 Mar    OAKLINE                          8.00

    Your instalment plans
    Date     Description          Original amount      Remaining
    5 Nov    SOFA 4/12                   1,200.00         800.00`,
    'reconciled: 2024-02-20 10000, 2024-03-02 -2410, 2024-03-03 -800',
  ],
  [
    'wording that contradicts the column',
    text`
    Date         Description         Debit     Credit
    2024-03-01   Refund to client    40.00
    2024-03-02   Fee reversed                    5.00`,
    'unchecked: 2024-03-01 -4000, 2024-03-02 500',
  ],
  [
    'a date as the heading of each day',
    text`
    Opening balance 100.00
    Closing balance 567.90
    Monday, 4 March 2024
        Lantern Books            -24.10
        Oakline                   -8.00
    Tuesday, 5 March 2024
        Acme                    +500.00`,
    'reconciled: 2024-03-04 -2410, 2024-03-04 -800, 2024-03-05 50000',
  ],
  [
    'two cards, each with its own balances',
    text`
    STATEMENT DATE   14 Mar 2024      CREDIT LIMIT   5,000.00     MINIMUM PAYMENT   50.00
    DATE     DESCRIPTION                           AMOUNT (S$)
    VISA CARD NO.: 4000 1111 2222 3333
             PREVIOUS BALANCE                           100.00
    20 FEB   BILL PAYMENT                               100.00 CR
    02 MAR   LANTERN BOOKS                               24.10
                               SUB-TOTAL:                24.10
    MASTERCARD NO.: 5000 1111 2222 4444
             PREVIOUS BALANCE                             0.00
    22 FEB   OAKLINE                                      8.00
                               SUB-TOTAL:                 8.00
             GRAND TOTAL FOR ALL CARD ACCOUNTS:          32.10`,
    'reconciled: 2024-02-20 10000, 2024-03-02 -2410 | reconciled: 2024-02-22 -800',
  ],
  [
    'two months of one account',
    text`
    Account number 00124421
    Opening balance 100.00
    2024-03-02   Oakline      -8.00
    Closing balance 92.00
    Account number 00124421
    Opening balance 92.00
    2024-04-02   Acme        500.00
    Closing balance 592.00`,
    'reconciled: 2024-03-02 -800, 2024-04-02 50000',
  ],
  [
    'a number broken in two',
    text`
    Opening balance 2,000.00
    Closing balance 757.44
    2024-03-02   Rent       -1,2 34.56
    2024-03-03   Oakline        -8. 00`,
    'reconciled: 2024-03-02 -123456, 2024-03-03 -800',
  ],
  [
    'single spaces, with signs that only the balance shows',
    text`
    Statement period 03/01/2024 - 03/31/2024
    Beginning balance 100.00
    Date Description Withdrawals Deposits Balance
    03/02 Oakline 12 8.00 92.00
    03/14 Larkspur 500.00
    03/14 Lantern 24.10 567.90`,
    'reconciled: 2024-03-02 -800, 2024-03-14 50000, 2024-03-14 -2410',
  ],
  [
    'a payment box, labels over the balances, and points beside the amounts',
    text`
      Statement Date: 14/03/2024     Credit Limit 1,00,000
      Payment Due Date   Total Dues    Minimum Amount Due
      03/04/2024         3,210.00      200.00
      Opening     Payment/     Purchase/
      Balance     Credits      Debits       Total Dues
      1,000.00    1,000.00     3,210.00     3,210.00
      Date                 Description    Points    Amount (in Rs.)
      20/02/2024 10:11:12  TRANSFER                      1,000.00Cr
      02/03/2024 10:11:12  LANTERN            64         3,210.00`,
    'reconciled: 2024-02-20 100000, 2024-03-02 -321000',
  ],
  [
    'the value date on each row’s second line',
    text`
      Buchung      Verwendungszweck        Betrag (EUR)
      04.03.2024   Gehalt Werk GmbH            1.200,00
      04.03.2024   Lohn März
      05.03.2024   Lastschrift Stadtwerke        -80,00
      06.03.2024   Abschlag`,
    'unchecked: 2024-03-04 120000, 2024-03-05 -8000',
  ],
  [
    'ragged double spaces',
    '2024-03-02  Oakline Deli  -8.00\n2024-03-03  Acme  1,500.00\n2024-03-04  Lantern Books 12  -24',
    'unchecked: 2024-03-02 -800, 2024-03-03 150000, 2024-03-04 -2400',
  ],
  [
    'one field a line',
    'Mar 2, 2024\nOakline\n-$8.00\nMar 3, 2024\nAcme\n$500.00\nMar 4, 2024\nLantern\n-$24.10',
    'unchecked: 2024-03-02 -800, 2024-03-03 50000, 2024-03-04 -2410',
  ],
  [
    'a month with no rows',
    'Statement period 1 March 2024 to 31 March 2024\nOpening balance 92.00\nClosing balance 92.00',
    'reconciled: ',
  ],
  [
    'no statement in a receipt',
    'CORNER BAKERY\nReceipt\n03/14/2024 10:02\nRye loaf    4.50\nCoffee      3.00\nTax         0.60\nTotal       8.10',
    '',
  ],
  [
    'no statement in a letter',
    '14 March 2024\n\nDear Ada,\nYour balance of $120.00 is due on 1 April 2024.\nA fee of $5.00 applies after that.\n\nYours,\nRiverbend',
    '',
  ],
  [
    'a bank account and a card in one document, each with its own signs',
    text`
    Statement period: March 1, 2024 to March 31, 2024
    Checking account number 00127310
    Previous balance      900.00
    New balance           850.00
    Date     Description              Amount
    03/04    Acme                      50.00
    03/20    Credit card payment     -100.00

    Visa credit card account number 00004421
    Previous balance      100.00
    New balance            24.10
    Date     Description              Amount
    03/14    Lantern Books             24.10
    03/21    Payment thank you       -100.00`,
    'reconciled: 2024-03-04 5000, 2024-03-20 -10000 | reconciled: 2024-03-14 -2410, 2024-03-21 10000',
  ],
];

test.each(CLEAR)('reads %s', (_, file, reading) => expect(brief(readText(file))).toBe(reading));

test('joins a wrapped description, and names the account, its kind and its period', () => {
  const [statement] = readText(
    CLEAR[2]![1].replace('Opening', 'Current account number 00124421\nOpening'),
  ).statements;
  expect(statement).toMatchObject({
    account: 'Current 4421',
    kind: 'bank',
    currency: 'GBP',
    periodStart: '2023-12-28',
    periodEnd: '2024-01-27',
    opening: 2000,
    closing: -1550,
  });
  expect(statement!.rows.map((row) => row.description)).toEqual([
    'VIS LANTERN BOOKS LONDON',
    'OAKLINE LEEDS',
    'ADA KING',
    'DD NORTHWIND',
  ]);
});

test('says by how much it misses, and where the running balance first breaks', () => {
  const [statement] = readText(CLEAR[2]![1].replace('8.40', '3.40')).statements;
  expect(statement!.mismatch).toEqual({ gap: -500, row: 3 });
});
