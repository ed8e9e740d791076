// All that passes between a guest and the host is sealed with the invitation's key. docs/format.md has the frames.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, concatBytes, hexToBytes, managedNonce, randomBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import * as v from 'valibot';
import { idSchema } from '@/chronicle/references';
import { parsed } from './entry-doc';

/** A long message goes in parts, so that slow Wi-Fi is not taken for silence. */
const PART = 2 ** 16;
export const LARGEST_FRAME = PART + 64;
/** How often each side sends a frame, if only an empty one. Lost Wi-Fi shows in no other way. */
export const PULSE = 500;
/** In the place of a count of bytes to come, it marks the reason for closing. */
const FAREWELL = -1;

type Direction = 'hello' | 'to host' | 'to guest';

export const newKey = (): string => bytesToHex(randomBytes(32));

const cipher = (key: string, direction: Direction) =>
  managedNonce(xchacha20poly1305)(hexToBytes(key), utf8ToBytes(direction));

/** Its shape never changes, so that any two versions can tell each other apart. */
const helloSchema = v.object({ device: idSchema, version: v.string() });
export type Hello = v.InferOutput<typeof helloSchema>;

export const sealHello = (key: string, hello: Hello): string =>
  bytesToHex(cipher(key, 'hello').encrypt(utf8ToBytes(JSON.stringify(hello))));

/** Gives nothing unless it was sealed with this key. */
export function openHello(key: string, sealed: string): Hello | undefined {
  try {
    return v.parse(helloSchema, parsed(new TextDecoder().decode(cipher(key, 'hello').decrypt(hexToBytes(sealed)))));
  } catch {
    return undefined;
  }
}

/** A pulse, or a part that is not the last, is `nothing`. A frame that is forged, repeated or out of turn is `broken`. */
type Heard = { kind: 'message'; bytes: Uint8Array } | { kind: 'farewell'; reason: string } | { kind: Other };
type Other = 'nothing' | 'broken' | 'too large';

/** One end of one connection. */
export class Frames {
  private sent = 0;
  private heard = 0;
  private parts: Uint8Array[] = [];
  private size = 0;

  constructor(
    private readonly key: string,
    private readonly side: 'host' | 'guest',
    private readonly largestMessage = Infinity,
  ) {}

  /** An empty message is a pulse. */
  *seal(message: Uint8Array = new Uint8Array()): Generator<Uint8Array<ArrayBuffer>> {
    let at = 0;
    do yield this.frame(message.subarray(at, (at += PART)), Math.max(0, message.length - at));
    while (at < message.length);
  }

  farewell = (reason: string): Uint8Array => this.frame(utf8ToBytes(reason.slice(0, 500)), FAREWELL);

  open(frame: Uint8Array): Heard {
    const { turn, toCome = 0, part = frame } = this.read(frame) ?? {};
    if (turn !== this.heard++) return { kind: 'broken' };
    if (toCome === FAREWELL) return { kind: 'farewell', reason: new TextDecoder().decode(part) };
    this.size += part.length;
    if (this.size + toCome > this.largestMessage) return { kind: 'too large' };
    if (part.length > 0) this.parts.push(part);
    if (toCome > 0 || this.size === 0) return { kind: 'nothing' };
    this.size = 0;
    return { kind: 'message', bytes: concatBytes(...this.parts.splice(0)) };
  }

  private frame(part: Uint8Array, toCome: number): Uint8Array<ArrayBuffer> {
    const plain = encoding.encode((encoder) => {
      encoding.writeVarUint(encoder, this.sent++);
      encoding.writeVarInt(encoder, toCome);
      encoding.writeUint8Array(encoder, part);
    });
    return cipher(this.key, this.side === 'host' ? 'to guest' : 'to host').encrypt(plain);
  }

  private read(frame: Uint8Array) {
    try {
      const decoder = decoding.createDecoder(cipher(this.key, `to ${this.side}`).decrypt(frame));
      const [turn, toCome] = [decoding.readVarUint(decoder), decoding.readVarInt(decoder)];
      return { turn, toCome, part: decoding.readTailAsUint8Array(decoder) };
    } catch {
      return undefined;
    }
  }
}
