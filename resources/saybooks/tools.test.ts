import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { listed } from './registry/listing.ts';
import { chooseModules, instructionsFor } from './registry/modules.ts';
import { toolReference } from './testing/reference.ts';
import { inTurn, space } from './testing/space.ts';
import type { Line } from './testing/statements.ts';
import { TOOLS } from './tools.ts';

/** Under what a real tokenizer gives; docs/books.md has the counts. */
const CHARACTERS_A_TOKEN = { prompt: 3.7, result: 2.75 };

test.each([
  [undefined, 12, 1800],
  ['core,purchases,solo', 20, 3000],
])('modules %s stay within %i tools and %i tokens', (names, mostTools, mostTokens) => {
  const modules = chooseModules(names);
  const tools = TOOLS.filter((tool) => modules.some(({ name }) => name === tool.module)).map(listed);
  const prompt =
    instructionsFor(modules) +
    JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })));
  expect(tools.length).toBeLessThanOrEqual(mostTools);
  expect(prompt.length / CHARACTERS_A_TOKEN.prompt).toBeLessThanOrEqual(mostTokens);
});

test('every tool has its own name and a valid schema, and only removals ask first', () => {
  const tools = TOOLS.map(listed);
  expect(new Set(tools.map(({ name }) => name)).size).toBe(tools.length);
  const ajv = new Ajv2020();
  const schemas = tools.flatMap(({ inputSchema, outputSchema }) => [inputSchema, outputSchema]);
  expect(schemas.filter((schema) => !ajv.validateSchema(schema))).toEqual([]);
  const asking = tools.filter(({ annotations }) => annotations.destructiveHint).map(({ name }) => name);
  expect(asking).toEqual(
    tools
      .map(({ name }) => name)
      .filter((name) => /_(void|discard|replace|merge|credit)_|_restore$/.test(name)),
  );
  expect(tools[0]?.inputSchema).toMatchObject({
    required: ['text'],
    properties: { text: { contentMediaType: 'text/plain' } },
  });
});

test('on large books no result for a model passes about 2,000 tokens, and paging reaches every row', () => {
  const { call, answer, importRows } = space();
  const vendor = (index: number) =>
    `SHOP ${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)} OF A RATHER LONG NAME`;
  const categories = call('gl_chart')
    .items.filter(({ type }) => type === 'expense')
    .map(({ name }) => name);
  const sizes: [string, number][] = [];
  const measure = (tool: string, args = {}) =>
    sizes.push([tool, answer(tool, args, { actor: 'model' }).content[0].text.length]);
  call('core_set_company_profile', { name: 'Birch Works' });
  for (let month = 0; month < 24; month++) {
    const date = `${2024 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-05`;
    importRows(Array.from({ length: 80 }, (_, row): Line => [date, -123_456 - row, vendor(row)]));
    const { id } = call('core_create_customer', { name: vendor(month), address: '1 Quay Road' });
    call('solo_draft_invoice', { customer_id: id, lines: [{ description: 'Design', rate: 123_456 }] });
  }
  for (let number = 1; number <= 20; number++)
    call('solo_issue_invoice', { invoice_id: `INV-${number}`, issued_on: '2025-01-01' });
  measure('purch_propose_review');
  measure('purch_propose_review', {
    categories: Array.from({ length: 80 }, (_, row) => ({
      vendor: vendor(row),
      category: categories[row % categories.length],
    })),
  });
  measure('purch_apply_proposal');
  const given = { q: 'shop', account: 'Checking', source_id: 'SRC-0001', through: '2026-01-01', limit: 500 };
  for (const { name, kind, accepted } of TOOLS) {
    if (kind === 'read')
      measure(name, Object.fromEntries(Object.entries(given).filter(([key]) => key in accepted.shape)));
  }
  expect(sizes.filter(([, size]) => size / CHARACTERS_A_TOKEN.result > 2000)).toEqual([]);

  const ids = new Set<string>();
  for (let offset = 0; offset !== undefined;) {
    const page = call('purch_transactions', { offset }, inTurn('1'));
    for (const { id } of page.items) ids.add(id);
    expect([page.count, page.unreviewed]).toEqual([1920, 0]);
    offset = page.next_offset;
  }
  expect(ids.size).toBe(1920);
});

test('docs/books-tools.md is current', async () => {
  await expect(toolReference()).toMatchFileSnapshot('../../docs/books-tools.md');
});
