import { once } from "node:events";
import { createServer, get } from "node:http";

/** Passes GET requests on to `server`, but holds those that match `slow` for a second. */
export async function startSlowProxy(server, slow) {
  const proxy = createServer(({ url: path, headers }, response) => {
    const pass = () =>
      get(server.url, { path, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
    setTimeout(pass, slow.test(path) ? 1000 : 0);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${proxy.address().port}/`, stop: () => proxy.close() };
}
