import type { Part } from './part.ts';

export const doubts: Part = { schema: '' };
