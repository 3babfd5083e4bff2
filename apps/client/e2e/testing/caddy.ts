import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PLAIN_HOST } from "./browser.ts";
import { freePorts } from "./ports.ts";
import { ROOT } from "./server.ts";

/**
 * Runs the project's Caddyfile in front of a server. Global options keep Caddy to loopback and to
 * `folder`, with certificates from its own authority, which it does not add to the system's.
 */
export async function startCaddy(server, folder) {
  const [httpPort, httpsPort] = await freePorts(2);
  const config = join(folder, "Caddyfile");
  await mkdir(folder, { recursive: true });
  await writeFile(
    config,
    `{
      admin off
      local_certs
      skip_install_trust
      default_bind 127.0.0.1
      http_port ${httpPort}
      https_port ${httpsPort}
    }
    import "${join(ROOT, "Caddyfile")}"`,
  );
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_DATA_HOME: folder,
    OXBOW_DOMAIN: PLAIN_HOST,
    OXBOW_UPSTREAM: `127.0.0.1:${server.port}`,
  };
  const child = spawn("caddy", ["run", "--config", config], { env });
  const exited = once(child, "close");
  const caddy = {
    url: `https://${PLAIN_HOST}:${httpsPort}/`,
    port: httpsPort,
    rootCertificate: join(folder, "caddy/pki/authorities/local/root.crt"),
    log: "",
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
  await new Promise((ready, fail) => {
    child.stderr.on("data", (text) => {
      caddy.log += text;
      if (caddy.log.includes("certificate obtained successfully")) ready();
    });
    exited.then(() => fail(new Error(`Caddy did not start:\n${caddy.log}`)), fail);
  });
  return caddy;
}
