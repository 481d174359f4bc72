// A tolerant tree of XML or SGML. An SGML field is never closed, so it holds the fields after it: hence a search
// at any depth, and a field's own text only.
import { Parser } from 'htmlparser2';

export interface Element {
  /** In upper case, without a namespace. */
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

export function parseMarkup(markup: string): Element {
  const open: Element[] = [{ name: '', attributes: {}, text: '', children: [] }];
  const handler = {
    onopentag(name: string, attributes: Record<string, string>) {
      const element = { name: name.replace(/^.*:/, '').toUpperCase(), attributes, text: '', children: [] };
      open.at(-1)!.children.push(element);
      open.push(element);
    },
    ontext: (text: string) => void (open.at(-1)!.text += text),
    onclosetag: () => void open.pop(),
  };
  new Parser(handler, { xmlMode: true, lowerCaseTags: true }).end(markup);
  return open[0]!;
}

/** The elements of a name under `root`, in document order. */
export function findAll(root: Element | undefined, name: string): Element[] {
  const found: Element[] = [];
  const stack = root?.children.toReversed() ?? [];
  for (let element; (element = stack.pop());) {
    if (element.name === name) found.push(element);
    for (let index = element.children.length; index--;) stack.push(element.children[index]!);
  }
  return found;
}

/** The first element along a path of names, each at any depth under the one before. */
export function find(root: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce(
    (at, name) => at?.children.find((child) => child.name === name) ?? findAll(at, name)[0],
    root,
  );
}

export const textAt = (root: Element | undefined, ...path: string[]) =>
  find(root, ...path)?.text.trim() || undefined;
