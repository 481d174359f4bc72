import './markdown.css';
import { memo } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

const components: Components = {
  // Loading a picture would tell its host what the model put in the address.
  img: ({ alt }) => alt,
  a: ({ href, children }) =>
    href && /^(https|mailto):/i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

/** A model's text. HTML in it is shown as text. */
export const Markdown = memo(({ text }: { text: string }) => (
  <div className="markdown">
    <ReactMarkdown remarkPlugins={[[remarkGfm, { singleTilde: false }]]} components={components}>
      {text}
    </ReactMarkdown>
  </div>
));
