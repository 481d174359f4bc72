/** `password`: the file opens with the right one. `refused`: it cannot be read as it is. */
export type ReadErrorKind = 'password' | 'refused';

/** Why a file was not read, in a sentence for the person. */
export class ReadError extends Error {
  override readonly name = 'ReadError';
  readonly kind: ReadErrorKind;

  constructor(kind: ReadErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}
