// A model on an OpenAI-compatible endpoint is named `NAME@URL`, so that a conversation owns its address too.

export const modelAt = (name: string, endpoint: string): string => `${name}@${endpoint}`;

export function splitModel(model: string): { name: string; endpoint?: string } {
  const [, name, endpoint] = /^(.+?)@(https?:\/\/.+)$/.exec(model) ?? [];
  return name && endpoint ? { name, endpoint } : { name: model };
}

export const sameModel = (a: string, b: string) => a.replace(/:latest$/, '') === b.replace(/:latest$/, '');
