// The package ships no types. These are the parts that Skein uses.
declare module 'saxen' {
  type Decode = (escaped: string) => string;
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(event: 'closeTag', listener: (name: string) => void): this;
    on(event: 'text', listener: (text: string, decode: Decode) => void): this;
    /** Throws if the XML is broken. */
    parse(xml: string): void;
  }
}
