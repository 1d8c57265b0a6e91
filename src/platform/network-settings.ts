import * as v from 'valibot';

/** Beside the page. It names every server that a room may contact. */
export const NETWORK_SETTINGS_FILE = 'network.json';

const IceUrl = v.pipe(v.string(), v.regex(/^(stun|turn)s?:[\w.:[\]-]+(\?transport=\w+)?$/));

export const NetworkSettingsSchema = v.strictObject({
  /** Nostr relays. One that is not a whole address lies on the site's own host. */
  relays: v.array(v.pipe(v.string(), v.regex(/^(wss?:\/\/[^\s;,'"]+|[\w./-]+)$/))),
  iceServers: v.array(
    v.strictObject({
      urls: v.union([IceUrl, v.array(IceUrl)]),
      username: v.optional(v.string()),
      credential: v.optional(v.string()),
    }),
  ),
});
export type NetworkSettings = v.InferOutput<typeof NetworkSettingsSchema>;

export function outsideRelays({ relays }: NetworkSettings): string[] {
  return relays.filter((relay) => relay.includes('://'));
}

/** The names of the servers that will see a device's address. `ownHost` is the site's. */
export function serversOf({ relays, iceServers }: NetworkSettings, ownHost: string): string[] {
  const ice = iceServers.flatMap(({ urls }) => urls).map((url) => url.replace(/^\w+:/, 'ws://'));
  return [...new Set([...relays, ...ice].map((url) => new URL(url, `ws://${ownHost}`).hostname))];
}
