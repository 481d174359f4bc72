import { z } from 'zod';

export const op = <Input extends z.ZodRawShape, Reply extends z.ZodType>(input: Input, reply: Reply) => ({
  input: z.strictObject(input),
  reply,
});
