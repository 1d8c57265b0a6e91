/** The build puts it in the page, for any static host. `snake-garden serve` puts in its own, which has no `relays`. */
export function contentSecurityPolicy(relays: readonly string[] = []): string {
  return [
    "default-src 'self'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' blob: data:",
    // Howler fetches the music that the page has rendered.
    ["connect-src 'self' blob:", ...relays.map((relay) => new URL(relay).origin)].join(' '),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** The built page, allowed to reach nothing but its own host. */
export function withOwnHostOnly(html: string): string {
  return html.replace(/(?<="Content-Security-Policy" content=")[^"]*/, contentSecurityPolicy());
}
