import './markdown.css';
import { memo, type ReactElement } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Scroller } from '../../ui/scroller.tsx';
import { blocksOf } from './split-blocks.ts';

const components: Components = {
  // Loading a picture would tell its host what the model put in the address.
  img: ({ alt }) => alt,
  // The page has its own title, and a box that cannot be ticked is no control.
  h1: 'h2',
  input: ({ checked }) => (checked ? '☑' : '☐'),
  table: ({ children }) => (
    <Scroller>
      <table>{children}</table>
    </Scroller>
  ),
  a: ({ href, children }) =>
    href && /^(https|mailto):/i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

const KEPT_BLOCKS = 500;
/** The latest blocks, so that a growing answer is parsed only at its end, and not again once it is whole. */
const parsed = new Map<string, ReactElement>();

function parse(block: string) {
  const element =
    parsed.get(block) ??
    ReactMarkdown({ children: block, remarkPlugins: [[remarkGfm, { singleTilde: false }]], components });
  parsed.delete(block);
  parsed.set(block, element);
  if (parsed.size > KEPT_BLOCKS) parsed.delete(parsed.keys().next().value!);
  return element;
}

const Block = ({ text }: { text: string }) => parse(text);

/** A model's text. HTML in it is shown as text. */
export const Markdown = memo(({ text }: { text: string }) => (
  <div className="markdown">
    {blocksOf(text).map((block, at) => (
      <Block key={at} text={block} />
    ))}
  </div>
));
