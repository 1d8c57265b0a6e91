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
const unshare = [...(process.getuid?.() === 0 ? [] : ['--map-root-user']), '--net', 'sh', '-ec'];
const trial = spawnSync('unshare', [...unshare, NETWORK], { encoding: 'utf8' });
const isPossible = trial.status === 0;
if (!isPossible)
  console.error(
    `No network namespace can be made (${trial.error?.message ?? trial.stderr.trim()}), so the tests over WebRTC are skipped. They need Linux, unshare and ip.`,
  );
const { status } = isPossible
  ? spawnSync('unshare', [...unshare, `${NETWORK}\nexec "$@"`, 'sh', command, ...words], { stdio: 'inherit' })
  : spawnSync(command, words, { stdio: 'inherit', shell: process.platform === 'win32' });
process.exit(status ?? 1);
