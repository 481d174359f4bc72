import * as fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import ReactMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { blocksOf } from './split-blocks.ts';

const LINES = ['', '', '', 'Words', '**Bold**', '# Head', '- one', '* two', '1. first', '  more', '    code']
  .concat(['> quoted', '| a | b |\n|---|---|', '| 1 | 2 |', '---', '```', '[a]', '[a]: https://example.com'])
  .map((line) => fc.constant(line));

const drawn = (text: string) =>
  renderToStaticMarkup(createElement(ReactMarkdown, { remarkPlugins: [remarkGfm] }, text));

test('an answer is cut before its paragraphs and tables, and never inside a list', () => {
  expect(blocksOf('One\n\n**Two**\n\n1. a\n\n2. b\n\n| c |')).toEqual([
    'One',
    '**Two**\n\n1. a\n\n2. b',
    '| c |',
  ]);
});

test('the parts draw what the whole does', async () => {
  await fc.assert(
    fc.property(fc.array(fc.oneof(...LINES), { maxLength: 12, size: 'max' }), (lines) => {
      const text = lines.join('\n');
      expect(blocksOf(text).map(drawn).filter(Boolean).join('\n')).toBe(drawn(text));
    }),
    { numRuns: 200 },
  );
});
