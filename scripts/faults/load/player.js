import { pick, shuffled } from '../../../dist/engine/random.js';
import { sleep } from '../waiting.js';
import { ask, backOff, insist, isUndecided } from './http.js';

const MAX_THINKING_MS = 200;
const SETTINGS_CHANGED = 6;

/** A person at a client, who plays at random, and now and then repeats or races a move. */
export class Player {
  /** The last prompt that needs no more from them. */
  #done = 0;
  #isBusy = false;
  #sent = [];
  #hasChosenSettings = false;

  /** After `silentAfter` prompts they only watch. */
  constructor(client, silentAfter = Infinity) {
    Object.assign(this, { client, table: client.table, guest: client.guest, silentAfter });
    client.onChange = () => this.#consider();
  }

  #consider() {
    const work = !this.#isBusy && !this.table.signal.aborted && this.#nextWork();
    if (!work) return;
    this.#isBusy = true;
    work.then(
      () => {
        this.#isBusy = false;
        this.#consider();
      },
      (error) => this.table.fail(error),
    );
  }

  #nextWork() {
    const { position, seats, isLive } = this.client;
    if (!isLive || position.over || this.#done >= this.silentAfter) return undefined;
    if (seats.some((seat) => seat?.you && seat.absence)) return this.#comeBack();
    const [prompt] = position.prompts;
    const isMine = prompt?.id > this.#done && prompt.standing?.when !== 'now';
    return isMine ? this.#answer(prompt) : undefined;
  }

  async #comeBack() {
    await this.#insist({ path: '/back', body: {} });
    await backOff(this.table.random);
  }

  async #answer(prompt) {
    const { random, load } = this.table;
    if (prompt.standing && !load.isHurried && random(20) === 0) return this.#letLapse(prompt);
    if (!load.isHurried) await sleep(random(MAX_THINKING_MS));

    const request = { seat: prompt.seat, prompt: prompt.id, move: pick(prompt.legal, random) };
    let answers = await this.#sendSomehow(request, prompt.legal);
    while (answers.every((answer) => isUndecided(answer) || answer.error?.code === 'too-fast')) {
      await backOff(random);
      this.table.signal.throwIfAborted();
      answers = [await this.#overSocket(request)];
    }
    // After any other refusal the seat has to be taken back, or the checks will have a finding.
    if (answers.some((answer) => answer?.error?.code === 'bot-has-seat')) return backOff(random);
    this.#done = prompt.id;
    this.#sent.push(request);
    await this.#meddle();
  }

  /** The table answers once the pause is over. If it loses track of the screen, they answer. */
  async #letLapse(prompt) {
    this.client.shown(prompt);
    await sleep(prompt.standing.ms + this.table.random(1000));
  }

  #sendSomehow(request, legal) {
    const { random, site } = this.table;
    const draw = random(100);
    if (draw >= 10) return Promise.all([this.#overSocket(request)]);
    if (draw >= 5) return Promise.all([this.#overHttp(request)]);

    const rival = { ...request, move: pick(legal, random) };
    site.tally.add(`races of ${rival.move === request.move ? 'one move' : 'two moves'}`);
    const isOverSocket = draw >= 2;
    const own = isOverSocket ? this.client.node : site.anyNode(random);
    return Promise.all([
      this.#overHttp(rival, site.anyNode(random, own)),
      isOverSocket ? this.#overSocket(request) : this.#overHttp(request, own),
    ]);
  }

  async #meddle() {
    const { random, site, box, plan } = this.table;
    const draw = random(100);
    if (draw < 4) {
      site.tally.add('repeats');
      const request = draw < 2 ? this.#sent.at(-1) : pick(this.#sent, random);
      await (draw % 2 ? this.#overSocket(request) : this.#overHttp(request));
    } else if (draw < 6) {
      await this.table.read(this.guest, draw === 4 ? '' : '/record');
    } else if (draw < 12 && box.standing && plan.request.standing && !this.#hasChosenSettings) {
      await this.#chooseSettings(box.standing.settings);
    }
  }

  async #chooseSettings(choices) {
    const { random, site } = this.table;
    const some = shuffled(Object.entries(choices), random).slice(0, SETTINGS_CHANGED);
    const body = Object.fromEntries(some.map(([name, values]) => [name, pick(values, random)]));
    this.#hasChosenSettings = true;
    this.guest.settings = body;
    site.tally.add('changes of standing answers');
    await this.#insist({ method: 'PUT', path: '/standing', body });
  }

  #insist({ path, ...request }) {
    const { table, guest } = this;
    return insist(table, { ...request, path: `/tables/${table.id}${path}`, token: guest.token });
  }

  #overSocket(request) {
    if (!this.client.isLive) return undefined;
    return this.table.noteAttempt(request, () => this.client.move(request));
  }

  #overHttp(body, node = this.table.site.anyNode(this.table.random)) {
    const { table, guest } = this;
    table.site.tally.add('moves sent over HTTP');
    const request = { path: `/tables/${table.id}/moves`, token: guest.token, body };
    return table.noteAttempt(body, () => ask(node, request));
  }
}
