/**
 * Opens the table's socket while the rest of the page is still loading, which saves the handshake's round trips.
 * It is a script of its own, outside the page's bundle. connection.js takes the socket over.
 */
{
  const page = /** @type {{earlySocket?: {socket: WebSocket, at: number} | null}} */ (self);
  const code = document.currentScript?.dataset.code || /^#([\w-]+)$/.exec(location.hash)?.[1];
  const address = `${location.origin.replace("http", "ws")}/api/tables/${code}/socket`;
  if (code && !code.startsWith("device-") && page.earlySocket === undefined)
    page.earlySocket = { socket: new WebSocket(address), at: performance.now() };
}
