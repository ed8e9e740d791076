/** The little that the story asks of a browser. Each has a fresh profile, and presses and keys are real input. */
export interface Driver {
  /** A name for this machine that is no secure context, as an address on the hall's Wi-Fi is not. */
  lanName?: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate<T>(expression: string): Promise<T>;
  click(x: number, y: number): Promise<unknown>;
  /** `\n` is Enter. */
  type(text: string): Promise<unknown>;
  /** `input` is an expression for a file input. */
  upload(input: string, path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  pdf?(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export interface Size {
  width: number;
  height: number;
}
