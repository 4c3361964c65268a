// Each fault gets the site and a generator of its own, and returns once it has ended.
import { pick } from '../../dist/engine/random.js';
import { between, sleep, until } from './waiting.js';

/** Past a table's lease and a query's timeout, and at times past a node's lease. */
const longTime = (random) => between(6500, 11_000, random);

/** A fault waits for a node that is up. */
const atNode = (strike) => async (site, random) => {
  await until(() => site.ready().length > 0);
  const node = site.ready().length > 0 && pick(site.ready(), random);
  if (node) await strike(node, random, site);
};

const atPath = (side, strike) => atNode((node, random) => strike(node[side], random));

/** About one in so many of a proxy's connections, and never none. */
function someOf({ links }, share, random) {
  const first = random(Math.min(share, links.size) || 1);
  return [...links].filter((_, index) => index % share === first);
}

function kill(node, { tally }) {
  tally.add('kills');
  return node.kill();
}

async function killAll(site) {
  await until(() => site.ready().length > 0);
  const running = site.nodes.filter(({ state }) => !['down', 'stopping'].includes(state));
  await Promise.all(running.map((node) => kill(node, site)));
}

async function killTwice(node, random, site) {
  await kill(node, site);
  await sleep(between(200, 1200, random));
  if (node.state === 'starting') await kill(node, site);
}

async function freeze(node, random) {
  node.freeze();
  await sleep(longTime(random));
  node.thaw();
}

async function delay(proxy, random) {
  proxy.delayMs = between(20, 400, random);
  await sleep(between(1000, 4000, random));
  proxy.delayMs = 0;
}

async function partition(proxy, random) {
  const ms = longTime(random);
  proxy.hold(ms);
  await sleep(ms);
}

async function holdRequests(proxy, random) {
  const ms = longTime(random);
  for (const link of someOf(proxy, 2, random)) link.holdRequests(ms);
  await sleep(ms);
}

async function loseAnswers(proxy, random) {
  const links = [...proxy.links];
  for (const link of links) link.loseAnswers();
  await sleep(between(100, 600, random));
  for (const link of links) link.cut();
}

const cut = (proxy, random) => someOf(proxy, 2, random).forEach((link) => link.cut());
const lose = (share) => (proxy, random) =>
  someOf(proxy, share, random).forEach((link) => link.lose());

const crash = ({ store }, random) => store.crash(() => sleep(between(0, 1500, random)));

/** `times` is how often a storm has it. The first storm has each `isFirst` once, and no others. */
export const FAULTS = [
  { name: 'kill', times: 8, isFirst: true, run: atNode((node, _, site) => kill(node, site)) },
  { name: 'kill all', run: killAll },
  { name: 'kill while starting', run: atNode(killTwice) },
  { name: 'SIGTERM', run: atNode((node) => node.terminate()) },
  { name: 'freeze', run: atNode(freeze) },
  { name: 'clients cut', isFirst: true, run: atPath('front', cut) },
  { name: 'clients delayed', run: atPath('front', delay) },
  { name: 'clients lose answers', isFirst: true, run: atPath('front', loseAnswers) },
  { name: 'clients held back', run: atPath('front', holdRequests) },
  { name: 'clients black-holed', run: atPath('front', lose(8)) },
  ...[
    { name: 'database crash', isFirst: true, run: crash },
    { name: 'database cut', isFirst: true, run: atPath('back', cut) },
    { name: 'database delayed', run: atPath('back', delay) },
    { name: 'database loses answers', times: 2, isFirst: true, run: atPath('back', loseAnswers) },
    { name: 'database held back', run: atPath('back', holdRequests) },
    { name: 'database black-holed', run: atPath('back', lose(2)) },
    { name: 'database partitioned', run: atPath('back', partition) },
  ].map((fault) => ({ ...fault, needsPostgres: true })),
];
