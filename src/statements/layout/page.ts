/** A word on an upright page, measured from the top left in any one unit. */
export interface Word {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** The middle and height of its line, where a recogniser followed one that bends. */
  line?: { y: number; size: number };
  /** From 0 to 100, for a recognised word. */
  confidence?: number;
}

export interface Page {
  width: number;
  height: number;
  words: Word[];
  scanned: boolean;
}
