import { join } from 'node:path';
import { writeFolder } from '../src/host/testing/two-clients.ts';
import * as old from '../src/statements/testing/old-books.ts';
import { ENTRIES } from '../src/statements/testing/old-firm.ts';
import { dropPaths, goTo, openNewBooks } from './testing/books-pages.ts';
import { hostel } from './testing/command.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, expectAccessible, SPACE } from './testing/person.ts';

/** June is in the old books too, in other words and on other days. Check 202 of 29 June clears in July. */
const BANK = `Account: Alder Business Checking 7731
Date,Description,Amount,Balance
2026-06-02,ACH OKE PROP MGMT,-900.00,7904.10
2026-06-15,ELMFIN AUTOPAY,-350.00,7554.10
2026-06-19,BRANCH DEPOSIT,3150.75,10704.85
2026-07-01,ACH OKE PROP MGMT,-900.00,9804.85
2026-07-06,CHECK 202,-276.00,9528.85
2026-07-31,FERN NURSERY,-120.00,9408.85
`;

/** The old books on 30 June, with July's rent of 900.00 and plants of 120.00 added by hand. */
const END_OF_JULY = [
  'Checking,9408.85,',
  'Accounts Receivable,500.00,',
  'Van,15000.00,',
  'Van Loan,,8695.00',
  'Retained Earnings,,14000.00',
  'Gardening,,6050.75',
  'Plants,1008.50,',
  'Fuel,83.40,',
  'Yard Rent,2700.00,',
  'Loan Interest,45.00,',
  'Total,28745.75,28745.75',
];

test('a client moves in mid-year, and the bank’s overlapping statement doubles nothing', async ({
  home,
  ollama,
  open,
}, info) => {
  test.slow();
  const { page } = await open(ollama.url);
  await openNewBooks(page);

  await test.step('this year’s journal and the trial balance are shown before they go in', async () => {
    const files: [string, string][] = [
      ['Journal.csv', old.classicJournal(ENTRIES.slice(1))],
      ['Trial Balance.csv', old.quickbooksBalance()],
    ];
    await dropPaths(page, writeFolder(join(home, 'old'), files));
    await expect(page.getByText('Trial balance of')).toBeVisible(SLOW_READ);
    await expect(page.getByText('Journal of 12 entries')).toBeVisible(SLOW_READ);
    await expect(button(page, 'Move in…')).toHaveCount(1);
    await button(page, 'Move in…').click();
    const preview = page.getByRole('dialog', { name: 'Move in' });
    await expect(preview).toContainText('Agrees with their trial balance', SLOW_READ);
    await expect(preview).toContainText('10 coded bank or card rows, 3 other transactions');
    const plants = preview.getByLabel('Their accounts').getByRole('row', { name: /^Plants/ });
    await expect(plants).toContainText('A guess.');
    await preview.getByLabel('Kind of Plants').selectOption('Cost of goods');
    await expect(plants).not.toContainText('A guess.');
    await expectAccessible(page);
    await page.screenshot({ path: info.outputPath('preview.png') });
    await button(preview, 'Move in').click();
    await expect(preview).toBeHidden(SLOW_READ);
  });

  await test.step('the statement adds only July’s two new rows, which Review knows from the history', async () => {
    const folder = writeFolder(join(home, 'bank'), [['bank.csv', BANK]]);
    await hostel(home, ollama.url, 'import', folder, '--space', SPACE);
    await goTo(page, 'Review');
    await expect(page.getByRole('row', { name: /Oak Estates/ })).toContainText('Like 2 of the last 2 rows');
    await expect(page.getByRole('row', { name: /Fern Nursery/ })).toContainText('Plants');
    await button(page, 'Accept 2 proposals').click();
    await expect(page.getByRole('row', { name: /Oak Estates/ })).toBeHidden();
  });

  await test.step('the proof still holds, and July ends on the figures worked out by hand', async () => {
    await goTo(page, 'Move in');
    await expect(page.getByRole('heading', { name: /^Agrees with their trial balance/ })).toBeVisible();
    await expect(page.getByLabel(/^Proof on/).getByRole('row', { name: /^Checking/ })).toContainText(
      '$8,000.00 Dr$10,428.85 Dr$10,428.85 Dr',
    );
    await expectAccessible(page);
    await page.screenshot({ path: info.outputPath('proof.png') });
    await button(page, 'They are right').click();
    await expect(page.getByLabel('Guessed kinds')).toBeHidden();
    const stdout = await hostel(
      home,
      ollama.url,
      'export',
      'trial-balance',
      '--space',
      SPACE,
      '--to',
      '2026-07-31',
    );
    expect(
      stdout
        .split('\r\n')
        .slice(1, END_OF_JULY.length + 1)
        .sort(),
    ).toEqual(END_OF_JULY.toSorted());
  });

  await test.step('a till’s report that reaches back into June posts only July’s sales', async () => {
    const report = 'Date,Gross,Fee,Net\n2026-06-18,300.00,9.00,291.00\n2026-07-20,200.00,6.00,194.00';
    await goTo(page, 'Import');
    await dropPaths(page, writeFolder(join(home, 'till'), [['till.csv', report]]));
    await button(page, 'Import till.csv').click(SLOW_READ);
    const form = page.getByRole('dialog', { name: 'Import till.csv' });
    await form.getByLabel('Processor').fill('Till');
    await expect(form.getByLabel(/^Its lines through/)).toHaveValue('leave');
    await page.screenshot({ path: info.outputPath('old-days.png') });
    await button(form, 'Import').click();
    await expect(page.getByText(/Imported 1 line from Till.*sales \$200.00/)).toBeVisible(SLOW_READ);
  });
});
