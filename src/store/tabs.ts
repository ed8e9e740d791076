// Other tabs of this browser are peers, which get each update at once, saved or not.
import * as Y from 'yjs';
import { covers, holdingOf, updateSince, type Holding } from './entry-doc';
import type { Origin, Provider } from './open-doc';

/** An update for whoever has `holding`. With no update, the sender has that much and asks for the rest. */
interface Message {
  holding: Holding;
  update?: Uint8Array;
}

export const shareWithTabs: Provider = (chronicle, doc) => {
  const channel = new BroadcastChannel(`skein/${chronicle}`);
  const send = (message: Message) => channel.postMessage(message);
  const ask = () => send({ holding: holdingOf(doc) });
  channel.onmessage = ({ data: { holding, update } }: MessageEvent<Message>) => {
    const own = holdingOf(doc);
    // Taken out of turn, a void could come before what it voids.
    if (update && covers(own, holding)) Y.applyUpdate(doc, update, 'tab' satisfies Origin);
    else if (update) ask();
    else if (!covers(holding, own)) send({ holding, update: updateSince(doc, holding) });
  };
  doc.on('update', (update, origin: Origin, _doc, { beforeState }) => {
    if (origin !== 'tab') send({ holding: Object.fromEntries(beforeState), update });
  });
  doc.on('destroy', () => channel.close());
  ask();
};
