// The namespace of `scripts/isolate.js` stands for the internet. Each home hangs on it behind a router of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const SERVER = '192.0.2.2';

const children = [];

/** It lives as long as its process, which ends with this one. */
async function newNamespace() {
  const holder = spawn('unshare', ['--net', 'sh', '-c', 'echo made; exec cat'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  children.push(holder);
  await once(holder.stdout, 'data');
  const { pid } = holder;
  return { pid, run: (script) => execFileSync('nsenter', ['-t', pid, '-n', 'sh', '-ec', script]) };
}

/** A device behind a router that gives every connection a port of its own, as mobile networks do. STUN cannot pass two. */
export async function homeBehindNat(number, folder, chromium) {
  const [router, device] = [await newNamespace(), await newNamespace()];
  const [outside, inside] = [`198.51.100.${number * 8}`, `10.0.${number}`];
  const at = (offset) => outside.replace(/\d+$/, (last) => Number(last) + offset);
  execFileSync('sh', [
    '-ec',
    `echo 1 > /proc/sys/net/ipv4/ip_forward
    ip link add home${number} type veth peer name wan netns ${router.pid}
    ip address add ${at(1)}/29 dev home${number}
    ip link set home${number} up`,
  ]);
  router.run(`echo 1 > /proc/sys/net/ipv4/ip_forward
    ip address add ${at(2)}/29 dev wan
    ip link set wan up
    ip route add default via ${at(1)}
    ip link add inside type veth peer name wifi netns ${device.pid}
    ip address add ${inside}.1/24 dev inside
    ip link set inside up
    nft add table ip nat
    nft 'add chain ip nat out { type nat hook postrouting priority srcnat; }'
    nft add rule ip nat out oifname wan masquerade fully-random`);
  const takeAddress = (last) =>
    device.run(`ip link set lo up
      ip address flush dev wifi
      ip address add ${inside}.${last}/24 dev wifi
      ip link set wifi up
      ip route add default via ${inside}.1`);
  takeAddress(2);
  const browser = join(folder, `browser-${number}`);
  writeFileSync(browser, `#!/bin/sh\nexec nsenter -t ${device.pid} -n '${chromium}' "$@"\n`, { mode: 0o755 });
  return {
    browser,
    unplug: () => device.run('ip address flush dev wifi'),
    plugInElsewhere: () => takeAddress(3),
  };
}

export function startCoturn(folder, { username, credential }) {
  const flags = `-n --listening-ip=${SERVER} --relay-ip=${SERVER} --no-tls --no-dtls --no-cli --lt-cred-mech --realm=test`;
  const files = [`--log-file=${folder}/turn.log`, `--pidfile=${folder}/turn.pid`, `--db=${folder}/turn.db`];
  children.push(
    spawn('turnserver', [...flags.split(' '), `--user=${username}:${credential}`, ...files], {
      stdio: 'ignore',
    }),
  );
}

export function stopNetworks() {
  for (const child of children) child.kill();
}
