import { join } from 'node:path';
import { dropPaths, goTo, months, openNewBooks } from './testing/books-pages.ts';
import { storedRows } from './testing/books.ts';
import { csvOf, linesOf, monthNamed, writeFolder } from './testing/client-year.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, card, inspect } from './testing/person.ts';
import { pdfOf } from './testing/printed.ts';

const combined = (...names: string[]) => names.flatMap((name) => [...linesOf(monthNamed(name)), []]);

test('files of several accounts go in account by account, and only the faulty one waits', async ({
  home,
  ollama,
  open,
}) => {
  const first = await open(ollama.url);
  let { page } = first;
  await openNewBooks(page);
  const misprinted = combined('checking-2025-02', 'savings-2025-02').map((cells) =>
    cells.map((cell) => (cell === '500.00' ? '50.00' : cell)),
  );
  await goTo(page, 'Rules');
  await dropPaths(
    page,
    writeFolder(join(home, 'client'), [
      ['january.pdf', await pdfOf(combined('checking-2025-01', 'savings-2025-01'))],
      ['february.pdf', await pdfOf(misprinted)],
      ['march.csv', csvOf(monthNamed('checking-2025-03'))],
      ['april.pdf', await pdfOf(combined('checking-2025-04', 'card-2025-04'), 'fern')],
      ['may.pdf', await pdfOf(combined('checking-2025-05'), 'fern')],
    ]),
  );
  await expect(page.getByText('Read 5 files.')).toBeVisible(SLOW_READ);
  const question = (name: string) => page.getByRole('form', { name });
  // The CSV names its currency and the PDFs do not, and they are still one question.
  await button(question('Checking 7310'), 'Import 3 statements').click();
  await button(question('Savings 5582'), 'Import 1 statement').click();
  await expect(months(page, 'Reconciles')).toHaveCount(4);

  await question('Locked files').getByLabel('Password').pressSequentially('fir\n');
  await expect(page.getByRole('alert')).toContainText('That password is not right');
  await question('Locked files').getByLabel('Password').fill('fern');
  await button(page, 'Unlock').click();
  await expect(months(page, 'Reconciles')).toHaveCount(6);
  await button(question('Visa 4421'), 'Leave out').click();
  await expect(question('Visa 4421')).toBeHidden();
  await goTo(page, 'Ask client');
  await expect(page.getByText('Savings 5582, Feb 1, 2025 to May 31, 2025')).toBeVisible();
  await expect(page.getByText('Not imported yet: 1 file.')).toBeVisible();

  await first.electron.close();
  ({ page } = await open(ollama.url));
  await goTo(page, 'Overview');
  await goTo(page, 'Import');
  await expect(page.getByText('Already dealt with: Checking 7310')).toBeVisible();
  await expect(months(page, 'Needs a look')).toHaveAccessibleName(/5582, February 2025/);
  const faulty = await inspect(page, 'february.pdf');
  await faulty.getByLabel('Amount').fill('500');
  await faulty.getByLabel('Amount').press('Enter');
  await expect(faulty).toContainText('The rows add up');
  await button(faulty, 'Done').click();
  await expect(card(page, 'february.pdf')).toBeHidden();
  await expect(months(page, 'Reconciles')).toHaveCount(7);
  expect(storedRows(home)).toHaveLength(5 * 7 + 2 * 2);
});
