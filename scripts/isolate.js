// `node scripts/isolate.js COMMAND…` runs it in a network namespace of its own, which has no route out. WebRTC probes
// every interface and sends multicast, so the tests open peer connections nowhere else. Where no namespace can be
// made, the command runs as it is, and those tests skip themselves.
import { spawnSync } from 'node:child_process';

// Chromium makes no connection with loopback alone. Both ends of this cable are inside the namespace.
const NETWORK = `PATH=$PATH:/usr/sbin:/sbin
ip link set lo up
ip link add lan type veth peer name nowhere
ip address add 192.0.2.2/24 dev lan
ip link set lan up
ip link set nowhere up
ip route add default via 192.0.2.1`;

const [command, ...words] = process.argv.slice(2);
// Without the right to make one, a namespace of users may still give it.
const trials = [[], ['--map-root-user']].map((user) => {
  const flags = [...user, '--net', 'sh', '-ec'];
  return { flags, ...spawnSync('unshare', [...flags, NETWORK], { encoding: 'utf8' }) };
});
const unshare = trials.find(({ status }) => status === 0)?.flags;
if (!unshare) {
  const reason = trials[1].error?.message ?? trials[1].stderr.trim();
  console.error(
    `No network namespace can be made (${reason}), so the tests over WebRTC are skipped. They need Linux, unshare and ip.`,
  );
}
const { status } = unshare
  ? spawnSync('unshare', [...unshare, `${NETWORK}\nexec "$@"`, 'sh', command, ...words], { stdio: 'inherit' })
  : spawnSync(command, words, { stdio: 'inherit', shell: process.platform === 'win32' });
process.exit(status ?? 1);
