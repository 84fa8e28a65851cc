/** The local server: the API, news of saved RTL, and the app, on loopback only. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { API_PREFIX, createApi, type Folders, type Handler } from './api';
import { refusalOf } from './guard';
import { HttpError, sendError } from './http';
import { OwnDesigns } from './own-designs';
import { watchSources } from './source-watcher';

const LOOPBACK = '127.0.0.1';
const CHANGES_ROUTE = `${API_PREFIX}changes`;

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

/** A WebSocket, since a browser allows a host only six HTTP connections for all of its tabs. */
function announceChanges(server: Server, rtl: string, designs: OwnDesigns): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 64 });
  server.on('upgrade', (request, socket, head) => {
    if (refusalOf(request)) socket.destroy();
    else if (request.url === CHANGES_ROUTE) {
      sockets.handleUpgrade(request, socket, head, (client) =>
        client.on('error', () => client.terminate()),
      );
    }
  });
  const stopWatching = watchSources(rtl, designs, () =>
    sockets.clients.forEach((client) => client.send('changed')),
  );
  return () => {
    stopWatching();
    sockets.clients.forEach((client) => client.terminate());
  };
}

/** @param createApp makes the handler of everything outside the API. */
export async function startServer(
  port: number,
  folders: Folders,
  createApp: (server: Server) => Promise<Handler>,
): Promise<RunningServer> {
  const server = createServer();
  await once(server.listen(port, LOOPBACK), 'listening');
  const designs = new OwnDesigns(folders.designs ?? [], process.cwd());
  const stopAnnouncing = announceChanges(server, folders.rtl, designs);
  const api = createApi(folders, designs);
  const app = createApp(server);
  server.on('request', async (request, response) => {
    const refusal = refusalOf(request);
    if (refusal) sendError(response, new HttpError(403, refusal));
    else (request.url?.startsWith(API_PREFIX) ? api : await app)(request, response);
  });
  await app;
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      stopAnnouncing();
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
