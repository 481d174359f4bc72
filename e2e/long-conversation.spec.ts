import { storeConversation } from './testing/conversations.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, send } from './testing/person.ts';

test('a long conversation opens at its end, and scrolling up reaches its start without a jump', async ({
  home,
  ollama,
  open,
}) => {
  for (let older = 1; older <= 7; older++) storeConversation(home, `Older ${older}`, 2, 'scripted:26b');
  storeConversation(home, 'Long', 80, 'scripted:26b');
  const { page } = await open(ollama.url);
  const exchanges = page.getByRole('article');
  await expect(page.getByText('week 40 of Long')).toBeInViewport();
  await expect(exchanges).toHaveCount(8);

  for (const drawn of [16, 24, 32, 40]) {
    const top = await exchanges.first().locator('.message').innerText();
    await page.getByRole('log').evaluate((log) => log.parentElement!.scrollTo({ top: 0 }));
    await expect(exchanges).toHaveCount(drawn);
    await expect(page.getByText(top)).toBeInViewport();
  }
  await expect(exchanges.first()).toContainText('What did week 1 cost?');
  await expect(button(page, 'Show earlier messages')).toBeHidden();

  ollama.reply({ text: 'Nothing more.' });
  await send(page, 'And since?');
  await expect(page.getByText('Nothing more.')).toBeInViewport();

  const listed = page.getByRole('navigation').getByRole('button', { name: 'Older' });
  await expect(listed).toHaveCount(3);
  await button(page, 'Show all 8').click();
  await expect(listed).toHaveCount(7);
});
