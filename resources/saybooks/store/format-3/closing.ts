import type { Part } from './part.ts';

export const closing: Part = { schema: '' };
