// A guest's socket, in the shape that y-websocket expects. It seals what it sends, and notices lost Wi-Fi.
import { CLOSED, KNOCK, LARGEST_GUEST_MESSAGE } from '@/store/host-protocol';
import { Frames, PULSE, sealHello, type Hello } from '@/store/sealing';

const [KNOCK_EVERY, KNOCK_FOR] = [600, 2500];
/** In pulses, and not in seconds, so that a page that was busy does not blame the Wi-Fi. */
const LONGEST_SILENCE = { atFirst: 20, later: 4 };

export class SealedSocket {
  readonly OPEN = WebSocket.OPEN;
  readyState: number = WebSocket.CONNECTING;
  onopen?: () => void;
  onmessage?: (event: { data: Uint8Array }) => void;
  onclose?: (event: { code: number; reason: string }) => void;
  private readonly frames: Frames;
  private socket?: WebSocket;
  private timer: ReturnType<typeof setInterval>;
  private silence = 0;
  private farewell?: string;

  /** Until it `isSynced`, the host may be busy reading a long chronicle. */
  constructor(
    private readonly url: string,
    private readonly key: string,
    private readonly hello: Hello,
    private readonly isSynced: () => boolean,
  ) {
    this.frames = new Frames(key, 'guest');
    this.timer = setInterval(() => this.knock(), KNOCK_EVERY);
    this.knock();
  }

  send(message?: Uint8Array): void {
    // The host would refuse it too, but on slow Wi-Fi its word would wait behind all of it.
    if (message && message.length > LARGEST_GUEST_MESSAGE) return this.close(CLOSED.tooLarge);
    for (const frame of this.frames.seal(message)) this.socket?.send(frame);
  }

  close(code = CLOSED.forNow, reason = ''): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    clearInterval(this.timer);
    this.socket?.close();
    this.onclose?.({ code, reason: this.farewell ?? reason });
  }

  /** Browsers hold a socket back for longer after each one that fails, so none is tried until the host has answered. */
  private knock(): void {
    const address = `http://${new URL(this.url).host}/${KNOCK}`;
    fetch(address, { mode: 'no-cors', cache: 'no-store', signal: AbortSignal.timeout(KNOCK_FOR) }).then(
      () => this.connect(),
      () => undefined,
    );
  }

  private connect(): void {
    if (this.socket || this.readyState === WebSocket.CLOSED) return;
    clearInterval(this.timer);
    this.timer = setInterval(() => {
      if (++this.silence > LONGEST_SILENCE[this.isSynced() ? 'later' : 'atFirst']) this.close();
    }, PULSE);
    const socket = (this.socket = new WebSocket(`${this.url}?hello=${sealHello(this.key, this.hello)}`));
    socket.binaryType = 'arraybuffer';
    socket.onclose = ({ code, reason }) => this.close(code, reason);
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => this.hear(new Uint8Array(data));
  }

  private hear(frame: Uint8Array): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.silence = 0;
    const heard = this.frames.open(frame);
    if (heard.kind === 'broken') return this.close();
    // It counts as open only now, so nothing is sent to a host that is turning it away.
    if (this.readyState === WebSocket.CONNECTING) {
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    }
    if (heard.kind === 'message') this.onmessage?.({ data: heard.bytes });
    else if (heard.kind === 'farewell') this.farewell = heard.reason;
    else this.send();
  }
}
