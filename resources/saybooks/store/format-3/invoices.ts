import type { Part } from './part.ts';

export const invoices: Part = { schema: '' };
