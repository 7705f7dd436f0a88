import type { Session } from '#core/model/session';

type Send = (nudge: unknown) => void;

/** The bridges that hold a presence stream open. */
export class Bridges {
  private readonly streams = new Map<string, Send>();

  has(bridge: string): boolean {
    return this.streams.has(bridge);
  }

  /** Returns the function to call when the stream closes. */
  add(bridge: string, send: Send): () => void {
    this.streams.set(bridge, send);
    return () => this.streams.get(bridge) === send && this.streams.delete(bridge);
  }

  /** Sends to the session's newest bridge. False if it has none to send to. */
  nudge(session: Session, nudge: unknown): boolean {
    const send = session.bridges.map((bridge) => this.streams.get(bridge)).findLast(Boolean);
    send?.(nudge);
    return send !== undefined;
  }
}
