import { Awareness } from 'y-protocols/awareness';
import * as Y from 'yjs';
import type { Line } from './line';
import { stateMessage } from './messages';

/** Lines that hear the host's awareness state. It is repeated every 15 s, which keeps them open. */
export class Audience<State extends object> {
  private readonly lines = new Set<Line>();
  private readonly awareness = new Awareness(new Y.Doc());
  private readonly aside = new Awareness(new Y.Doc());

  constructor(private readonly state: () => State) {
    this.awareness.on('update', () => this.send(stateMessage(this.awareness)));
  }

  add(line: Line): void {
    this.lines.add(line);
    line.onClose(() => this.lines.delete(line));
    this.publish();
  }

  publish(): void {
    this.awareness.setLocalState(this.state());
  }

  /** Says something to one line alone. */
  tell(line: Line, state: object): void {
    this.aside.setLocalState(state);
    line.send(stateMessage(this.aside));
  }

  send(message: Uint8Array, except?: Line): void {
    for (const line of this.lines) if (line !== except) line.send(message);
  }

  end(): void {
    this.awareness.destroy();
    this.aside.destroy();
  }
}
