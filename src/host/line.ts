// A device's connection, as a room sees it.
import type { WebSocket } from 'ws';
import { CLOSED, LARGEST_GUEST_MESSAGE } from '@/store/host-protocol';
import { Frames, PULSE } from '@/store/sealing';

export interface Line {
  send(message: Uint8Array): void;
  close(code: number, reason?: string): void;
  onMessage(hear: (message: Uint8Array) => void): void;
  onClose(listener: () => void): void;
}

export function plainLine(socket: WebSocket): Line {
  return {
    send: (message) => socket.send(message),
    close(code, reason = '') {
      // A socket's reason for closing holds 123 bytes.
      const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(123));
      socket.close(code, reason.slice(0, read));
    },
    onMessage: (hear) => void socket.on('message', hear),
    onClose: (listener) => void socket.on('close', listener),
  };
}

/** A guest answers each pulse. After this many that go unanswered, it is out of touch. */
const LONGEST_SILENCE = 10;

export function sealedLine(socket: WebSocket, key: string): Line {
  const frames = new Frames(key, 'host', LARGEST_GUEST_MESSAGE);
  const send = (message?: Uint8Array) => {
    for (const frame of frames.seal(message)) socket.send(frame);
  };
  let silence = 0;
  const pulse = setInterval(() => (++silence > LONGEST_SILENCE ? socket.terminate() : send()), PULSE);
  socket.on('close', () => clearInterval(pulse));
  return {
    ...plainLine(socket),
    send,
    close(code, reason) {
      // A socket's own reason crosses in the clear, and this one may quote an entry.
      if (reason) socket.send(frames.farewell(reason));
      socket.close(code);
    },
    onMessage(hear) {
      socket.on('message', (frame: Buffer) => {
        if (socket.readyState !== socket.OPEN) return;
        silence = 0;
        const heard = frames.open(frame);
        if (heard.kind === 'message') hear(heard.bytes);
        if (heard.kind === 'too large') socket.close(CLOSED.tooLarge);
        if (heard.kind === 'broken') socket.close(CLOSED.forNow);
      });
    },
  };
}
