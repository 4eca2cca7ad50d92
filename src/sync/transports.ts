// A build for browsers has their own transports under these names.
import { NodeWebSocket, NodeXHR } from 'socket.io-client';

/**
 * Safari refuses a WebSocket by throwing. Socket.IO starts to listen for errors only after it has opened a transport, so
 * it would miss that one, and never try the next.
 */
class LateWebSocket extends NodeWebSocket {
  override doOpen(): this {
    queueMicrotask(() => this.readyState === 'opening' && super.doOpen());
    return this;
  }
}

/** Polling is for a proxy that passes no WebSocket, and for Safari before 15.4, whose policy 'self' allows none. */
export const TRANSPORTS = [LateWebSocket, NodeXHR];
