import type { WebSocket } from 'ws';
import { Awareness } from 'y-protocols/awareness';
import * as Y from 'yjs';
import { stateMessage } from './messages';

/** A socket's reason for closing holds 123 bytes. */
export function dismiss(socket: WebSocket, code: number, reason = ''): void {
  const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(123));
  socket.close(code, reason.slice(0, read));
}

/** Sockets that hear the host's awareness state. It is repeated every 15 s, which keeps them open. */
export class Audience<State extends object> {
  readonly sockets = new Set<WebSocket>();
  private readonly awareness = new Awareness(new Y.Doc());

  constructor(private readonly state: () => State) {
    this.awareness.on('update', () => this.send(stateMessage(this.awareness)));
  }

  add(socket: WebSocket): void {
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket));
    this.publish();
  }

  publish(): void {
    this.awareness.setLocalState(this.state());
  }

  send(message: Uint8Array, except?: WebSocket): void {
    for (const socket of this.sockets) if (socket !== except) socket.send(message);
  }

  end(): void {
    this.awareness.destroy();
  }
}
