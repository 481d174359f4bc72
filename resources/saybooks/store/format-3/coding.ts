import type { Part } from './part.ts';

export const coding: Part = { schema: '' };
