// Zod would probe for `eval`, which the page's policy forbids. Imported before any schema is made.
import { config } from 'zod';

config({ jitless: true });
