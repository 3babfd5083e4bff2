/** A path under the server's base, which may be a sub-path with or without its last slash. */
export function addressOf(baseUrl: string, path: string): URL {
  const base = new URL(baseUrl);
  if (!base.pathname.endsWith("/")) base.pathname += "/";
  return new URL(path, base);
}
