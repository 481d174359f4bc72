// A reference is a whole string value, `@name`, at any depth of a call's arguments. Other text with `@` is left alone.
import type { Json } from '../../contract/meta.ts';
import { mapStrings, stringsIn, type Path } from '../json.ts';
import type { SentFile } from './sent-files.ts';

export interface Reference {
  file: SentFile;
  path: Path;
}

export const referredFile = (text: string, files: SentFile[]): SentFile | undefined =>
  text.startsWith('@') ? files.find(({ reference }) => reference === text.slice(1).normalize()) : undefined;

export const referencesIn = (args: Json, files: SentFile[]): Reference[] =>
  stringsIn(args).flatMap(({ text, path }) => {
    const file = referredFile(text, files);
    return file ? [{ file, path }] : [];
  });

export const substitute = (args: Json, files: SentFile[]): Json =>
  mapStrings(args, (text) => referredFile(text, files)?.content() ?? text);
