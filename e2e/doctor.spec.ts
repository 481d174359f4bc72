import { SAMPLE_SPENT } from '../src/host/doctor/sample.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, expectAccessible } from './testing/person.ts';
import { importOf } from './testing/statement.ts';

test('the first run offers to check this computer, and the report can be copied', async ({
  home,
  ollama,
  open,
}) => {
  const { electron, page } = await open(ollama.url);
  ollama.reply(
    { text: 'Hello.' },
    { text: '1 2 3 4 5', tokenMs: 20 },
    importOf('march.pdf'),
    { text: 'Imported.' },
    { calls: [{ name: 'purch_spend', arguments: {} }] },
    { text: `You spent $${SAMPLE_SPENT}.` },
  );
  await button(page, 'Check this computer').click();
  await expect(page.getByRole('main').getByRole('status')).toContainText(
    /No check failed|Everything works/,
    SLOW_READ,
  );
  await expect(page.getByRole('listitem', { name: 'The model answers a question' })).toContainText(
    'the right total',
  );
  await expectAccessible(page);

  await ollama.close();
  await button(page, 'Check again').click();
  await expect(page.getByRole('main').getByRole('status')).toContainText('1 check failed', SLOW_READ);
  await button(page, 'Copy report').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const report = await electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(report).toMatch(/FAILED .*Open the Ollama app/);
  expect(report).not.toContain(home);
});
