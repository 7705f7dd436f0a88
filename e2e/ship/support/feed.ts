import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An update feed on loopback, in the generic provider's format. */
export class Feed {
  requests: { path: string; headers: object }[] = [];
  private release?: { manifest: string; file: Buffer };
  private held?: Promise<void>;

  private readonly server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://feed').pathname;
    this.requests.push({ path, headers: request.headers });
    if (!this.release) return request.socket.destroy();
    const { manifest, file } = this.release;
    if (path.endsWith('.yml')) return response.end(manifest);
    response.setHeader('content-length', file.length);
    // The updater reports progress only as bytes arrive, so a held download trickles through its middle.
    let sent = Math.floor(file.length / 2);
    response.write(file.subarray(0, sent));
    const trickle = setInterval(() => response.write(file.subarray(sent, ++sent)), 100);
    await this.held;
    clearInterval(trickle);
    return response.end(file.subarray(sent));
  });

  get url() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/docket/`;
  }

  async listen() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  /** Back to dropping every connection. */
  reset() {
    this.requests = [];
    this.release = undefined;
    this.held = undefined;
  }

  publish(version: string, { file = Buffer.from('app'), checksumOf = undefined as Buffer | undefined } = {}) {
    const sha512 = createHash('sha512')
      .update(checksumOf ?? file)
      .digest('base64');
    const files = [{ url: `Docket-${version}.AppImage`, sha512, size: file.length }];
    // JSON is YAML too.
    this.release = { file, manifest: JSON.stringify({ version, files, releaseNotes: 'Rows load faster.' }) };
  }

  /** Keeps downloads half done until the returned function is called. */
  hold() {
    let release = () => {};
    this.held = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  close() {
    this.server.close().closeAllConnections();
  }
}
