import { join } from 'node:path';
import { writeFolder } from '../src/host/testing/two-clients.ts';
import { callTool, dropPaths, goTo, openNewBooks, savingIn } from './testing/books-pages.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, card, expectAccessible } from './testing/person.ts';

const TILL = `Date,Time,Gross Sales,Discounts,Net Sales,Gift Card Sales,Tax,Tip,Total Collected,Card,Cash,Fees,Net Total,Transaction ID,Deposit ID,Deposit Date,Event Type
2025-01-06,09:10,"$1,200.00",-$50.00,"$1,150.00",$0.00,$92.00,$110.00,"$1,352.00","$1,352.00",$0.00,-$36.15,"$1,315.85",k1,3ZA107,2025-01-07,Payment
2025-01-06,12:30,$400.00,$0.00,$400.00,$0.00,$32.00,$0.00,$432.00,$0.00,$432.00,$0.00,$432.00,k2,,,Payment
2025-01-14,08:45,"$1,500.00",$0.00,"$1,500.00",$100.00,$120.00,$140.00,"$1,860.00","$1,860.00",$0.00,-$49.36,"$1,810.64",k3,3ZB115,2025-01-15,Payment
2025-01-14,15:00,-$25.00,$0.00,-$25.00,$0.00,-$2.00,$0.00,-$27.00,-$27.00,$0.00,$0.00,-$27.00,k4,3ZB115,2025-01-15,Refund
2025-01-31,10:20,$900.00,$0.00,$900.00,$0.00,$72.00,$80.00,"$1,052.00","$1,052.00",$0.00,-$28.35,"$1,023.65",k5,3ZC203,2025-02-03,Payment`;

const PAYROLL = `Ledger for Acme Café
Check date: 01/17/2025

Account Type,Account Description,Debit,Credit
RegularWages,Regular Wages,1400.00,
PaycheckTips,Paycheck Tips,250.00,
EmployerTax,Social Security and Medicare,126.23,
DebitNetPay,Debit net pay,,1380.77
DebitTax,Debit tax,,395.46`;

const BILL = `Highland Roasters, Inc.                      INVOICE
4 Kiln Lane, Salem OR 97301
Invoice No: HR-310
Invoice date: January 8, 2025      Due date: February 7, 2025
Bill to: Acme Café

Description          Qty    Unit price    Amount
House blend, 5 lb    10     64.00         640.00

Total                                     $640.00`;

const LOAN = `Alder Equipment Finance
Loan statement
Loan number 00447761
Statement period 01/01/2025 - 01/31/2025
Previous principal balance    $24,000.00
Current principal balance     $23,470.00

Date          Description        Payment    Principal    Interest    Balance
01/15/2025    Regular payment    650.00     530.00       120.00      23,470.00`;

const BANK = `Fernbank Business Checking Account Statement
Account number,XXXXXX1100
Currency,USD
Statement period,2025-01-01 to 2025-01-31
Opening balance,5000.00
Closing balance,4533.26
Date,Description,Amount
2025-01-02,QUAYSIDE PROPERTIES RENT,-900.00
2025-01-07,SQUARE INC 250107,1315.85
2025-01-10,BRANCH DEPOSIT,400.00
2025-01-15,ALDER EQUIPMENT FINANCE,-650.00
2025-01-16,SQUARE INC 250116,1783.64
2025-01-16,GUSTO NET 771020,-1380.77
2025-01-16,GUSTO TAX 771021,-395.46
2025-01-24,HIGHLAND ROASTERS ACH,-640.00`;

/** Worked out from the papers above, by their own arithmetic. A debit is positive. */
const TRIAL_BALANCE = {
  'Checking 1100': 4533.26,
  Cash: 32, // 432 taken, 400 banked
  'Square clearing': 1023.65, // the 31st, paid out in February
  'Sales tax payable': -314, // 92 + 32 + 120 − 2 + 72
  'Tips payable': -80, // 330 collected, 250 paid with the wages
  'Gift cards outstanding': -100,
  'Alder Equipment Finance loan 7761': -23_470,
  'Opening balances': 19_000, // 24,000 owed, less 5,000 in the bank
  Sales: -4000, // 1,200 + 400 + 1,500 + 900
  'Discounts given': 50,
  'Refunds given': 25,
  'Cost of goods': 640,
  Payroll: 1400,
  'Payroll taxes': 126.23,
  'Processing fees': 113.86, // 36.15 + 49.36 + 28.35
  Rent: 900,
  'Interest charged': 120,
};

test('a café’s month closes from its till report, payroll, a bill, a loan and the bank', async ({
  home,
  open,
}, info) => {
  test.slow();
  const app = await open();
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const shoot = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) });
  const kindOf = (name: string) => card(page, name).getByLabel('What this file is');
  await openNewBooks(page);

  await test.step('each file says what it is, and can be called something else', async () => {
    const files = Object.entries({
      'till.csv': TILL,
      'pay.csv': PAYROLL,
      'beans.txt': BILL,
      'loan.txt': LOAN,
      'bank.csv': BANK,
    });
    await dropPaths(page, writeFolder(join(home, 'january'), files));
    await expect(kindOf('till.csv')).toHaveValue('processor', SLOW_READ);
    await expect(card(page, 'till.csv')).toContainText('Sales 4,000.00');
    await expect(kindOf('pay.csv')).toHaveValue('payroll');
    await expect(kindOf('beans.txt')).toHaveValue('bill');
    await expectAccessible(page);
    await shoot('kinds');
    await kindOf('till.csv').selectOption('statement');
    await expect(card(page, 'till.csv')).toContainText('5 rows');
    await kindOf('till.csv').selectOption('processor');
    await expect(card(page, 'till.csv')).toContainText('3 payouts');
  });

  await test.step('the bank goes in between the till and the payroll, and both pair with it', async () => {
    await button(page, 'Import till.csv').click();
    await expect(dialog.getByLabel('Processor')).toHaveValue('Square');
    await button(dialog, 'Import').click();
    await expect(card(page, 'till.csv')).toBeHidden();
    await button(page, 'Import 1 statement').click();
    await expect(page.getByText('Imported 1 statement')).toBeVisible();

    await button(page, 'Choose accounts…').click();
    await expect(dialog.getByLabel('Paycheck Tips')).toHaveValue('Tips payable');
    await shoot('payroll');
    await button(dialog, 'Import').click();
    await expect(page.getByText('Paired 2 withdrawals')).toBeVisible();

    await button(page, 'Enter as a bill…').click();
    await dialog.getByLabel('Category', { exact: true }).pressSequentially('Cost of goods');
    await dialog.getByRole('option', { name: 'Cost of goods' }).click();
    await button(dialog, 'Enter').click();
    await expect(card(page, 'Needs a look')).toBeHidden();
    await shoot('imported');
  });

  await test.step('the other rows are reviewed, and cash that was taken for a sale is caught', async () => {
    await goTo(page, 'Review');
    for (const name of [/Payment of bill HR-310/, /\$530\.00 principal/, /Quayside/i]) {
      const row = page.getByRole('row', { name });
      await row.getByRole('cell').first().click();
      await page.keyboard.press('Enter');
      await expect(row).toBeHidden();
    }
    await callTool(page, 'purch_review_transaction', { transaction_id: 'T-3', category: 'Sales' });
    await expect(card(page, 'Doubts')).toContainText('BRANCH DEPOSIT');
    await shoot('review');
    await card(page, 'Doubts').getByRole('listbox').press('1');
    await expect(card(page, 'Doubts')).toBeHidden();
  });

  await test.step('the month closes, at the figures that were worked out', async () => {
    await goTo(page, 'Accounts and statements');
    await expect(card(page, 'Processors and payroll')).toContainText(/2 of 3.*2 of 2/);
    await shoot('accounts');
    await goTo(page, 'Close');
    const checklist = page.getByRole('list', { name: 'Close checklist' });
    await expect(checklist).toContainText('$1,023.65 is not yet paid out');
    await shoot('close');
    await expect(checklist.getByLabel('To settle')).toHaveCount(0);
    await button(page, 'Close the period').click();
    await expect(page.getByLabel('Closed period')).toContainText('Closed through Jan 31, 2025');

    await goTo(page, 'Reports');
    const saved = await savingIn(app, join(home, 'saved'));
    await button(page, 'Trial balance').click();
    await expect(page.getByRole('columnheader', { name: 'Debit' })).toBeVisible();
    const [{ text }] = (await saved(button(page, 'Save CSV…'))) as [{ name: string; text: string }];
    const lines = [...text.matchAll(/^(?!Total)([^,\r\n]+),(\d+\.\d\d)?,(\d+\.\d\d)?\r?$/gm)].filter(
      ([, , debit, credit]) => debit ?? credit,
    );
    expect(
      Object.fromEntries(
        lines.map(([, name, debit = 0, credit = 0]) => [name, Number(debit) - Number(credit)]),
      ),
    ).toEqual(TRIAL_BALANCE);

    await page.getByLabel('More reports').selectOption('Sales tax');
    await expect(page.getByRole('row', { name: /^January 2025/ })).toContainText(/314\.00.*0\.00.*314\.00/);
    await shoot('sales-tax');
  });
});
